vedette_library(chart USES document)
