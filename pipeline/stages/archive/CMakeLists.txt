vedette_library(archive USES series bundle animation)
