cmake_minimum_required(VERSION 3.25)
project(Guesswork VERSION 0.2.0 LANGUAGES CXX)

option(GUESSWORK_DESKTOP "Build the window, which needs Qt" ON)
option(GUESSWORK_SOUND "Build the sound effects and the voice, if Qt Multimedia and Qt TextToSpeech are installed" ON)
option(GUESSWORK_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(GUESSWORK_FUZZ "Build the fuzzer of the readers, which needs Clang" OFF)
option(GUESSWORK_UNITY "Compile the files of each folder as one, which is much quicker" ON)
option(BUILD_TESTING "Build the tests" ON)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
include(GNUInstallDirs)
include(cmake/ccache.cmake)
include(cmake/libraries.cmake)
set(common_headers <algorithm> <filesystem> <functional> <map> <memory> <optional> <random> <span> <stop_token>
    <string> <variant> <vector> <tl/expected.hpp>) # Precompiled for every library.

# Warnings stop the build only with CMAKE_COMPILE_WARNING_AS_ERROR, which CI sets.
if(MSVC)
    add_compile_options(/W4 /utf-8)
else()
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
        -Wold-style-cast -Wnon-virtual-dtor -Woverloaded-virtual -Wimplicit-fallthrough)
    # Clang 19 blames every stable_sort for a deprecated call inside libstdc++ 12. GCC still reports ours.
    add_compile_options($<$<CXX_COMPILER_ID:Clang>:-Wno-deprecated-declarations>)
endif()

if(GUESSWORK_SANITIZE)
    add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer)
    add_compile_definitions(_GLIBCXX_ASSERTIONS)
    add_link_options(-fsanitize=address,undefined)
elseif(LINUX)
    # Every build is hardened, so that the programs in the package are the ones that were tested.
    add_compile_options(-fstack-protector-strong -fstack-clash-protection
        "$<$<CONFIG:Release,RelWithDebInfo,MinSizeRel>:-U_FORTIFY_SOURCE;-D_FORTIFY_SOURCE=3>")
    add_link_options(LINKER:-z,relro,-z,now)
endif()

if(LINUX) # Each library that is loaded slows the launch.
    add_link_options(LINKER:--as-needed)
    # So does each relocation. Packing them needs a recent linker and C library.
    include(CheckCXXSourceRuns)
    block()
        set(CMAKE_REQUIRED_LINK_OPTIONS LINKER:--fatal-warnings,-z,pack-relative-relocs)
        if(NOT CMAKE_CROSSCOMPILING)
            check_cxx_source_runs("int main() {}" CAN_PACK_RELOCATIONS)
        endif()
    endblock()
    add_link_options(LINKER:--gc-sections)
    if(CAN_PACK_RELOCATIONS)
        add_link_options(LINKER:-z,pack-relative-relocs)
    endif()
endif()

if(WIN32)
    enable_language(RC)
    set(CMAKE_INSTALL_BINDIR .)
    add_compile_definitions(NOMINMAX)
endif()

add_subdirectory(core)
# From -O2 on, GCC keeps values in the registers that its own copy of an inline function leaves alone. But MinGW's
# linker may take another file's copy, which overwrites them.
target_compile_options(guesswork_core PRIVATE $<$<AND:$<BOOL:${MINGW}>,$<CXX_COMPILER_ID:GNU>>:-fno-ipa-ra>)

# Outside core the time goes on Qt's own code or on input, so optimising harder would only slow the build.
if(NOT MSVC)
    add_compile_options($<$<CONFIG:Release>:-O1> $<$<BOOL:${GUESSWORK_SANITIZE}>:-O0>)
endif()
add_subdirectory(app/terminal)
add_subdirectory(app/console)

if(GUESSWORK_DESKTOP)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets PrintSupport LinguistTools)
    find_package(Qt6 QUIET OPTIONAL_COMPONENTS DBus Multimedia TextToSpeech)
    add_subdirectory(ui)
    add_subdirectory(app/desktop)
    add_subdirectory(app/workbook)
    if(GUESSWORK_SOUND AND TARGET Qt6::Multimedia AND NOT WIN32)
        add_subdirectory(app/sound)
    endif()
endif()

if(LINUX)
    add_subdirectory(packaging)
elseif(WIN32 AND GUESSWORK_DESKTOP)
    add_subdirectory(packaging/windows)
endif()

if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
