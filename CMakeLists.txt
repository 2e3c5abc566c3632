cmake_minimum_required(VERSION 3.22)
project(Fitlab VERSION 0.2.0 DESCRIPTION "See how linear models fit, overfit and are cured" LANGUAGES CXX)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
option(FITLAB_WARNINGS_AS_ERRORS "Treat compiler warnings as errors" OFF)
option(BUILD_TESTING "Build the tests and benchmarks" ON)
set(FITLAB_SANITIZERS "" CACHE STRING "What to pass to -fsanitize, such as address,undefined or thread")
option(FITLAB_FUZZERS "Build the fuzzers of the readers; needs Clang" OFF)
# Sources that are compiled together instantiate Eigen's and Qt's templates once, which shortens a first build.
option(CMAKE_UNITY_BUILD "Compile sources in batches; switch off for quick rebuilds" ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 24)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_OPTIMIZE_DEPENDENCIES ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
# Qt's imported targets need this on some platforms, and a precompiled header is shared only between equal flags.
if(NOT EMSCRIPTEN)
    set(CMAKE_POSITION_INDEPENDENT_CODE ON)
endif()
# A QCustomPlot that was built with an older Qt must keep its own copies of Qt's templates.
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)

include(scripts/libraries.cmake)

if(MSVC)
    add_compile_options(/utf-8 /bigobj)
    add_compile_definitions(NOMINMAX)
else()
    # Double-double arithmetic, and equal results on every machine, need each operation rounded on its own.
    add_compile_options(-ffp-contract=off -Wall -Wextra -Wpedantic -Wshadow)
    if(MINGW)
        add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-Wa,-mbig-obj>)
        # As much stack as Linux gives each thread.
        add_link_options(-Wl,--stack,8388608)
    endif()
    if(FITLAB_WARNINGS_AS_ERRORS)
        add_compile_options(-Werror)
    endif()
endif()

if(FITLAB_SANITIZERS)
    add_compile_options(-fsanitize=${FITLAB_SANITIZERS} -fno-sanitize-recover=all -fno-omit-frame-pointer)
    add_link_options(-fsanitize=${FITLAB_SANITIZERS})
endif()

set(window_headers <QApplication> <QBoxLayout> <QLabel> <QMainWindow> <QMenu> <QMouseEvent> <QPainter> <QPushButton>
    <QTimer> <functional> <variant>)

# A folder named "desktop" or "browser" holds sources for that platform alone.
if(EMSCRIPTEN)
    set(other_platform "/desktop/[^/]*$")
else()
    set(other_platform "/browser/[^/]*$")
endif()

add_subdirectory(core)
add_subdirectory(widgets)
add_subdirectory(app)
if(NOT EMSCRIPTEN)
    add_subdirectory(resources/desktop)
endif()

if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
