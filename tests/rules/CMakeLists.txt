vedette_tests(rules USES sandbox journal)
