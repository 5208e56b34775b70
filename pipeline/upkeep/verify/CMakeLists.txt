vedette_library(verify USES journal)
