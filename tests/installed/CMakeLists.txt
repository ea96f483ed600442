# Each *_test.py is a test. The system's Python comes first, as only it has the system's `gi` module.
find_program(SYSTEM_PYTHON python3 HINTS /usr/bin)

set(programs GUESSWORK_PROGRAM=$<TARGET_FILE:guesswork> GUESSWORK_CLI=$<TARGET_FILE:guesswork-cli>
    GUESSWORK_BUILD_DIR=${PROJECT_BINARY_DIR} GUESSWORK_CONFIG=$<CONFIG> GUESSWORK_CMAKE=${CMAKE_COMMAND})

file(GLOB test_files CONFIGURE_DEPENDS *_test.py)
foreach(file IN LISTS test_files)
    cmake_path(GET file STEM name)
    if(SYSTEM_PYTHON)
        add_test(NAME ${name} COMMAND ${SYSTEM_PYTHON} -B ${file})
        set_tests_properties(${name} PROPERTIES ENVIRONMENT "${programs}" SKIP_RETURN_CODE 77)
    else()
        add_test(NAME ${name} COMMAND ${CMAKE_COMMAND} -E echo "Skipped, for want of: python3")
        set_tests_properties(${name} PROPERTIES SKIP_REGULAR_EXPRESSION Skipped)
    endif()
endforeach()

# These find the controls as a screen reader does, which conda-forge's Qt is built without.
if(DEFINED QT_FEATURE_accessibility_atspi_bridge AND NOT QT_FEATURE_accessibility_atspi_bridge)
    set_tests_properties(accessibility_test playing_test PROPERTIES DISABLED ON)
endif()
