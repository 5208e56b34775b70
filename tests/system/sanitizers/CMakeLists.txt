# A run that finds nothing means something only if the sanitizers are really there.
if(VEDETTE_SANITIZE)
    add_executable(misbehave misbehave.cpp)
    foreach(fault IN ITEMS heap-use-after-free signed-integer-overflow leaked)
        add_test(NAME Sanitizers.Report/${fault} COMMAND misbehave ${fault})
        set_tests_properties(Sanitizers.Report/${fault} PROPERTIES LABELS controls
            ENVIRONMENT_MODIFICATION "ASAN_OPTIONS=string_append::log_path=stderr;UBSAN_OPTIONS=set:report_error_type=1"
            PASS_REGULAR_EXPRESSION "SUMMARY: [A-Za-z]+Sanitizer: .*${fault}")
    endforeach()
elseif(VEDETTE_SANITIZE_THREADS)
    add_executable(misbehave misbehave.cpp)
    add_test(NAME Sanitizers.Report/data-race COMMAND misbehave data-race)
    set_tests_properties(Sanitizers.Report/data-race PROPERTIES LABELS controls
                         PASS_REGULAR_EXPRESSION "SUMMARY: ThreadSanitizer: data race")
endif()
