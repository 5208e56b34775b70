# What the presets `sanitize`, `threads` and `fuzz` add to every compile and link. All use Clang: unoptimised, it builds
# instrumented code in half of GCC's time, and it has libFuzzer.
option(VEDETTE_SANITIZE "Build with AddressSanitizer and UBSan, and stop at the first finding" OFF)
option(VEDETTE_SANITIZE_THREADS "Build with ThreadSanitizer" OFF)
option(VEDETTE_FUZZERS "Build the libFuzzer targets" OFF)

if(VEDETTE_SANITIZE)
    add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer -gline-tables-only
                        -fsanitize-ignorelist=${CMAKE_CURRENT_LIST_DIR}/sanitizers.ignore)
    # Clang 19 does not define GCC's name for a build with AddressSanitizer.
    add_compile_definitions(_GLIBCXX_ASSERTIONS __SANITIZE_ADDRESS__=1)
    add_link_options(-fsanitize=address,undefined -fuse-ld=lld)
    if(VEDETTE_FUZZERS)
        add_compile_options(-fsanitize=fuzzer-no-link)
    else()
        # Unoptimised code makes a call for every step of an iterator, and this check would allocate a frame for each.
        add_compile_options(-fsanitize-address-use-after-return=never)
    endif()
endif()

if(VEDETTE_SANITIZE_THREADS)
    add_compile_options(-fsanitize=thread -fno-omit-frame-pointer -gline-tables-only)
    add_link_options(-fsanitize=thread -fuse-ld=lld)
endif()
