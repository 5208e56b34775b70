find_package(GTest REQUIRED)
include(GoogleTest)

vedette_add_folders(tests)
