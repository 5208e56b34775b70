vedette_tests(knowledge USES sandbox)
