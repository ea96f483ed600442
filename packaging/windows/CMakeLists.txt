# The folder that runs by itself on Windows, and the zip and the installer of it. It is made for the cross-build,
# and takes the fonts, Qt's translations and MinGW's own libraries from Debian.
set(libraries ${CMAKE_PREFIX_PATH})
set(beside_programs ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})

file(GLOB icons ${PROJECT_SOURCE_DIR}/packaging/icons/*.png)
execute_process(COMMAND icotool --create --output ${CMAKE_CURRENT_BINARY_DIR}/guesswork.ico ${icons} COMMAND_ERROR_IS_FATAL ANY)
foreach(program guesswork guesswork-cli)
    configure_file(program.rc.in ${program}.rc @ONLY)
    target_sources(${program} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${program}.rc)
endforeach()

# ship(FOLDER PATTERN...) puts files into the package, and beside the built programs so that those run too.
function(ship folder)
    foreach(pattern IN LISTS ARGN)
        file(GLOB files ${pattern})
        if(NOT files)
            message(FATAL_ERROR "The package needs ${pattern}")
        endif()
        file(COPY ${files} DESTINATION ${beside_programs}/${folder} FOLLOW_SYMLINK_CHAIN)
        install(FILES ${files} DESTINATION ${folder})
    endforeach()
endfunction()

foreach(name libgcc_s_seh-1 libstdc++-6 libwinpthread-1)
    execute_process(COMMAND ${CMAKE_CXX_COMPILER} -print-file-name=${name}.dll OUTPUT_VARIABLE path OUTPUT_STRIP_TRAILING_WHITESPACE)
    ship(. ${path})
endforeach()
foreach(module Core Gui Widgets PrintSupport)
    ship(. ${libraries}/bin/Qt6${module}.dll)
endforeach()
ship(. ${libraries}/bin/lib*.dll qt.conf)
ship(plugins/platforms ${libraries}/plugins/platforms/qwindows.dll)
foreach(format jpeg gif webp)
    ship(plugins/imageformats ${libraries}/plugins/imageformats/q${format}.dll)
endforeach()
foreach(weight Regular Medium SemiBold Bold)
    ship(fonts /usr/share/fonts/opentype/inter/Inter-${weight}.otf)
endforeach()
ship(fonts /usr/share/fonts/truetype/noto/NotoColorEmoji.ttf)
ship(fonts/school /usr/share/fonts/truetype/andika/Andika-Regular.ttf /usr/share/fonts/truetype/andika/Andika-Bold.ttf)
foreach(language ca hu sl) # Qt has none for some, and Guesswork translates the little that it needs of those.
    file(GLOB translation /usr/share/qt6/translations/qtbase_${language}.qm)
    ship(translations ${translation})
endforeach()

# Only the tests need these.
file(COPY ${libraries}/bin/Qt6Test.dll DESTINATION ${beside_programs})
file(COPY ${libraries}/plugins/platforms/qoffscreen.dll DESTINATION ${beside_programs}/plugins/platforms)

install(FILES NOTICES.txt DESTINATION licences)
install(DIRECTORY ${libraries}/licences DESTINATION . PATTERN googletest EXCLUDE)
foreach(notice fonts/fonts-inter fonts/fonts-sil-andika fonts/fonts-noto-color-emoji mingw/gcc-mingw-w64-base
        mingw/mingw-w64-common mingw/gcc-12-base tl-expected/libexpected-dev qt/qt6-translations-l10n)
    cmake_path(GET notice FILENAME package)
    install(FILES /usr/share/doc/${package}/copyright DESTINATION licences RENAME ${notice}.txt)
endforeach()
install(FILES /usr/share/common-licenses/GPL-3 DESTINATION licences/mingw RENAME GPL-3.txt)

set(name guesswork-${PROJECT_VERSION})
add_custom_target(packages VERBATIM
    COMMAND ${CMAKE_COMMAND} -E rm -rf Guesswork
    COMMAND ${CMAKE_COMMAND} --install ${PROJECT_BINARY_DIR} --prefix Guesswork
    COMMAND sh -c "${CMAKE_STRIP} Guesswork/*.exe Guesswork/*.dll Guesswork/plugins/*/*.dll"
    COMMAND ${CMAKE_COMMAND} -E tar cf ${PROJECT_BINARY_DIR}/${name}-windows.zip --format=zip Guesswork
    COMMAND sh ${CMAKE_CURRENT_SOURCE_DIR}/list_removals.sh
    COMMAND makensis -NOCD -V2 -WX -DVERSION=${PROJECT_VERSION} -DOUTPUT=${PROJECT_BINARY_DIR}/${name}-setup.exe
        ${CMAKE_CURRENT_SOURCE_DIR}/installer.nsi)
add_dependencies(packages guesswork guesswork-cli)
