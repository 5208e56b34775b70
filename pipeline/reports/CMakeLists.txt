vedette_library(reports USES view map plan document chart orders rules formats)
