file(GLOB_RECURSE pages CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/docs/*.md)
foreach(page IN ITEMS README.md ${pages})
    add_test(NAME Manual.CommandsOf/${page}
             COMMAND python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/follow.py ${PROJECT_BINARY_DIR} ${page})
endforeach()
add_test(NAME Manual.AWrongPageFails COMMAND python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/follow_test.py ${PROJECT_BINARY_DIR})
