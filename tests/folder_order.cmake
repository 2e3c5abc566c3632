# Fails if a file includes a header from a folder that comes after its own. Run with cmake -P.
cmake_minimum_required(VERSION 3.22)
set(order core/support core/numerics core/models core/data core/resampling core/diagnosis core/scene core/figure
    core/plots core/labs core/lessons core/formats widgets app)

cmake_path(GET CMAKE_CURRENT_LIST_DIR PARENT_PATH root)
file(GLOB_RECURSE sources RELATIVE ${root} ${root}/core/*.h ${root}/core/*.cpp ${root}/widgets/*.h ${root}/widgets/*.cpp)

function(rank_of path result)
    string(REGEX MATCH "^(core/[^/]+|[^/]+)" folder ${path})
    list(FIND order ${folder} rank)
    if(rank EQUAL -1)
        message(SEND_ERROR "${folder} has no place in the order of folders.")
    endif()
    set(${result} ${rank} PARENT_SCOPE)
endfunction()

foreach(source ${sources})
    rank_of(${source} own_rank)
    file(STRINGS ${root}/${source} includes REGEX "^#include \".+/")
    foreach(line ${includes})
        string(REGEX REPLACE "^#include \"([^\"]+)\".*" "\\1" header ${line})
        rank_of(${header} header_rank)
        if(header_rank GREATER own_rank)
            message(SEND_ERROR "${source} includes ${header}, whose folder comes later.")
        endif()
    endforeach()
endforeach()
