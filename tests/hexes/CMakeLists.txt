vedette_tests(hexes USES sandbox kit odds orders LINKS nlohmann_json::nlohmann_json)
add_dependencies(test_hexes vedette)
