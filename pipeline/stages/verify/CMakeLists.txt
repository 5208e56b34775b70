vedette_library(verify USES stages)
