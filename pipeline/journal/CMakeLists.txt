vedette_library(journal USES formats)
