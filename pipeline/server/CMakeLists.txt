vedette_library(server USES app LINKS PkgConfig::MICROHTTPD nlohmann_json::nlohmann_json)
