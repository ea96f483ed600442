add_source_library(guesswork_desktop ${CMAKE_CURRENT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/app/storage)
set_target_properties(guesswork_desktop PROPERTIES AUTOMOC ON)
target_compile_definitions(guesswork_desktop PRIVATE GUESSWORK_VERSION="${PROJECT_VERSION}")
find_package(CLI11 2 REQUIRED)
find_package(SQLiteCpp 3.2 REQUIRED)
target_link_libraries(guesswork_desktop PUBLIC Qt6::PrintSupport guesswork_ui PRIVATE CLI11::CLI11 SQLiteCpp)
target_precompile_headers(guesswork_desktop REUSE_FROM guesswork_ui)
find_package(Fontconfig QUIET)
if(LINUX AND TARGET Fontconfig::Fontconfig)
    target_link_libraries(guesswork_desktop PRIVATE Fontconfig::Fontconfig)
    target_compile_definitions(guesswork_desktop PRIVATE GUESSWORK_FONTCONFIG)
endif()
if(GUESSWORK_SOUND AND TARGET Qt6::TextToSpeech)
    target_link_libraries(guesswork_desktop PRIVATE Qt6::TextToSpeech)
endif()
if(WIN32 AND GUESSWORK_SOUND)
    target_link_libraries(guesswork_desktop PRIVATE winmm)
    target_compile_definitions(guesswork_desktop PRIVATE GUESSWORK_SOUND)
endif()
if(LINUX AND TARGET Qt6::DBus)
    target_link_libraries(guesswork_desktop PUBLIC Qt6::DBus)
endif()

# `cmake --build build --target find_strings` brings the .ts files up to date with the source.
file(GLOB translations CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/translations/*.ts)
file(GLOB_RECURSE translatable ${PROJECT_SOURCE_DIR}/ui/*.cpp ${PROJECT_SOURCE_DIR}/ui/*.h
    ${PROJECT_SOURCE_DIR}/app/storage/*.cpp *.cpp *.h ${PROJECT_SOURCE_DIR}/app/storage/*.h)
qt_add_translations(guesswork_desktop TS_FILES ${translations} LRELEASE_OPTIONS -silent)
set(lupdate Qt6::lupdate -locations none -no-obsolete -I ${PROJECT_SOURCE_DIR} ${translatable})
set(english ${PROJECT_SOURCE_DIR}/resources/translations/guesswork_en.ts)
list(REMOVE_ITEM translations ${english})
add_custom_target(find_strings VERBATIM
    COMMAND ${lupdate} -ts ${translations}
    COMMAND ${lupdate} -pluralonly -ts ${english}) # English needs only its plurals.
qt_add_resources(guesswork_desktop icons PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources
    FILES ${PROJECT_SOURCE_DIR}/resources/icons/guesswork.png)

add_executable(guesswork WIN32 MACOSX_BUNDLE main.cpp)
# The loader looks for each symbol in the libraries in turn, so those with the most come first.
target_link_libraries(guesswork PRIVATE Qt6::Core Qt6::Gui Qt6::Widgets guesswork_desktop guesswork_terminal)
if(NOT WIN32) # There Qt defines a macro for main() that the precompiled header lacks.
    target_precompile_headers(guesswork REUSE_FROM guesswork_ui)
endif()
set_target_properties(guesswork PROPERTIES MACOSX_BUNDLE_INFO_PLIST ${PROJECT_SOURCE_DIR}/packaging/Info.plist.in)
install(TARGETS guesswork BUNDLE DESTINATION .)
