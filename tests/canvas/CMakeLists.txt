vedette_tests(canvas USES canvas LINKS PkgConfig::PANGOCAIRO)
