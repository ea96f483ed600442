# add_source_library(TARGET FOLDER...) makes a static library of all sources below the folders, but main.cpp.
#
# With GUESSWORK_UNITY the files of each folder are compiled as one, so their headers are parsed only once.
# CMake's own unity files hold absolute paths, with which ccache could not share work between checkouts.
# A file with compile options of its own is compiled alone.
function(add_source_library target)
    list(TRANSFORM ARGN APPEND /*.cpp OUTPUT_VARIABLE source_patterns)
    list(TRANSFORM ARGN APPEND /*.h OUTPUT_VARIABLE header_patterns)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} ${source_patterns})
    file(GLOB_RECURSE headers CONFIGURE_DEPENDS ${header_patterns})
    list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
    add_library(${target} STATIC ${headers})
    set(groups "")
    foreach(source IN LISTS sources)
        get_source_file_property(own_options ${PROJECT_SOURCE_DIR}/${source} COMPILE_OPTIONS)
        if(GUESSWORK_UNITY AND NOT own_options)
            cmake_path(GET source PARENT_PATH folder)
            string(MAKE_C_IDENTIFIER ${folder} group)
            list(APPEND groups ${group})
            string(APPEND includes_${group} "#include \"${source}\"\n")
        else()
            target_sources(${target} PRIVATE ${PROJECT_SOURCE_DIR}/${source})
        endif()
    endforeach()
    list(REMOVE_DUPLICATES groups)
    foreach(group IN LISTS groups)
        file(CONFIGURE OUTPUT unity/${group}.cpp CONTENT "${includes_${group}}")
        target_sources(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/unity/${group}.cpp)
        set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/unity/${group}.cpp PROPERTIES SKIP_AUTOMOC ON)
    endforeach()
endfunction()

# embed_resources(TARGET FOLDER...) builds the data files of the folders into a target.
function(embed_resources target)
    set(files "")
    foreach(folder IN LISTS ARGN)
        file(GLOB found CONFIGURE_DEPENDS ${folder}/alphabets/*.json ${folder}/books/*.txt ${folder}/proofs/*.json
            ${folder}/forms/*.txt ${folder}/lists/*.json ${folder}/puzzles/*.txt ${folder}/rude/*.txt
            ${folder}/words/*.txt ${folder}/openings/*.json)
        list(APPEND files ${found})
    endforeach()
    set(script ${PROJECT_SOURCE_DIR}/cmake/embed.cmake)
    add_custom_command(OUTPUT ${target}_resources.cpp
        COMMAND ${CMAKE_COMMAND} "-DFILES=${files}" -DOUTPUT=${target}_resources.cpp -P ${script}
        DEPENDS ${script} ${files}
        VERBATIM)
    target_sources(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${target}_resources.cpp)
endfunction()
