cmake_minimum_required(VERSION 3.25)
file(STRINGS pipeline/support/version.hpp version_line REGEX "program_version")
string(REGEX MATCH "[0-9]+\\.[0-9]+\\.[0-9]+" version "${version_line}")
project(vedette VERSION ${version} LANGUAGES CXX
        DESCRIPTION "Runs a wargame campaign from orders to maps and reports")

option(VEDETTE_TESTS "Build the tests" OFF)
option(VEDETTE_BENCHMARKS "Build the benchmarks" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

include(cmake/Libraries.cmake)
include(cmake/Sanitizers.cmake)
include(cmake/Modules.cmake)

vedette_add_folders(renderers)
vedette_add_folders(pipeline)
add_subdirectory(desk)
add_subdirectory(packaging)

if(VEDETTE_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
if(VEDETTE_BENCHMARKS)
    add_subdirectory(tests/bench)
endif()
