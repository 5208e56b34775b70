vedette_library(reports USES view map)
