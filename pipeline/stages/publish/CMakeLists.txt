vedette_library(publish USES render wordpress mailer)
