vedette_tests(picture USES picture canvas LINKS PkgConfig::PIXBUF PkgConfig::DEFLATE)
