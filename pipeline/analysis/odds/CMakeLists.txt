vedette_library(odds USES formats brigade)
