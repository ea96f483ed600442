find_package(GTest QUIET)
if(NOT TARGET GTest::gmock)
    message(WARNING "The tests are left out: they need GoogleTest and GoogleMock.")
    return()
endif()
include(GoogleTest)
find_package(ICU REQUIRED COMPONENTS uc)

file(CONFIGURE OUTPUT paths.cpp CONTENT [[
#include "tests/support/paths.h"
const char* const guesswork::test::sourceFolder = "${PROJECT_SOURCE_DIR}";
const char* const guesswork::test::programFolder = "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}";
]])
add_library(test_paths STATIC ${CMAKE_CURRENT_BINARY_DIR}/paths.cpp)
target_include_directories(test_paths PUBLIC ${PROJECT_SOURCE_DIR})

file(GLOB_RECURSE core_sources CONFIGURE_DEPENDS core/*.cpp app/console/*.cpp)
add_executable(core_tests ${core_sources} support/play.cpp)
find_package(nlohmann_json 3 REQUIRED)
find_package(pugixml REQUIRED)
target_link_libraries(core_tests PRIVATE pugixml::pugixml)
target_link_libraries(core_tests PRIVATE
    guesswork_console test_paths GTest::gmock GTest::gtest_main nlohmann_json::nlohmann_json ${hunspell_LIBRARY} ICU::uc)
target_include_directories(core_tests SYSTEM PRIVATE ${hunspell_INCLUDE_DIR})
target_precompile_headers(core_tests PRIVATE ${common_headers} <gmock/gmock.h>)
if(WIN32)
    target_sources(core_tests PRIVATE ${PROJECT_SOURCE_DIR}/packaging/windows/manifest.rc)
endif()
if(CMAKE_CROSSCOMPILING) # Wine is slow to start a program, so one run has them all.
    add_test(NAME core_tests COMMAND core_tests)
else()
    gtest_discover_tests(core_tests DISCOVERY_MODE PRE_TEST PROPERTIES LABELS sanitize)
endif()

# The same core and console, with the files of a fifth language built in instead of their own resources.
add_executable(language_tests languages/new_language_test.cpp)
embed_resources(language_tests ${PROJECT_SOURCE_DIR}/resources ${CMAKE_CURRENT_SOURCE_DIR}/languages/german)
target_link_libraries(language_tests PRIVATE guesswork_console GTest::gmock GTest::gtest_main)
add_test(NAME language_tests COMMAND language_tests)
set_tests_properties(language_tests PROPERTIES LABELS sanitize)

add_test(NAME layers COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR}
    "-DLIBRARIES=$<TARGET_PROPERTY:guesswork_core,LINK_LIBRARIES>;$<TARGET_PROPERTY:guesswork_console,LINK_LIBRARIES>"
    -P ${CMAKE_CURRENT_SOURCE_DIR}/layers.cmake)

if(GUESSWORK_DESKTOP)
    add_subdirectory(ui)
    add_executable(bare_window EXCLUDE_FROM_ALL bench/window/bare_window.cpp)
    target_link_libraries(bare_window PRIVATE Qt6::Widgets)
    if(LINUX)
        add_subdirectory(installed)
        add_subdirectory(web)
    elseif(WIN32 AND CMAKE_CROSSCOMPILING)
        add_subdirectory(windows)
    endif()
endif()

find_package(benchmark QUIET)
if(benchmark_FOUND)
    file(GLOB bench_sources CONFIGURE_DEPENDS bench/*.cpp)
    add_executable(benchmarks EXCLUDE_FROM_ALL ${bench_sources})
    target_link_libraries(benchmarks PRIVATE guesswork_core benchmark::benchmark_main)
    if(GUESSWORK_DESKTOP)
        add_executable(marks_benchmarks EXCLUDE_FROM_ALL bench/marks/mark_book_bench.cpp)
        target_link_libraries(marks_benchmarks PRIVATE guesswork_desktop benchmark::benchmark)
    endif()
endif()
