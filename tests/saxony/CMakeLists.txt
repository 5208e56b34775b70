vedette_tests(saxony USES kit)
add_dependencies(test_saxony vedette)
