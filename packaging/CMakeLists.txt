# What `cmake --install` installs, and `cpack` makes into a Debian package.

# The man page and the completions are written from the program's own table of commands.
vedette_library(describe USES cli)
add_executable(describe main.cpp)
target_link_libraries(describe PRIVATE vedette_describe)

set(made ${CMAKE_CURRENT_BINARY_DIR}/made)
set(forms vedette.1 vedette.bash vedette.zsh vedette.fish)
list(TRANSFORM forms PREPEND ${made}/ OUTPUT_VARIABLE descriptions)
list(TRANSFORM forms APPEND .in)
file(GLOB offered CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/campaigns/*/campaign.xml ${PROJECT_SOURCE_DIR}/templates/rules/*
     ${PROJECT_SOURCE_DIR}/templates/house/*)
add_custom_command(OUTPUT ${descriptions} ${made}/vedette.1.gz
    COMMAND ${CMAKE_COMMAND} -E env VEDETTE_DATA=${PROJECT_SOURCE_DIR}
            $<TARGET_FILE:describe> ${CMAKE_CURRENT_SOURCE_DIR} ${made}
    COMMAND gzip -9nkf ${made}/vedette.1
    DEPENDS describe ${forms} ${offered}
    COMMENT "Writing the man page and the completions" VERBATIM)

# The manual, for a browser. The README is its front page.
find_program(PANDOC pandoc)
file(GLOB_RECURSE pages CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/docs/*.md)
set(manual)
if(PANDOC)
    foreach(page IN ITEMS README.md ${pages})
        string(REGEX REPLACE "\\.md$" ".html" html ${page})
        string(REPLACE README index html ${made}/manual/${html})
        cmake_path(GET html PARENT_PATH folder)
        add_custom_command(OUTPUT ${html}
            COMMAND ${CMAKE_COMMAND} -E make_directory ${folder}
            COMMAND ${PANDOC} --from=gfm --no-highlight --template=packaging/manual.html
                    --lua-filter=packaging/manual.lua --output=${html} ${page}
            DEPENDS ${PROJECT_SOURCE_DIR}/${page} manual.html manual.lua
            WORKING_DIRECTORY ${PROJECT_SOURCE_DIR} COMMENT "Writing ${page} for a browser" VERBATIM)
        list(APPEND manual ${html})
    endforeach()
endif()

add_custom_command(OUTPUT ${made}/changelog.gz
    COMMAND gzip -9nc ${CMAKE_CURRENT_SOURCE_DIR}/changelog > ${made}/changelog.gz DEPENDS changelog VERBATIM)
add_custom_target(manuals ALL DEPENDS ${descriptions} ${manual} ${made}/changelog.gz)

# The program finds share/vedette beside its own bin/, so these two are fixed, and the prefix may be anywhere.
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME vedette)
set(doc share/doc/vedette)
set(public DIRECTORY_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
install(TARGETS vedette RUNTIME DESTINATION bin)
# The bundled campaigns go unplayed, even if someone has played one where it stands.
install(DIRECTORY ${PROJECT_SOURCE_DIR}/templates ${PROJECT_SOURCE_DIR}/campaigns DESTINATION share/vedette ${public}
        REGEX "/campaigns/[^/]+/(journal|undone|post)$" EXCLUDE)
install(DIRECTORY ${PROJECT_BINARY_DIR}/web DESTINATION share/vedette ${public})
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION ${doc} ${public})
install(FILES ${PROJECT_SOURCE_DIR}/README.md copyright ${made}/changelog.gz DESTINATION ${doc})
if(PANDOC)
    install(DIRECTORY ${made}/manual/ DESTINATION ${doc} ${public})
endif()
install(FILES ${made}/vedette.1.gz DESTINATION share/man/man1)
install(FILES ${made}/vedette.bash DESTINATION share/bash-completion/completions RENAME vedette)
install(FILES ${made}/vedette.fish DESTINATION share/fish/vendor_completions.d)
# Debian's zsh looks in vendor-completions under /usr, and in site-functions under /usr/local.
install(CODE "set(zsh site-functions)
              if(CMAKE_INSTALL_PREFIX MATCHES \"/usr/?$\")
                  set(zsh vendor-completions)
              endif()
              file(INSTALL \"${made}/vedette.zsh\" DESTINATION \"\${CMAKE_INSTALL_PREFIX}/share/zsh/\${zsh}\" RENAME _vedette)")
# These libraries are headers, and so are compiled into the program. Their notices go with it.
foreach(library IN ITEMS libcereal-dev libcli11-dev nlohmann-json3-dev libkainjow-mustache-dev libfmt-dev)
    install(FILES /usr/share/doc/${library}/copyright DESTINATION ${doc}/libraries RENAME ${library}.txt OPTIONAL)
endforeach()
foreach(library IN ITEMS leaflet preact)
    install(FILES ${PROJECT_SOURCE_DIR}/node_modules/${library}/LICENSE DESTINATION ${doc}/libraries RENAME ${library}.txt)
endforeach()

include(Debian.cmake)
