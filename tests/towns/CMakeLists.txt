vedette_tests(towns USES sandbox kit render)
add_dependencies(test_towns vedette)
