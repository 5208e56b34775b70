vedette_library(import USES play picture LINKS nlohmann_json::nlohmann_json PkgConfig::DEFLATE PkgConfig::GLIB
                PkgConfig::ARCHIVE PkgConfig::GEOS)
