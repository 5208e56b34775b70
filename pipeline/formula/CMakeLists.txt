vedette_library(formula HOT USES support LINKS Boost::boost)
