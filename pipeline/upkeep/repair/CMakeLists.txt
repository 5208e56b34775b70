vedette_library(repair USES play)
