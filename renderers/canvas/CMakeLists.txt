vedette_library(canvas HOT LINKS PkgConfig::PANGOCAIRO PkgConfig::DEFLATE)
