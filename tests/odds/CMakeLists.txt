vedette_tests(odds USES odds kit LINKS nlohmann_json::nlohmann_json)
add_dependencies(test_odds vedette)
