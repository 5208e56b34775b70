vedette_library(contests USES sandbox simulate)
