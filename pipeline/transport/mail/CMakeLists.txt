vedette_library(mailer USES mail link LINKS PkgConfig::CURL PkgConfig::GLIB)
