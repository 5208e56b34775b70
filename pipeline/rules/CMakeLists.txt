vedette_library(rules USES knowledge brigade)
