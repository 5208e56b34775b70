vedette_library(picture LINKS PkgConfig::PIXBUF)
