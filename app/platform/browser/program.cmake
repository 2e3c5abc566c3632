# The program as fitlab.js and fitlab.wasm, which scripts/web/site/start.js loads.
add_executable(fitlab platform/browser/main.cpp)
target_link_libraries(fitlab_app PRIVATE Qt6::GuiPrivate Imported::Zip)
target_link_libraries(fitlab PRIVATE embind)
target_link_options(fitlab PRIVATE -sMODULARIZE -sEXPORT_NAME=createFitlab -sENVIRONMENT=web,worker
    -sEXPORTED_RUNTIME_METHODS=UTF16ToString,stringToUTF16,JSEvents,specialHTMLTargets,FS,callMain
    -sINITIAL_MEMORY=128MB -sMAXIMUM_MEMORY=2GB -Wno-pthreads-mem-growth
    # Beside the helpers of parallel loops, there is a thread each for the labs, files, recovery and an export's preview.
    -sPTHREAD_POOL_SIZE=navigator.hardwareConcurrency+3 -sPTHREAD_POOL_DELAY_LOAD
    # A host's Content-Security-Policy may forbid eval.
    -sDYNAMIC_EXECUTION=0)

# A page cannot read the system's fonts. Qt brings DejaVu Sans and its fixed-width form itself.
set(fonts Regular Italic Medium SemiBold Bold)
list(TRANSFORM fonts REPLACE ".+" "/usr/share/fonts/opentype/inter/Inter-\\0.otf")
qt_add_resources(fitlab typefaces PREFIX /typefaces BASE /usr/share/fonts/opentype/inter FILES ${fonts}
    OPTIONS -no-compress)
