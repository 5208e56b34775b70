vedette_library(edits USES journal)
