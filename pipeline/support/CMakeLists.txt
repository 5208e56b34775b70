vedette_library(support LINKS PkgConfig::GLIB)
