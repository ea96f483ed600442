find_package(GTest QUIET)
find_package(rapidcheck QUIET)
find_library(HUNSPELL_LIBRARY NAMES hunspell hunspell-1.7)
if(NOT TARGET GTest::gmock OR NOT rapidcheck_FOUND OR NOT HUNSPELL_LIBRARY)
    message(WARNING "The tests are left out: they need GoogleTest, GoogleMock, RapidCheck and Hunspell.")
    return()
endif()
include(GoogleTest)
find_package(ICU REQUIRED COMPONENTS uc)
add_compile_definitions(GUESSWORK_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

file(GLOB core_sources CONFIGURE_DEPENDS core/*.cpp console/*.cpp)
add_executable(core_tests ${core_sources})
target_link_libraries(core_tests PRIVATE guesswork_console GTest::gmock GTest::gtest_main rapidcheck
    ${HUNSPELL_LIBRARY} ICU::uc)
target_precompile_headers(core_tests PRIVATE <gmock/gmock.h> <rapidcheck/gtest.h>)
gtest_discover_tests(core_tests DISCOVERY_MODE PRE_TEST
    PROPERTIES ENVIRONMENT RC_PARAMS=seed=2026 LABELS sanitize)

add_test(NAME layers COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR}
    "-DLIBRARIES=$<TARGET_PROPERTY:guesswork_core,LINK_LIBRARIES>;$<TARGET_PROPERTY:guesswork_console,LINK_LIBRARIES>"
    -P ${CMAKE_CURRENT_SOURCE_DIR}/layers.cmake)

if(GUESSWORK_DESKTOP)
    add_subdirectory(desktop)
    add_executable(bare_window EXCLUDE_FROM_ALL bench/window/bare_window.cpp)
    target_link_libraries(bare_window PRIVATE Qt6::Widgets)
    if(LINUX)
        add_subdirectory(installed)
    endif()
endif()

find_package(benchmark QUIET)
if(benchmark_FOUND)
    file(GLOB bench_sources CONFIGURE_DEPENDS bench/*.cpp)
    add_executable(benchmarks EXCLUDE_FROM_ALL ${bench_sources})
    target_link_libraries(benchmarks PRIVATE guesswork_core benchmark::benchmark_main)
endif()
