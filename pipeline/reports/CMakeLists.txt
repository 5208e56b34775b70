vedette_library(reports USES view map document chart orders rules)
