vedette_tests(post USES mail servers)
add_dependencies(test_post vedette)
