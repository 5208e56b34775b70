vedette_library(map USES canvas)
# Shading hills visits every point of a height field, which is too slow to bear unoptimised even while developing.
target_compile_options(vedette_map PRIVATE $<$<CONFIG:Debug>:-O1>)
