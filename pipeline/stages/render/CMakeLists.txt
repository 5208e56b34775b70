vedette_library(render USES reports inbox picture LINKS cereal::cereal nlohmann_json::nlohmann_json)
