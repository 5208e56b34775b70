vedette_library(bundle USES support LINKS PkgConfig::ARCHIVE)
