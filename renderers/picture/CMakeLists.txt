vedette_library(picture USES canvas LINKS PkgConfig::PIXBUF)
