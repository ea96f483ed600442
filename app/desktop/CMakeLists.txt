add_source_library(guesswork_desktop ${CMAKE_CURRENT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/app/storage)
set_target_properties(guesswork_desktop PROPERTIES AUTOMOC ON)
target_compile_definitions(guesswork_desktop PRIVATE GUESSWORK_VERSION="${PROJECT_VERSION}")
find_package(CLI11 2 REQUIRED)
target_link_libraries(guesswork_desktop PUBLIC Qt6::PrintSupport guesswork_ui PRIVATE CLI11::CLI11)
target_precompile_headers(guesswork_desktop REUSE_FROM guesswork_ui)
find_package(Fontconfig QUIET)
if(LINUX AND TARGET Fontconfig::Fontconfig)
    target_link_libraries(guesswork_desktop PRIVATE Fontconfig::Fontconfig)
    target_compile_definitions(guesswork_desktop PRIVATE GUESSWORK_FONTCONFIG)
endif()
if(GUESSWORK_SOUND AND TARGET Qt6::TextToSpeech)
    target_link_libraries(guesswork_desktop PRIVATE Qt6::TextToSpeech)
endif()
if(TARGET Qt6::DBus)
    target_link_libraries(guesswork_desktop PUBLIC Qt6::DBus)
endif()

# `cmake --build build --target update_translations` brings the .ts files up to date with the source.
file(GLOB translations CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/translations/*.ts)
file(GLOB_RECURSE translatable ${PROJECT_SOURCE_DIR}/ui/*.cpp ${PROJECT_SOURCE_DIR}/ui/*.h
    ${PROJECT_SOURCE_DIR}/app/storage/*.cpp *.cpp *.h ${PROJECT_SOURCE_DIR}/app/storage/*.h)
qt_add_translations(guesswork_desktop TS_FILES ${translations} SOURCES ${translatable}
    INCLUDE_DIRECTORIES ${PROJECT_SOURCE_DIR}
    LUPDATE_OPTIONS -locations none -no-obsolete LRELEASE_OPTIONS -silent)
if(TARGET update_translations) # English needs only its plurals.
    add_custom_command(TARGET update_translations POST_BUILD
        COMMAND Qt6::lupdate -pluralonly -locations none -no-obsolete -I ${PROJECT_SOURCE_DIR} ${translatable}
            -ts ${PROJECT_SOURCE_DIR}/resources/translations/guesswork_en.ts
        VERBATIM)
endif()
qt_add_resources(guesswork_desktop icons PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources
    FILES ${PROJECT_SOURCE_DIR}/resources/icons/guesswork.png)

add_executable(guesswork WIN32 main.cpp)
target_link_libraries(guesswork PRIVATE guesswork_desktop)
target_precompile_headers(guesswork REUSE_FROM guesswork_ui)
install(TARGETS guesswork)
