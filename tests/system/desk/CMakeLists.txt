# Each *.test.ts is one test, which Node runs against the program.
file(GLOB tests CONFIGURE_DEPENDS *.test.ts)
file(GLOB sources CONFIGURE_DEPENDS *.ts)
add_custom_command(OUTPUT bundled
    COMMAND ${PROJECT_SOURCE_DIR}/node_modules/.bin/esbuild ${tests} --bundle --platform=node --packages=external
            --sourcemap=inline --log-level=warning --outdir=${CMAKE_CURRENT_BINARY_DIR}
    COMMAND ${CMAKE_COMMAND} -E touch bundled
    DEPENDS node_modules ${sources} COMMENT "Bundling the desk's tests" VERBATIM)
add_custom_target(test_desk ALL DEPENDS bundled vedette)

foreach(test IN LISTS tests)
    cmake_path(GET test STEM name)
    add_test(NAME Desk.${name} COMMAND node --enable-source-maps ${name}.test.js)
    set_tests_properties(Desk.${name} PROPERTIES LABELS desk ENVIRONMENT_MODIFICATION
        "VEDETTE_PROGRAM=set:$<TARGET_FILE:vedette>;VEDETTE_CHECKOUT=set:${PROJECT_SOURCE_DIR};NODE_PATH=set:${PROJECT_SOURCE_DIR}/node_modules")
endforeach()
