vedette_library(model USES support settings)
