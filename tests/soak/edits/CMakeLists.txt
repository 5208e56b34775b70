vedette_sources(sources)
add_executable(vedette_soak_edits main.cpp ${sources})
target_link_libraries(vedette_soak_edits PRIVATE vedette_app vedette_sandbox)
vedette_use_precompiled(vedette_soak_edits plain)
set_target_properties(vedette_soak_edits PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# One of each rule set on each kind of map. Without Pandoc, which is slow, the pages stay Markdown.
add_test(NAME EditedCampaigns.PlayWithoutAFinding COMMAND vedette_soak_edits 12 0 12)
set_tests_properties(EditedCampaigns.PlayWithoutAFinding PROPERTIES LABELS system ENVIRONMENT "PATH=/nonexistent")
