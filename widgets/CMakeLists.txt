file(GLOB_RECURSE widget_sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(fitlab_widgets STATIC ${widget_sources})
set_target_properties(fitlab_widgets PROPERTIES AUTOMOC ON)
target_link_libraries(fitlab_widgets
    PUBLIC fitlab_core Qt6::Widgets Qt6::PrintSupport Imported::QCustomPlot
    PRIVATE Qt6::Concurrent Qt6::Svg Imported::Gif Imported::Qd Imported::QrCode)
target_precompile_headers(fitlab_widgets PRIVATE ${window_headers} <qcustomplot.h>)

file(GLOB look CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/icons/*.svg
    ${PROJECT_SOURCE_DIR}/resources/styles/*.qss)
qt_add_resources(fitlab_widgets look PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${look})

file(GLOB_RECURSE manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.md ${PROJECT_SOURCE_DIR}/docs/*.png)
qt_add_resources(fitlab_widgets manual PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${manual})
