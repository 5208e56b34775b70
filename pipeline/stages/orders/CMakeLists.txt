vedette_library(inbox USES orders mail edits standin)
