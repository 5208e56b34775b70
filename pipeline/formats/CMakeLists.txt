vedette_library(formats USES rules xml orders)
