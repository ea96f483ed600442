# What a Linux installation holds besides the programs, and the Debian package of it all.
find_program(GZIP gzip REQUIRED)

# Debian wants the best compression and no time stamp, which CMake's own archiver cannot promise.
function(install_compressed name destination)
    configure_file(${name} ${name} @ONLY NO_SOURCE_PERMISSIONS)
    execute_process(COMMAND ${GZIP} -9nkf ${CMAKE_CURRENT_BINARY_DIR}/${name} COMMAND_ERROR_IS_FATAL ANY)
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${name}.gz DESTINATION ${destination})
endfunction()

set(data ${CMAKE_INSTALL_DATAROOTDIR})
install_compressed(guesswork-cli.6 ${CMAKE_INSTALL_MANDIR}/man6)
install_compressed(changelog ${data}/doc/guesswork)
install(FILES copyright DESTINATION ${data}/doc/guesswork)
if(NOT GUESSWORK_DESKTOP)
    return()
endif()

install_compressed(guesswork.6 ${CMAKE_INSTALL_MANDIR}/man6)
install(FILES guesswork.desktop DESTINATION ${data}/applications)
install(FILES guesswork.xml DESTINATION ${data}/mime/packages)
install(FILES invalid.guesswork.Guesswork.metainfo.xml DESTINATION ${data}/metainfo)

set(icons ${data}/icons/hicolor)
install(FILES icons/guesswork.svg DESTINATION ${icons}/scalable/apps)
install(FILES ${PROJECT_SOURCE_DIR}/resources/icons/guesswork.png DESTINATION ${icons}/128x128/apps)
foreach(size 16 24 32 48 64 256)
    install(FILES icons/${size}.png DESTINATION ${icons}/${size}x${size}/apps RENAME guesswork.png)
endforeach()

set(CPACK_GENERATOR DEB)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_PACKAGE_NAME guesswork)
set(CPACK_PACKAGE_CONTACT "Guesswork developers <developers@guesswork.invalid>")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Hangman and code-breaking games for schools")
set(CPACK_PACKAGE_DESCRIPTION_FILE ${CMAKE_CURRENT_SOURCE_DIR}/description.txt)
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Loaded at run time, and so unseen by dpkg-shlibdeps. Qt's xcb plug-in is in libqt6gui6 or in
# qt6-qpa-plugins, depending on the release.
string(JOIN ", " CPACK_DEBIAN_PACKAGE_DEPENDS qt6-qpa-plugins qt6-image-formats-plugins
    fonts-inter fonts-sil-andika fonts-noto-color-emoji hicolor-icon-theme)
# The dictionaries are those of resources/alphabets, in the same order of preference.
string(JOIN ", " CPACK_DEBIAN_PACKAGE_RECOMMENDS qt6-wayland qt6-translations-l10n
    qt6-speech-speechd-plugin speech-dispatcher-espeak-ng
    "wbritish | wamerican | hunspell-en-gb | hunspell-en-us" "wcatalan | hunspell-ca" hunspell-sl hunspell-hu)
include(CPack)
