vedette_library(link USES support LINKS PkgConfig::CURL PkgConfig::GLIB)
