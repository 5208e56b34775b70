# A run that finds nothing means something only if the sanitizers are really there.
if(VEDETTE_SANITIZE)
    add_executable(misbehave misbehave.cpp)
    foreach(fault IN ITEMS heap-use-after-free signed-integer-overflow leaked)
        add_test(NAME Sanitizers.Report/${fault} COMMAND misbehave ${fault})
        set_tests_properties(Sanitizers.Report/${fault} PROPERTIES
            ENVIRONMENT_MODIFICATION "ASAN_OPTIONS=string_append::log_path=stderr;UBSAN_OPTIONS=set:report_error_type=1"
            PASS_REGULAR_EXPRESSION "SUMMARY: [A-Za-z]+Sanitizer: .*${fault}")
    endforeach()
endif()
