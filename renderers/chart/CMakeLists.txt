vedette_library(chart USES canvas document)
