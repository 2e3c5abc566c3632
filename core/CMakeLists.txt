# No widgets and no QCustomPlot: the core links Qt Core alone.
file(GLOB_RECURSE core_sources CONFIGURE_DEPENDS *.cpp)
list(FILTER core_sources EXCLUDE REGEX ${other_platform})
add_library(fitlab_core STATIC ${core_sources})
if(MINGW)
    # Nothing refers to it, so the linker would not take it from the library.
    target_sources(fitlab_core INTERFACE ${CMAKE_CURRENT_SOURCE_DIR}/support/mingw_thread_locals.cpp)
endif()
target_include_directories(fitlab_core PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(fitlab_core
    PUBLIC Qt6::Core
    PRIVATE Threads::Threads Eigen3::Eigen Imported::MuParser Imported::Mpfr Imported::Qd Imported::Csv Imported::Zip
        Imported::Uchardet ZLIB::ZLIB)
target_include_directories(fitlab_core SYSTEM PUBLIC ${BoostMath_INCLUDE_DIR})
# With them, muParser's header would expect a library built for wide strings.
qt_disable_unicode_defines(fitlab_core)
target_precompile_headers(fitlab_core PRIVATE
    <Eigen/Core> <QCoreApplication> <QJsonObject> <QRectF> <QStringList> <functional> <random> <span> <variant>)

file(GLOB content CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/demos/* ${PROJECT_SOURCE_DIR}/resources/lessons/*
    ${PROJECT_SOURCE_DIR}/resources/tables/* ${PROJECT_SOURCE_DIR}/resources/links/*)
qt_add_resources(fitlab_core content PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${content})
include(${PROJECT_SOURCE_DIR}/resources/translations/translations.cmake)

target_compile_options(fitlab_core PRIVATE $<$<NOT:$<BOOL:${MSVC}>>:-fopenmp-simd>)
# Vectorized in every kind of build. Nothing reads the floating-point flags, so a choice between numbers needs no branch.
set_source_files_properties(numerics/linalg/kernels.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON
    COMPILE_OPTIONS "$<$<NOT:$<BOOL:${MSVC}>>:-O3;-fno-trapping-math>")
