vedette_library(simulate USES inbox)
