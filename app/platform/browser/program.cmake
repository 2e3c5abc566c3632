# The program as fitlab.js and fitlab.wasm, which scripts/web/site/start.js loads.
qt_add_executable(fitlab platform/browser/main.cpp)
target_link_libraries(fitlab_app PRIVATE Qt6::GuiPrivate Imported::Zip)
qt_import_plugins(fitlab INCLUDE_BY_TYPE imageformats Qt6::QSvgPlugin)

# Beside the helpers of parallel loops, there is a thread each for the labs, files, recovery and the export's preview.
set_target_properties(fitlab PROPERTIES QT_WASM_EXPORT_NAME createFitlab QT_WASM_MAXIMUM_MEMORY 2GB
    QT_WASM_INITIAL_MEMORY 128MB QT_WASM_PTHREAD_POOL_SIZE navigator.hardwareConcurrency+3)
target_link_options(fitlab PRIVATE -sENVIRONMENT=web,worker -sPTHREAD_POOL_DELAY_LOAD -sDYNAMIC_EXECUTION=0
    -Wno-pthreads-mem-growth)

# A page cannot read the system's fonts. Qt brings DejaVu Sans and its fixed-width form itself.
set(fonts Regular Italic Medium SemiBold Bold)
list(TRANSFORM fonts REPLACE ".+" "/usr/share/fonts/opentype/inter/Inter-\\0.otf")
qt_add_resources(fitlab typefaces PREFIX /typefaces BASE /usr/share/fonts/opentype/inter FILES ${fonts}
    OPTIONS -no-compress)
