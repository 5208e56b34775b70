vedette_tests(support USES support dice settings kit)
