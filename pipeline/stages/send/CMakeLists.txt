vedette_library(send USES post mailer render)
