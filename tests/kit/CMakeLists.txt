vedette_library(kit USES support LINKS PkgConfig::GIO)
