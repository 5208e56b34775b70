# The checks are in every build, since tests/fuzz/replay gives them what the fuzzers once found.
vedette_library(fuzz USES sandbox mail import)
set_property(TARGET vedette_fuzz PROPERTY SOURCES checks.cpp csv_fuzz.cpp formula_fuzz.cpp mail_fuzz.cpp
                                          orders_fuzz.cpp result_fuzz.cpp)

if(VEDETTE_FUZZERS)
    foreach(reader IN ITEMS orders result mail csv formula)
        add_executable(fuzz_${reader} main.cpp)
        target_compile_definitions(fuzz_${reader} PRIVATE VEDETTE_READER=${reader})
        target_link_libraries(fuzz_${reader} PRIVATE vedette_fuzz -fsanitize=fuzzer)
        set_target_properties(fuzz_${reader} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
    endforeach()
endif()
