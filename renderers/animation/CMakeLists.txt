vedette_library(animation HOT USES canvas picture LINKS PkgConfig::CGIF)
