vedette_library(orders USES view LINKS PkgConfig::GLIB)
