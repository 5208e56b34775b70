vedette_library(animation USES picture LINKS PkgConfig::CGIF)
