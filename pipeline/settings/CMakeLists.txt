vedette_library(settings USES support)
