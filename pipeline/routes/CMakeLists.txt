vedette_library(routes USES model LINKS Boost::boost)
