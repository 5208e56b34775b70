vedette_library(house USES formula view dice)
