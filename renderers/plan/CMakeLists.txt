vedette_library(plan HOT USES canvas map)
