vedette_library(render USES reports inbox picture LINKS nlohmann_json::nlohmann_json)
