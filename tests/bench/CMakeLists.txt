find_package(benchmark REQUIRED)

if(NOT TARGET vedette_kit)
    add_subdirectory(../kit kit)
endif()

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(vedette_bench ${sources})
target_link_libraries(vedette_bench PRIVATE vedette_odds vedette_rules vedette_send vedette_kit benchmark::benchmark_main
                      nlohmann_json::nlohmann_json PkgConfig::CURL PkgConfig::GIO)
set_target_properties(vedette_bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
add_dependencies(vedette_bench vedette)
