vedette_library(odds USES stages brigade)
