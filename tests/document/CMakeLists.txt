vedette_tests(document USES document kit)
