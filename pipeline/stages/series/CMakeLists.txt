vedette_library(series USES publish play)
