vedette_library(app USES import odds simulate chart send repair verify archive LINKS nlohmann_json::nlohmann_json)
