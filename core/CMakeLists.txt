find_package(hwy 1 REQUIRED)
find_package(ICU REQUIRED COMPONENTS i18n uc)
find_package(nlohmann_json 3 REQUIRED)
find_package(pugixml REQUIRED)
find_package(TBB REQUIRED)
find_package(tl-expected REQUIRED)

# GCC 12 miscompiles the kernel's scalar fallback when it packs four pegs into one register.
# A precompiled header would bring its own options back.
set_source_files_properties(solver/search/kernel.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON
    COMPILE_OPTIONS $<$<CXX_COMPILER_ID:GNU>:-fno-tree-slp-vectorize>)

add_source_library(guesswork_core ${CMAKE_CURRENT_SOURCE_DIR})
embed_resources(guesswork_core ${PROJECT_SOURCE_DIR}/resources)
target_include_directories(guesswork_core PUBLIC ${PROJECT_SOURCE_DIR})
foreach(library csv gumbo hunspell md4c minizip) # These have no CMake package that works everywhere.
    find_path(${library}_INCLUDE_DIR NAMES ${library}.h ${library}/unzip.h PATH_SUFFIXES ${library} REQUIRED)
    find_library(${library}_LIBRARY NAMES ${library} ${library}-1.7 REQUIRED) # Hunspell may bear its version.
    target_include_directories(guesswork_core SYSTEM PRIVATE ${${library}_INCLUDE_DIR})
    target_link_libraries(guesswork_core PRIVATE ${${library}_LIBRARY})
endforeach()
# The static library, since each shared one slows the launch.
find_path(mimetic_INCLUDE_DIR mimetic/mimeentity.h REQUIRED)
find_library(mimetic_LIBRARY libmimetic.a REQUIRED)
target_include_directories(guesswork_core SYSTEM PRIVATE ${mimetic_INCLUDE_DIR})
target_link_libraries(guesswork_core PRIVATE ${mimetic_LIBRARY})
target_link_libraries(guesswork_core
    PUBLIC tl::expected
    PRIVATE hwy::hwy TBB::tbb ICU::i18n ICU::uc nlohmann_json::nlohmann_json pugixml::pugixml)
if(WIN32) # There minizip is a static library, which leaves its own needs to whoever links it.
    find_package(ZLIB REQUIRED)
    target_link_libraries(guesswork_core PRIVATE ZLIB::ZLIB)
endif()
target_precompile_headers(guesswork_core PRIVATE ${common_headers})

if(GUESSWORK_FUZZ) # From here, where the libraries that were found are known.
    add_subdirectory(${PROJECT_SOURCE_DIR}/tests/fuzz fuzz)
endif()
