vedette_library(dice USES support)
