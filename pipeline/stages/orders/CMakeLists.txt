vedette_library(inbox USES orders mail journal standin)
