# These try what is shipped, which the sanitizers' build is not.
if(NOT VEDETTE_SANITIZE)
    foreach(suite IN ITEMS InstalledByCMake DebianPackage ManPage Completion)
        add_test(NAME Install.${suite} COMMAND python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/install_test.py ${suite})
        set_tests_properties(Install.${suite} PROPERTIES ENVIRONMENT VEDETTE_BUILD=${PROJECT_BINARY_DIR})
    endforeach()
endif()
