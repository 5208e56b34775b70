vedette_library(play USES inbox)
