vedette_tests(brigade USES brigade)
