vedette_library(importing USES importers play)
