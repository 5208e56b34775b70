# The desk's pages, as web/ beside the program. Node is needed to build them, and never to run them.
find_program(NPM npm REQUIRED)
set(modules ${PROJECT_SOURCE_DIR}/node_modules)
add_custom_command(OUTPUT ${modules}/.package-lock.json
    COMMAND ${NPM} ci --loglevel error
    DEPENDS ${PROJECT_SOURCE_DIR}/package-lock.json
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR} COMMENT "Fetching the browser's libraries" VERBATIM)
add_custom_target(node_modules DEPENDS ${modules}/.package-lock.json)

set(web ${PROJECT_BINARY_DIR}/web)
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.ts *.tsx *.css *.html *.svg)
add_custom_command(OUTPUT ${web}/desk.js
    COMMAND ${modules}/.bin/esbuild desk=umpire/main.tsx play=player/main.tsx style=style/all.css
            dispatch=style/dispatch.css desk=desk.html play=play.html icon.svg
            --bundle --minify --target=es2020 --log-level=warning --outdir=${web}
            --loader:.html=copy --loader:.svg=copy --loader:.png=dataurl
    DEPENDS node_modules ${modules}/.package-lock.json ${sources} ${PROJECT_SOURCE_DIR}/templates/themes/parchment.css
    WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR} COMMENT "Bundling the desk's pages" VERBATIM)
add_custom_target(web ALL DEPENDS ${web}/desk.js)
add_dependencies(vedette web)
