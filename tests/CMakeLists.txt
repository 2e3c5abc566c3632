find_package(Qt6 REQUIRED COMPONENTS Test)

# Each *_test.cpp is one Qt Test suite. They share a few executables, because linking is slow.
# They run offscreen, or under `launcher` if that is set.
function(add_suites target folder)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    add_executable(${target} ${sources} support/run_suites.cpp)
    set_target_properties(${target} PROPERTIES AUTOMOC ON)
    target_link_libraries(${target} PRIVATE Qt6::Test ${ARGN})
    target_compile_definitions(${target} PRIVATE FITLAB_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
    if(NOT MSVC)
        target_compile_options(${target} PRIVATE -O1)
    endif()
    list(FILTER sources INCLUDE REGEX "_test\\.cpp$")
    foreach(source ${sources})
        cmake_path(GET source STEM suite)
        add_test(NAME ${suite} COMMAND ${launcher} $<TARGET_FILE:${target}> ${suite})
        set_tests_properties(${suite} PROPERTIES TIMEOUT 900 ENVIRONMENT "QT_QPA_PLATFORM=offscreen;QTEST_DISABLE_STACK_DUMP=1")
    endforeach()
endfunction()

add_test(NAME folder_order_test COMMAND ${CMAKE_COMMAND} -P ${CMAKE_CURRENT_SOURCE_DIR}/folder_order.cmake)

add_suites(core_tests core fitlab_core Eigen3::Eigen Imported::Mpfr ZLIB::ZLIB)
# The system's interpreter is the one that has the distribution's scikit-learn.
find_program(FITLAB_PYTHON python3 HINTS /usr/bin DOC "A Python with scikit-learn, for the test of exported scripts")
target_compile_definitions(core_tests PRIVATE FITLAB_PYTHON="${FITLAB_PYTHON}")
target_precompile_headers(core_tests PRIVATE <Eigen/Core> <QTest> <functional> <random> <variant>)

add_suites(window_tests app fitlab_app Qt6::Svg Eigen3::Eigen Imported::Mpfr Imported::Gif)
target_precompile_headers(window_tests PRIVATE ${window_headers} <QTest> <qcustomplot.h>)
target_compile_definitions(window_tests PRIVATE FITLAB_PROGRAM="$<TARGET_FILE:fitlab>")
add_dependencies(window_tests fitlab)

# "long" is a made-up language that is 40% longer than English.
set_property(TEST long_language_test APPEND PROPERTY ENVIRONMENT FITLAB_TEST_LANGUAGE=long)
set_property(TEST spanish_window_test APPEND PROPERTY ENVIRONMENT FITLAB_TEST_LANGUAGE=es_ES)
foreach(language es long)
    add_test(NAME layout_${language}_test COMMAND window_tests layout_test everyDemonstrationCanBeRead
        everyStepOfEveryLessonCanBeRead everyLabHasItsPlotAndItsSliderInView:light everyDialogCanBeRead)
    set_tests_properties(layout_${language}_test PROPERTIES TIMEOUT 900
        ENVIRONMENT "QT_QPA_PLATFORM=offscreen;FITLAB_TEST_LANGUAGE=${language}")
endforeach()

if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    set(on_x xvfb-run --auto-servernum "--server-args=-screen 0 1600x1000x24" env QT_QPA_PLATFORM=xcb NO_AT_BRIDGE=1
        LC_ALL=C.UTF-8 GSETTINGS_BACKEND=memory XDG_CONFIG_HOME=${CMAKE_CURRENT_BINARY_DIR}/desktop
        XDG_DATA_HOME=${CMAKE_CURRENT_BINARY_DIR}/desktop)
    set(launcher ${on_x} QT_QPA_PLATFORMTHEME=none)
    add_suites(desktop_tests desktop fitlab_app)
    add_test(NAME gtk_file_dialogs_test
        COMMAND ${on_x} QT_QPA_PLATFORMTHEME=gtk3 $<TARGET_FILE:desktop_tests> popups_test fileDialogs)
    add_test(NAME screen_reader_test
        WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/screen_reader
        COMMAND ${launcher} ./in_session.sh ${FITLAB_PYTHON} -B first_lesson_test.py $<TARGET_FILE:fitlab>)
    # Two searches for a free display could find the same one.
    set_tests_properties(popups_test gtk_file_dialogs_test screen_reader_test
        PROPERTIES TIMEOUT 900 RESOURCE_LOCK display)
endif()

add_executable(frame_benchmark benchmarks/frame_benchmark.cpp)
target_link_libraries(frame_benchmark PRIVATE fitlab_app Qt6::Test)

add_executable(responsiveness_benchmark benchmarks/responsiveness_benchmark.cpp)
target_link_libraries(responsiveness_benchmark PRIVATE fitlab_app Qt6::Test)

add_executable(scene_benchmark benchmarks/scene_benchmark.cpp)
target_link_libraries(scene_benchmark PRIVATE fitlab_core)

add_executable(verdict_benchmark benchmarks/verdict_benchmark.cpp)
target_link_libraries(verdict_benchmark PRIVATE fitlab_core)

add_executable(marking_benchmark benchmarks/marking_benchmark.cpp)
target_link_libraries(marking_benchmark PRIVATE fitlab_core)

# The suites that ThreadSanitizer can judge. It cannot see the locks inside Qt's libraries, so they use no window.
add_executable(thread_tests EXCLUDE_FROM_ALL app/scheduler_test.cpp core/support/parallel_test.cpp
    core/labs/resampling_demos_test.cpp support/run_suites.cpp ../app/window/scheduler.cpp ../app/window/scheduler.h)
set_target_properties(thread_tests PROPERTIES AUTOMOC ON)
target_link_libraries(thread_tests PRIVATE fitlab_core Qt6::Test Eigen3::Eigen)

if(FITLAB_FUZZERS)
    # A copy of the readers that reports coverage. It is linked before the core, whose own copy then goes unused.
    set(core ${PROJECT_SOURCE_DIR}/core)
    file(GLOB readers ${core}/formats/tables/*.cpp ${core}/formats/workbooks/*.cpp ${core}/formats/*_file.cpp
        ${core}/formats/link_*.cpp ${core}/formats/files.cpp ${core}/formats/table_json.cpp ${core}/lessons/claim.cpp
        ${core}/numerics/formula.cpp ${core}/scene/parameter.cpp ${core}/scene/rules.cpp)
    add_library(covered_readers OBJECT ${readers})
    target_compile_options(covered_readers PRIVATE -fsanitize=fuzzer-no-link)
    target_link_libraries(covered_readers PUBLIC fitlab_core Eigen3::Eigen ZLIB::ZLIB
        PRIVATE Imported::MuParser Imported::Zip Imported::Uchardet)
    foreach(reader table scene link formula)
        add_executable(${reader}_fuzzer fuzz/${reader}_fuzzer.cpp)
        target_link_libraries(${reader}_fuzzer PRIVATE covered_readers)
        target_link_options(${reader}_fuzzer PRIVATE -fsanitize=fuzzer)
    endforeach()
endif()
