find_package(hwy 1 REQUIRED)
find_package(ICU REQUIRED COMPONENTS uc i18n)
find_package(nlohmann_json 3 REQUIRED)
find_package(pugixml REQUIRED)
find_package(TBB REQUIRED)
find_package(tl-expected REQUIRED)
find_path(CSV_INCLUDE_DIR csv.h REQUIRED)
find_library(CSV_LIBRARY csv REQUIRED)

set(resource_root ${PROJECT_SOURCE_DIR}/resources)
file(GLOB data_files CONFIGURE_DEPENDS RELATIVE ${resource_root}
    ${resource_root}/alphabets/*.json ${resource_root}/books/*.txt ${resource_root}/words/*.txt)
list(TRANSFORM data_files PREPEND ${resource_root}/ OUTPUT_VARIABLE data_paths)
add_custom_command(OUTPUT resources.cpp
    COMMAND ${CMAKE_COMMAND} -DROOT=${resource_root} "-DFILES=${data_files}" -DOUTPUT=resources.cpp
        -P ${CMAKE_CURRENT_SOURCE_DIR}/embed.cmake
    DEPENDS embed.cmake ${data_paths}
    VERBATIM)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(guesswork_core STATIC ${sources} ${CMAKE_CURRENT_BINARY_DIR}/resources.cpp)
target_include_directories(guesswork_core PUBLIC ${PROJECT_SOURCE_DIR})
target_include_directories(guesswork_core SYSTEM PRIVATE ${CSV_INCLUDE_DIR})
target_link_libraries(guesswork_core
    PUBLIC tl::expected
    PRIVATE hwy::hwy TBB::tbb ICU::uc ICU::i18n nlohmann_json::nlohmann_json pugixml::pugixml ${CSV_LIBRARY})

# GCC 12 miscompiles the kernel's scalar fallback when it packs four pegs into one register.
set_source_files_properties(solver/search/kernel.cpp PROPERTIES
    COMPILE_OPTIONS $<$<CXX_COMPILER_ID:GNU>:-fno-tree-slp-vectorize>)
