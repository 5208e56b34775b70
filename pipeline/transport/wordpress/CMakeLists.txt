vedette_library(wordpress USES link LINKS PkgConfig::CURL nlohmann_json::nlohmann_json)
