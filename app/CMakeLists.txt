# Everything but main() is a library, so that the tests drive the very same window.
file(GLOB_RECURSE app_sources CONFIGURE_DEPENDS *.cpp *.h)
list(FILTER app_sources EXCLUDE REGEX "/main\\.cpp$|${other_platform}")
add_library(fitlab_app STATIC ${app_sources})
set_target_properties(fitlab_app PROPERTIES AUTOMOC ON)
target_link_libraries(fitlab_app PUBLIC fitlab_widgets)
target_precompile_headers(fitlab_app PRIVATE ${window_headers})
# The macros of windows.h must reach no other source.
set_source_files_properties(platform/desktop/start.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# Git's log of the head changes with every commit, and then this runs again.
set(version ${PROJECT_VERSION})
if(EXISTS ${PROJECT_SOURCE_DIR}/.git)
    execute_process(COMMAND git rev-parse --path-format=absolute --git-path logs/HEAD --short HEAD
        WORKING_DIRECTORY ${PROJECT_SOURCE_DIR} OUTPUT_VARIABLE answer)
    if(answer MATCHES "(.+)\n(.+)\n")
        string(APPEND version " (commit ${CMAKE_MATCH_2})")
        set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${CMAKE_MATCH_1})
    endif()
endif()

if(EMSCRIPTEN)
    include(platform/browser/program.cmake)
else()
    add_executable(fitlab WIN32 main.cpp)
endif()
target_link_libraries(fitlab PRIVATE fitlab_app)
target_compile_definitions(fitlab PRIVATE "FITLAB_VERSION=\"${version}\"")
