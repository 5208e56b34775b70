vedette_library(cli USES app server LINKS CLI11::CLI11 PkgConfig::GLIB)
# CLI11 takes longer to compile than all the commands together, so it is kept out of their batches.
set_source_files_properties(parser.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

add_executable(vedette main.cpp)
target_link_libraries(vedette PRIVATE vedette_cli)
set_target_properties(vedette PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR} UNITY_BUILD OFF)
