vedette_library(series USES publishing play)
