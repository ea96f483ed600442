file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h ../storage/*.cpp ../storage/*.h)
list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
add_library(guesswork_desktop STATIC ${sources})
set_target_properties(guesswork_desktop PROPERTIES AUTOMOC ON)
target_compile_definitions(guesswork_desktop PRIVATE GUESSWORK_VERSION="${PROJECT_VERSION}")
find_package(CLI11 2 REQUIRED)
target_link_libraries(guesswork_desktop PUBLIC Qt6::PrintSupport guesswork_ui PRIVATE CLI11::CLI11)
target_precompile_headers(guesswork_desktop PRIVATE
    <QApplication> <QDialog> <QDir> <QLabel> <QMenu> <QPainter> <QThreadPool> <filesystem> <random> <tl/expected.hpp>)
find_package(Fontconfig QUIET)
if(LINUX AND TARGET Fontconfig::Fontconfig)
    target_link_libraries(guesswork_desktop PRIVATE Fontconfig::Fontconfig)
    set_source_files_properties(launch.cpp PROPERTIES
        COMPILE_DEFINITIONS GUESSWORK_FONTCONFIG SKIP_PRECOMPILE_HEADERS ON)
endif()
if(TARGET Qt6::DBus)
    target_link_libraries(guesswork_desktop PUBLIC Qt6::DBus)
endif()

# `cmake --build build --target update_translations` brings the .ts files up to date with the source.
file(GLOB translations CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/translations/*.ts)
file(GLOB_RECURSE translatable ${PROJECT_SOURCE_DIR}/ui/*.cpp ${PROJECT_SOURCE_DIR}/ui/*.h)
qt_add_translations(guesswork_desktop TS_FILES ${translations} SOURCES ${translatable} ${sources}
    INCLUDE_DIRECTORIES ${PROJECT_SOURCE_DIR}
    LUPDATE_OPTIONS -locations none -no-obsolete LRELEASE_OPTIONS -silent)
if(TARGET update_translations) # English needs only its plurals.
    add_custom_command(TARGET update_translations POST_BUILD
        COMMAND Qt6::lupdate -pluralonly -locations none -no-obsolete -I ${PROJECT_SOURCE_DIR} ${translatable}
            ${sources} -ts ${PROJECT_SOURCE_DIR}/resources/translations/guesswork_en.ts
        VERBATIM)
endif()
qt_add_resources(guesswork_desktop icons PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources
    FILES ${PROJECT_SOURCE_DIR}/resources/icons/guesswork.png)

add_executable(guesswork WIN32 main.cpp)
target_link_libraries(guesswork PRIVATE guesswork_desktop)
if(LINUX) # The loader tries the libraries in this order for each symbol, and these few have nearly all of them.
    set(busiest "$<TARGET_FILE:Qt6::Core>,$<TARGET_FILE:Qt6::Gui>,$<TARGET_FILE:Qt6::Widgets>,-lc,-lstdc++,-lm")
    target_link_options(guesswork PRIVATE "LINKER:--push-state,--no-as-needed,${busiest},--pop-state")
endif()
install(TARGETS guesswork)
