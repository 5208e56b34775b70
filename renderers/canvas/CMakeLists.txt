vedette_library(canvas HOT LINKS PkgConfig::PANGOCAIRO PkgConfig::DEFLATE)

# The version of the code that draws maps, plans and dice. A release that leaves it alone draws no old picture again.
file(GLOB_RECURSE drawing_sources CONFIGURE_DEPENDS *.?pp ../chart/dice_picture.?pp ../map/*.?pp ../picture/picture.?pp
    ../plan/*.?pp ../../terrain/*.?pp)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${drawing_sources})
set(drawing_version "")
foreach(source IN LISTS drawing_sources)
    file(SHA256 ${source} source_version)
    string(SHA256 drawing_version "${drawing_version}${source_version}")
endforeach()
set_source_files_properties(likeness.cpp PROPERTIES
    COMPILE_DEFINITIONS VEDETTE_DRAWING_VERSION="${drawing_version}"
    SKIP_PRECOMPILE_HEADERS ON)
