vedette_tests(archive USES kit archive)
target_sources(test_archive PRIVATE ../render/played.cpp)
add_dependencies(test_archive vedette)
