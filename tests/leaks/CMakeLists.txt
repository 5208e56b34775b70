vedette_tests(leaks USES kit dice)
add_dependencies(test_leaks vedette)
