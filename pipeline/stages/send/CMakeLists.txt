vedette_library(send USES mailer render)
