vedette_library(battle_story USES reports brigade plan)
