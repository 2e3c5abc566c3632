# Everything but main() is a library, so that the tests drive the very same window.
file(GLOB_RECURSE app_sources CONFIGURE_DEPENDS *.cpp *.h)
list(FILTER app_sources EXCLUDE REGEX "/main\\.cpp$")
add_library(fitlab_app STATIC ${app_sources})
set_target_properties(fitlab_app PROPERTIES AUTOMOC ON)
target_link_libraries(fitlab_app PUBLIC fitlab_widgets)
target_precompile_headers(fitlab_app PRIVATE ${window_headers})

add_executable(fitlab main.cpp)
target_link_libraries(fitlab PRIVATE fitlab_app)
target_compile_definitions(fitlab PRIVATE FITLAB_VERSION="${PROJECT_VERSION}")
