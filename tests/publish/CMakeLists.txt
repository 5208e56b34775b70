vedette_tests(publish USES servers render wordpress LINKS PkgConfig::PIXBUF)
target_sources(test_publish PRIVATE ../render/played.cpp)
add_dependencies(test_publish vedette)
