vedette_tests(chart USES chart)
