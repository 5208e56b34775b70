vedette_library(formats USES rules xml orders house_english)

set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS stored_names.txt)
file(READ stored_names.txt stored_names)
file(CONFIGURE OUTPUT stored_names.inc CONTENT "R\"list(@stored_names@)list\"\n" @ONLY)
target_include_directories(vedette_formats PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
