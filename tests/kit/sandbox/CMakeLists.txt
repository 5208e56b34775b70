vedette_library(sandbox USES formats kit)
