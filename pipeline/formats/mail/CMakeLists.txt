vedette_library(mail USES settings LINKS PkgConfig::GMIME LibXml2::LibXml2)
