vedette_library(render USES reports house_english inbox picture LINKS cereal::cereal nlohmann_json::nlohmann_json)
