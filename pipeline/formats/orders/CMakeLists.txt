vedette_library(orders USES view routes LINKS PkgConfig::GLIB)
