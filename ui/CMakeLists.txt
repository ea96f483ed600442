add_source_library(guesswork_ui ${CMAKE_CURRENT_SOURCE_DIR})
set_target_properties(guesswork_ui PROPERTIES AUTOMOC ON)
target_link_libraries(guesswork_ui PUBLIC Qt6::Widgets guesswork_core)
# Without implicit conversion from char*, a visible string cannot slip past tr() by accident.
target_compile_definitions(guesswork_ui PUBLIC
    QT_NO_CAST_FROM_ASCII QT_NO_CAST_TO_ASCII QT_NO_KEYWORDS QT_DISABLE_DEPRECATED_BEFORE=0x060400)
target_precompile_headers(guesswork_ui PRIVATE ${common_headers}
    <QAbstractButton> <QApplication> <QBoxLayout> <QDialog> <QDir> <QKeyEvent> <QLabel> <QMenu> <QPainter>)

file(GLOB page_files CONFIGURE_DEPENDS web/page/*)
list(FILTER page_files EXCLUDE REGEX "/types\\.js$")
qt_add_resources(guesswork_ui page PREFIX /web BASE ${CMAKE_CURRENT_SOURCE_DIR}/web/page FILES ${page_files})
