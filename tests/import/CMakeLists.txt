vedette_tests(import USES importing kit LINKS PkgConfig::DEFLATE PkgConfig::GLIB)
add_dependencies(test_import vedette)
