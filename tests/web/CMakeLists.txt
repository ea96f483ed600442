# Each *_test.js plays the homework page in Chromium. Without Node, Chromium or `npm ci`, they are skipped.
find_program(NODE node)

add_executable(core_marks core_marks.cpp)
target_link_libraries(core_marks PRIVATE guesswork_core)

file(GLOB test_files CONFIGURE_DEPENDS *_test.js)
foreach(file IN LISTS test_files)
    cmake_path(GET file STEM name)
    if(NODE)
        add_test(NAME page_${name} COMMAND ${NODE} ${file})
        set_tests_properties(page_${name} PROPERTIES
            ENVIRONMENT GUESSWORK_PROGRAMS=${CMAKE_RUNTIME_OUTPUT_DIRECTORY} SKIP_RETURN_CODE 77)
    else()
        add_test(NAME page_${name} COMMAND ${CMAKE_COMMAND} -E echo "Skipped, for want of: node")
        set_tests_properties(page_${name} PROPERTIES SKIP_REGULAR_EXPRESSION Skipped)
    endif()
endforeach()
