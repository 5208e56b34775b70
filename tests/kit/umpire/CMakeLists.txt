vedette_library(umpire FOR_TESTS USES kit)
