vedette_library(post USES orders mail stages)
