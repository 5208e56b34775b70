vedette_library(servers USES kit LINKS PkgConfig::GIO)
