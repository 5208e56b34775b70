vedette_library(importers USES formats picture LINKS nlohmann_json::nlohmann_json PkgConfig::DEFLATE PkgConfig::GLIB)
