# Holds the layers apart: app -> ui -> core, with no Qt in core or the console, and no secret in ui.
function(forbid folder pattern reason)
    file(GLOB_RECURSE files ${ROOT}/${folder}/*.h ${ROOT}/${folder}/*.cpp)
    if(NOT files)
        message(SEND_ERROR "${folder} has no sources")
    endif()
    list(FILTER files EXCLUDE REGEX "^${ROOT}/${ARGV3}/")
    foreach(file IN LISTS files)
        file(STRINGS ${file} lines REGEX "^#include ${pattern}")
        if(lines)
            message(SEND_ERROR "${file}: ${lines}: ${reason}")
        endif()
    endforeach()
endfunction()

forbid(core "(<Q|\"ui/|\"app/)" "core knows neither Qt nor the layers above it")
forbid(core "<unicode/" "only core/text uses ICU" core/text)
forbid(app/console "(<Q|\"ui/)" "the console program has no Qt")
forbid(ui "\"app/" "ui does not know the controllers")
forbid(ui "\"core/([a-z]+/[a-z_]*round.h|play/[a-z]+/)" "widgets get views, never games")

# Within a layer, each folder may include only itself and those before it.
function(check_ladder layer)
    set(rungs ${ARGN})
    list(TRANSFORM rungs PREPEND ${layer}/)
    list(PREPEND rungs ${layer})
    file(GLOB_RECURSE files RELATIVE ${ROOT} ${ROOT}/${layer}/*.h ${ROOT}/${layer}/*.cpp)
    foreach(file IN LISTS files)
        cmake_path(GET file PARENT_PATH folder)
        list(FIND rungs ${folder} rung)
        if(rung EQUAL -1)
            message(SEND_ERROR "${folder} has no place on the ladder of tests/layers.cmake")
            continue()
        endif()
        file(STRINGS ${ROOT}/${file} lines REGEX "^#include \"${layer}/")
        foreach(line IN LISTS lines)
            string(REGEX REPLACE "^#include \"([^\"]*)/[^/\"]*\".*" "\\1" used "${line}")
            list(FIND rungs ${used} used_rung)
            if(used_rung GREATER rung)
                message(SEND_ERROR "${file}: ${line}: ${used} comes after ${folder} on the ladder")
            endif()
        endforeach()
    endforeach()
endfunction()

check_ladder(core text hangman memo
    words words/reading/tables words/reading/text words/reading/office words/reading
    solver/search solver solver/puzzle solver/words words/tasks proof
    play play/games play/board play/activities records sheets
    formats formats/game_code formats/saves formats/homework formats/records)
check_ladder(ui theme painting widgets actions pegs guide scenery trail/lands board hangman memo/parts memo/coach memo
    puzzles trail match statistics words paper homework web classroom window)
check_ladder(app terminal console sound workbook storage
    desktop/options desktop/play desktop/appearance desktop/sound desktop/words desktop/worksheets desktop/homework
    desktop/marks desktop/classroom desktop)

if(LIBRARIES MATCHES "Qt")
    message(SEND_ERROR "core or the console links Qt: ${LIBRARIES}")
endif()
