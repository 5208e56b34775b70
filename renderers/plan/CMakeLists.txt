vedette_library(plan USES canvas map)
