# Builds the library NAME from the folder SOURCE, for those whose own build is hard to cross-compile.
cmake_minimum_required(VERSION 3.25)
project(Plain LANGUAGES C CXX)

function(add_plain_library name kind sources headers)
    file(GLOB sources ${sources})
    file(GLOB headers ${headers})
    add_library(${name} ${kind} ${sources})
    install(TARGETS ${name})
    install(FILES ${headers} DESTINATION include/${ARGV4})
endfunction()

if(NAME STREQUAL zlib)
    add_plain_library(z STATIC ${SOURCE}/*.c "${SOURCE}/zlib.h;${SOURCE}/zconf.h")
    set(minizip ${SOURCE}/contrib/minizip)
    add_plain_library(minizip STATIC "${minizip}/ioapi.c;${minizip}/unzip.c;${minizip}/zip.c" ${minizip}/*.h minizip)
    target_include_directories(minizip PRIVATE ${SOURCE})
elseif(NAME STREQUAL libcsv) # LGPL, so a DLL.
    add_plain_library(csv SHARED ${SOURCE}/libcsv.c ${SOURCE}/csv.h)
elseif(NAME STREQUAL hunspell) # Likewise.
    add_plain_library(hunspell SHARED ${SOURCE}/src/hunspell/*.cxx ${SOURCE}/src/hunspell/*.h*)
    target_compile_definitions(hunspell PRIVATE BUILDING_LIBHUNSPELL)
elseif(NAME STREQUAL gumbo)
    add_plain_library(gumbo STATIC ${SOURCE}/src/gumbo/*.c ${SOURCE}/src/gumbo/include/gumbo.h)
    target_include_directories(gumbo PRIVATE ${SOURCE}/src/gumbo/include ${SOURCE}/src/gumbo/include/gumbo)
    install(FILES ${SOURCE}/src/gumbo/include/gumbo/tag_enum.h DESTINATION include/gumbo)
elseif(NAME STREQUAL mimetic)
    set(mimetic ${SOURCE}/mimetic)
    file(GLOB_RECURSE portable ${mimetic}/*.cxx)
    list(FILTER portable EXCLUDE REGEX "/mmfile\\.cxx$") # Windows has no mmap().
    add_plain_library(mimetic STATIC "${portable}" "")
    target_include_directories(mimetic PRIVATE ${SOURCE})
    set_target_properties(mimetic PROPERTIES CXX_STANDARD 14)
    install(DIRECTORY ${mimetic} DESTINATION include FILES_MATCHING PATTERN *.h)
elseif(NAME STREQUAL xlsxwriter) # It uses the minizip above, and needs MD5 only for pictures.
    add_plain_library(xlsxwriter STATIC "${SOURCE}/src/*.c;${SOURCE}/third_party/tmpfileplus/*.c" "")
    target_include_directories(xlsxwriter PRIVATE ${SOURCE}/include ${CMAKE_INSTALL_PREFIX}/include)
    target_compile_definitions(xlsxwriter PRIVATE USE_SYSTEM_MINIZIP USE_NO_MD5)
    install(DIRECTORY ${SOURCE}/include/ DESTINATION include)
elseif(NAME STREQUAL qtwebp) # One plug-in of Qt's image formats.
    find_package(Qt6 REQUIRED COMPONENTS Gui)
    file(GLOB sources ${SOURCE}/src/plugins/imageformats/webp/*.cpp)
    add_library(qwebp MODULE ${sources})
    set_target_properties(qwebp PROPERTIES AUTOMOC ON PREFIX "")
    target_compile_definitions(qwebp PRIVATE QT_PLUGIN)
    target_include_directories(qwebp PRIVATE ${CMAKE_INSTALL_PREFIX}/include)
    target_link_directories(qwebp PRIVATE ${CMAKE_INSTALL_PREFIX}/lib)
    target_link_libraries(qwebp PRIVATE Qt6::Gui webpdemux webpmux webp)
    install(TARGETS qwebp DESTINATION plugins/imageformats)
elseif(NAME STREQUAL icu) # One DLL, so that the two programs share its data.
    set(icu ${SOURCE}/source)
    # Guesswork uses the encodings, the letters, order and plurals of each language, and the names of languages.
    execute_process(COMMAND_ERROR_IS_FATAL ANY
        COMMAND icupkg --ignore-deps --remove ${PROJECT_SOURCE_DIR}/unused_icu_data.txt ${icu}/data/in/icudt72l.dat
            ${PROJECT_BINARY_DIR}/icudt72l.dat)
    file(CONFIGURE OUTPUT data.c CONTENT [[
        __asm__(".section .rdata\n.balign 16\n.globl icudt72_dat\nicudt72_dat:\n.incbin \"icudt72l.dat\"\n");]])
    add_plain_library(icuuc SHARED "${icu}/common/*.cpp;${icu}/i18n/*.cpp;${PROJECT_BINARY_DIR}/data.c"
        "${icu}/common/unicode/*.h;${icu}/i18n/unicode/*.h" unicode)
    target_include_directories(icuuc PRIVATE ${icu}/common ${icu}/i18n)
    target_compile_definitions(icuuc PRIVATE U_COMBINED_IMPLEMENTATION U_COMMON_IMPLEMENTATION U_I18N_IMPLEMENTATION)
    install(FILES $<TARGET_LINKER_FILE:icuuc> DESTINATION lib RENAME libicui18n.dll.a)
endif()
