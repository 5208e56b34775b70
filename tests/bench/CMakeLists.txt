find_package(benchmark REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
if(sources)
    add_executable(vedette_bench ${sources})
    target_link_libraries(vedette_bench PRIVATE vedette_odds vedette_rules benchmark::benchmark_main)
    set_target_properties(vedette_bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
endif()
