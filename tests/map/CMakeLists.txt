vedette_tests(map USES map reports play kit)
