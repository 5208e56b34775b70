vedette_library(house_english USES house)
