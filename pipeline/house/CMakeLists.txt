vedette_library(house HOT USES formula view dice)
