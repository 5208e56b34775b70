vedette_tests(cli USES kit journal LINKS nlohmann_json::nlohmann_json)
add_dependencies(test_cli vedette)
