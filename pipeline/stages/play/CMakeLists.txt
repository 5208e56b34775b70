vedette_library(play USES stages post)
