vedette_tests(model USES model)
