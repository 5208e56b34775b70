# Loaded into the real program by LD_PRELOAD. It stands in front of the sanitizers, so it is built without them.
add_library(disk_faults MODULE disk_faults.cpp)
target_include_directories(disk_faults PRIVATE ${PROJECT_SOURCE_DIR})
target_link_libraries(disk_faults PRIVATE ${CMAKE_DL_LIBS})
target_compile_options(disk_faults PRIVATE -Wall -Wextra -Wconversion -Wshadow -Werror -fno-sanitize=all -U_FORTIFY_SOURCE)
target_link_options(disk_faults PRIVATE -fno-sanitize=all)
set_target_properties(disk_faults PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests UNITY_BUILD OFF)
