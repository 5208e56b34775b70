vedette_library(document LINKS PkgConfig::GIO)
