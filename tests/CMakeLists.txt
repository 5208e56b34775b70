find_package(GTest REQUIRED)
include(GoogleTest)

# The tests' own code gains nothing from the optimiser, and takes three times as long to compile with it.
add_library(vedette_test_options INTERFACE)
target_link_libraries(vedette_test_options INTERFACE vedette_options GTest::gmock nlohmann_json::nlohmann_json)
target_compile_options(vedette_test_options INTERFACE -O0)
vedette_precompile(tests vedette_test_options <gmock/gmock.h> <nlohmann/json.hpp>)

# vedette_tests(NAME FOLDERS folder... [USES name...] [LINKS library...]): the program test_NAME, from the *_test.cpp
# files beneath those folders and the helpers beside them. Each folder is one unity batch. CTest labels its tests NAME.
# One that uses `cli` may run the program too.
function(vedette_tests name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "FOLDERS;USES;LINKS")
    list(TRANSFORM arg_USES PREPEND vedette_)
    add_executable(test_${name})
    foreach(folder IN LISTS arg_FOLDERS)
        file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
        list(FILTER sources EXCLUDE REGEX "/faults/")
        string(MAKE_C_IDENTIFIER ${folder} batch)
        set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${batch})
        target_sources(test_${name} PRIVATE ${sources})
    endforeach()
    set_target_properties(test_${name} PROPERTIES UNITY_BUILD_MODE GROUP)
    target_link_libraries(test_${name} PRIVATE vedette_test_options ${arg_USES} ${arg_LINKS} GTest::gmock_main)
    vedette_use_precompiled(test_${name} tests)
    if("vedette_cli" IN_LIST arg_USES)
        add_dependencies(test_${name} vedette)
    endif()
    gtest_discover_tests(test_${name} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 NO_PRETTY_VALUES
                         PROPERTIES LABELS ${name})
endfunction()

vedette_add_folders(tests)

# Whatever reads other people's bytes. CI runs these under the sanitizers too.
vedette_tests(readers FOLDERS unit/formats unit/import fuzz/replay
              USES cli sandbox umpire fuzz LINKS PkgConfig::ARCHIVE PkgConfig::DEFLATE PkgConfig::GLIB)
vedette_tests(unit
              FOLDERS unit/analysis unit/cli unit/dice unit/journal unit/knowledge unit/model unit/renderers unit/reports unit/routes unit/rules
                      unit/source unit/stages unit/standin unit/support unit/transport
              USES cli contests servers umpire LINKS PkgConfig::PANGOCAIRO PkgConfig::PIXBUF PkgConfig::DEFLATE)
# An umpire's own rules, a batch to each topic.
file(GLOB house_topics CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} unit/house/*)
vedette_tests(house FOLDERS ${house_topics} USES cli contests umpire)
# The application layer and its server alone, which `./run soak` runs under ThreadSanitizer too.
vedette_tests(app FOLDERS unit/app unit/server USES app server kit)
vedette_tests(system
              FOLDERS system/archive system/campaigns system/commands system/pages system/post system/publish
                      system/safety system/secrets system/stand_ins
              USES cli umpire contests servers LINKS PkgConfig::GIO PkgConfig::PIXBUF)
add_dependencies(test_system disk_faults)
