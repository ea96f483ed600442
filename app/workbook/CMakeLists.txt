find_path(xlsxwriter_INCLUDE_DIR xlsxwriter.h REQUIRED)
find_library(xlsxwriter_LIBRARY xlsxwriter REQUIRED)

if(WIN32) # There it is a static library.
    add_library(guesswork-workbook STATIC write_workbook.cpp)
    find_package(ZLIB REQUIRED)
    target_link_libraries(guesswork_desktop PRIVATE guesswork-workbook)
    set(needs ${minizip_LIBRARY} ZLIB::ZLIB)
else()
    # A module that is loaded at the first export. libxlsxwriter brings OpenSSL, which would slow every launch.
    add_library(guesswork-workbook MODULE write_workbook.cpp)
    set_target_properties(guesswork-workbook PROPERTIES PREFIX ""
        LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib/guesswork/plugins)
    install(TARGETS guesswork-workbook DESTINATION lib/guesswork/plugins)
    add_dependencies(guesswork guesswork-workbook)
endif()
target_include_directories(guesswork-workbook PRIVATE ${PROJECT_SOURCE_DIR})
target_include_directories(guesswork-workbook SYSTEM PRIVATE ${xlsxwriter_INCLUDE_DIR})
target_link_libraries(guesswork-workbook PRIVATE ${xlsxwriter_LIBRARY} ${needs})
