# Each folder is one static library. Its files are compiled as one unity batch, which cuts both the build and the lint
# to a fraction; in return, a name in an unnamed namespace must be unique within its folder.
set(CMAKE_UNITY_BUILD ON CACHE BOOL "Compile each folder in batches")
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0 CACHE STRING "The most files in a batch, or 0 for the whole folder")

add_library(vedette_options INTERFACE)
target_include_directories(vedette_options INTERFACE ${PROJECT_SOURCE_DIR})
target_link_libraries(vedette_options INTERFACE fmt::fmt Threads::Threads)
# A warning must not stop an umpire's build, nor that of a developer with a compiler that is not tested.
if(VEDETTE_TESTS AND "${CMAKE_CXX_COMPILER_ID} ${CMAKE_CXX_COMPILER_VERSION}" MATCHES "^(GNU 12|Clang 19)\\.")
    set(warnings_are_errors -Werror)
endif()
# Designated initialisers leave members out on purpose. Fused multiply-adds would make pictures differ by processor.
target_compile_options(vedette_options INTERFACE
    -Wall -Wextra -Wconversion -Wshadow ${warnings_are_errors} -Wno-missing-field-initializers -ffp-contract=off -pthread)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # GCC 12 raises these falsely inside std::string and std::optional when it optimises (GCC bugs 105329, 80635).
    target_compile_options(vedette_options INTERFACE -Wno-restrict -Wno-maybe-uninitialized)
    # GMime defines this, and GCC takes a precompiled header only if it was made with the same.
    target_compile_definitions(vedette_options INTERFACE _LARGEFILE64_SOURCE)
    # With this, ccache can keep what is compiled with a precompiled header.
    target_compile_options(vedette_options INTERFACE -fpch-preprocess)
else()
    # Clang objects to a call inside libstdc++ 12's own stable_sort. GCC still reports our use of anything deprecated.
    target_compile_options(vedette_options INTERFACE -Wno-deprecated-declarations)
    target_compile_options(vedette_options INTERFACE "SHELL:-Xclang -fno-pch-timestamp")
endif()

# Adds every folder beneath `parent` that has a CMakeLists.txt.
function(vedette_add_folders parent)
    file(GLOB_RECURSE lists CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}
         ${PROJECT_SOURCE_DIR}/${parent}/CMakeLists.txt)
    list(FILTER lists EXCLUDE REGEX "^(bench/)?CMakeLists.txt$")
    foreach(list IN LISTS lists)
        cmake_path(GET list PARENT_PATH folder)
        add_subdirectory(${folder})
    endforeach()
endfunction()

# The .cpp files of this folder, and of those beneath it that have no CMakeLists.txt of their own.
function(vedette_sources result)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cpp)
    file(GLOB_RECURSE lists RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} CMakeLists.txt)
    list(REMOVE_ITEM lists CMakeLists.txt)
    foreach(list IN LISTS lists)
        cmake_path(GET list PARENT_PATH folder)
        list(FILTER sources EXCLUDE REGEX "^${folder}/")
    endforeach()
    list(REMOVE_ITEM sources main.cpp)
    set(${result} ${sources} PARENT_SCOPE)
endfunction()

# vedette_precompile(NAME OPTIONS [header...]): the standard headers and those named, compiled once with the flags of
# the target OPTIONS. A compiler takes a precompiled header only with the flags that it was made with.
function(vedette_precompile name options)
    if(NOT CMAKE_DISABLE_PRECOMPILE_HEADERS)
        add_library(precompiled_${name} OBJECT ${PROJECT_SOURCE_DIR}/cmake/precompiled.cpp)
        target_link_libraries(precompiled_${name} PRIVATE ${options})
        target_precompile_headers(precompiled_${name} PRIVATE ${PROJECT_SOURCE_DIR}/cmake/precompiled.hpp ${ARGN})
    endif()
endfunction()

function(vedette_use_precompiled target name)
    if(NOT CMAKE_DISABLE_PRECOMPILE_HEADERS)
        target_precompile_headers(${target} REUSE_FROM precompiled_${name})
    endif()
endfunction()

add_library(vedette_hot_options INTERFACE)
target_link_libraries(vedette_hot_options INTERFACE vedette_options)
target_compile_options(vedette_hot_options INTERFACE $<$<CONFIG:Debug>:-O1>)
vedette_precompile(plain vedette_options)
vedette_precompile(hot vedette_hot_options)

# vedette_library(NAME [HOT | FOR_TESTS] [USES name...] [LINKS library...])
# A HOT library has inner loops that are too slow to bear unoptimised, even while developing or under the sanitizers.
# One FOR_TESTS is compiled as the tests are, with GoogleTest.
function(vedette_library name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "HOT;FOR_TESTS" "" "USES;LINKS")
    vedette_sources(sources)
    list(TRANSFORM arg_USES PREPEND vedette_)
    add_library(vedette_${name} STATIC ${sources})
    target_link_libraries(vedette_${name} PUBLIC vedette_options ${arg_USES} PRIVATE ${arg_LINKS})
    if(arg_HOT)
        target_link_libraries(vedette_${name} PRIVATE vedette_hot_options)
        vedette_use_precompiled(vedette_${name} hot)
    elseif(arg_FOR_TESTS)
        target_link_libraries(vedette_${name} PRIVATE vedette_test_options)
        vedette_use_precompiled(vedette_${name} tests)
    else()
        vedette_use_precompiled(vedette_${name} plain)
    endif()
endfunction()
