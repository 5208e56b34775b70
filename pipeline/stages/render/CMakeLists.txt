vedette_library(render USES reports battle_story stages picture LINKS nlohmann_json::nlohmann_json)
