vedette_library(view USES model)
