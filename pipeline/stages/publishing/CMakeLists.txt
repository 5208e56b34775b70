vedette_library(publishing USES render post wordpress mailer)
