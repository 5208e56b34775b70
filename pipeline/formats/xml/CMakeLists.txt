vedette_library(xml USES settings LINKS LibXml2::LibXml2 PkgConfig::GLIB)
