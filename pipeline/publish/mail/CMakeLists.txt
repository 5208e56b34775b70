vedette_library(mailer USES mail LINKS PkgConfig::CURL)
