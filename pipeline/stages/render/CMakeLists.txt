vedette_library(render USES reports stages picture LINKS nlohmann_json::nlohmann_json)
