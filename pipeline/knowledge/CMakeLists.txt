vedette_library(knowledge USES view routes dice house)
