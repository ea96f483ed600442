find_package(Qt6 REQUIRED COMPONENTS Test)

# One program has every test that needs Qt: those of this folder, and those of the desktop program and its storage.
set(support_folder ${PROJECT_SOURCE_DIR}/tests/support/window)
file(GLOB_RECURSE test_files CONFIGURE_DEPENDS *_test.cpp
    ${PROJECT_SOURCE_DIR}/tests/app/desktop/*_test.cpp ${PROJECT_SOURCE_DIR}/tests/app/storage/*_test.cpp)
file(GLOB support CONFIGURE_DEPENDS ${support_folder}/*.cpp)
add_executable(desktop_tests ${test_files} ${support})
set_target_properties(desktop_tests PROPERTIES AUTOMOC ON)
add_dependencies(desktop_tests guesswork guesswork-cli) # Some tests run them.
find_package(SQLiteCpp REQUIRED)
target_link_libraries(desktop_tests PRIVATE guesswork_desktop test_paths Qt6::Test SQLiteCpp)
# Tests spell out what is on screen, which is clearer without a wrapper round each string.
# Their own code is not worth the time that optimising it takes, and without that it cannot be fortified.
target_compile_options(desktop_tests PRIVATE -UQT_NO_CAST_FROM_ASCII
    "$<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0;SHELL:-U _FORTIFY_SOURCE>")
target_precompile_headers(desktop_tests PRIVATE
    <QAbstractButton> <QApplication> <QDialog> <QLabel> <QMenu> <tests/support/window/player.h>)
add_custom_target(test_mocs) # The linter needs moc's output without the time that compiling takes.

# The tests open no window on the user's display, and reach none of the user's session bus, speakers or settings.
if(CMAKE_CROSSCOMPILING) # Wine hides Qt's variables from its programs, unless they have this prefix.
    set(wine WINE)
endif()
set(isolated ${wine}QT_QPA_PLATFORM=offscreen QT_QPA_PLATFORMTHEME= DBUS_SESSION_BUS_ADDRESS=disabled:
    PULSE_SERVER=unix:/nonexistent SPEECHD_ADDRESS=unix_socket:/nonexistent SPEECHD_CMD=/bin/false LC_ALL=C.UTF-8 LANGUAGE=en)
if(WIN32) # Off screen, Qt knows no fonts but those in this folder.
    list(APPEND isolated ${wine}QT_QPA_FONTDIR=${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/fonts ${wine}QT_FORCE_STDERR_LOGGING=1)
    target_sources(desktop_tests PRIVATE ${PROJECT_SOURCE_DIR}/packaging/windows/manifest.rc)
endif()
find_program(DBUS_RUN_SESSION dbus-run-session)

foreach(file IN LISTS test_files)
    cmake_path(GET file STEM name)
    set(launcher "")
    if(name STREQUAL "theme_test" AND DBUS_RUN_SESSION AND LINUX)
        set(launcher ${DBUS_RUN_SESSION} --config-file=${support_folder}/test_bus.conf --)
    endif()
    add_test(NAME ${name} COMMAND ${launcher} ${CMAKE_CROSSCOMPILING_EMULATOR} $<TARGET_FILE:desktop_tests> ${name})
    set_tests_properties(${name} PROPERTIES ENVIRONMENT "${isolated}")
    add_custom_command(TARGET test_mocs POST_BUILD
        COMMAND ${CMAKE_COMMAND} -E make_directory desktop_tests_autogen/include
        COMMAND Qt6::moc ${file} -o desktop_tests_autogen/include/${name}.moc)
endforeach()

if(WIN32) # They read each PDF back with Poppler's programs. tests/windows compares the PDFs of the two systems instead.
    set_tests_properties(worksheet_test sheet_looks_test earlier_sheets_test PROPERTIES DISABLED ON)
endif()
set_tests_properties(monkey_test PROPERTIES LABELS sanitize TIMEOUT 14400)
# Qt Test has a limit of its own, five minutes, which a long run passes.
set_property(TEST monkey_test APPEND PROPERTY ENVIRONMENT QTEST_FUNCTION_TIMEOUT=14400000)

# The path is relative because Qt splits the platform's options at each colon.
add_test(NAME teacher_test_two_screens COMMAND desktop_tests teacher_test)
function(give_screens screens)
    set_tests_properties(${ARGN} PROPERTIES WORKING_DIRECTORY ${support_folder}
        ENVIRONMENT "${isolated};${wine}QT_QPA_PLATFORM=offscreen:configfile=${screens}.json")
endfunction()
give_screens(one_screen trail_test cut_off_test match_test repaint_test controls_test looks_test present_test secrecy_test teacher_test)
give_screens(two_screens teacher_test_two_screens)

give_screens(small_screen scale_test)
function(test_at_scale factor screens)
    add_test(NAME layout_test_scale_${factor}
        COMMAND desktop_tests layout_test aLongPhraseIsWhollyVisible everyStageFits)
    add_test(NAME scale_test_${factor} COMMAND desktop_tests scale_test)
    give_screens(${screens} layout_test_scale_${factor} scale_test_${factor})
    set_property(TEST layout_test_scale_${factor} scale_test_${factor}
        APPEND PROPERTY ENVIRONMENT ${wine}QT_SCALE_FACTOR=${factor})
endfunction()
test_at_scale(1.5 small_screen)
test_at_scale(2 full_hd_screen)

add_test(NAME help_needs_no_display COMMAND guesswork --help)
set_tests_properties(help_needs_no_display PROPERTIES
    ENVIRONMENT ${wine}QT_QPA_PLATFORM=none PASS_REGULAR_EXPRESSION "--game")
add_test(NAME rules_must_suit_the_game COMMAND guesswork --game hangman --rules digits)
set_tests_properties(rules_must_suit_the_game PROPERTIES
    ENVIRONMENT ${wine}QT_QPA_PLATFORM=none PASS_REGULAR_EXPRESSION "digits is not a rule set of the game hangman")
