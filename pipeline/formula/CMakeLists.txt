vedette_library(formula USES support LINKS Boost::boost)
