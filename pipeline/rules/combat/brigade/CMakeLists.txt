vedette_library(brigade USES model dice)
# Odds and their tests play thousands of games, which is too slow to bear unoptimised even while developing.
target_compile_options(vedette_brigade PRIVATE -O2)
