vedette_library(canvas LINKS PkgConfig::PANGOCAIRO PkgConfig::DEFLATE)
# Packing a picture visits every pixel, which is too slow to bear unoptimised even while developing.
target_compile_options(vedette_canvas PRIVATE -O2)
