vedette_tests(reports USES reports)
