vedette_tests(render USES render kit canvas LINKS PkgConfig::GIO nlohmann_json::nlohmann_json)
add_dependencies(test_render vedette)
