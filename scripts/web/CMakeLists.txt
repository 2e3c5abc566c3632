# Builds Fitlab's libraries for WebAssembly.
cmake_minimum_required(VERSION 3.25)
project(WebLibraries LANGUAGES NONE)
include(../cross/recipe.cmake)

set(flags "-Os -pthread -fwasm-exceptions")
set(configure emconfigure <SOURCE_DIR>/configure --host=none --prefix=${prefix} --disable-shared
    CFLAGS=${flags} CXXFLAGS=${flags})

set(unused
    # Modules
    network sql dbus xml testlib vulkan printer
    # Core
    pkg_config mimetype filesystemwatcher jalalicalendar islamiccivilcalendar hijricalendar permissions
    transposeproxymodel concatenatetablesproxymodel identityproxymodel system_zlib
    stack_protector stack_clash_protection trivial_auto_var_init_pattern libcpp_hardening
    # Gui
    jpeg gif ico imageformat_bmp imageformat_ppm imageformat_xbm movie textodfwriter textmarkdownwriter raster_64bit
    raster_fp sessionmanager systemtrayicon whatsthis filesystemmodel tuiotouch
    # Widgets
    graphicsview mdiarea dockwidget calendarwidget datetimeedit wizard colordialog fontdialog fontcombobox filedialog
    lcdnumber dial columnview commandlinkbutton splashscreen undoview datawidgetmapper errormessage keysequenceedit
    toolbox)
list(TRANSFORM unused REPLACE ".+" "-DFEATURE_\\0=OFF")
library(qtbase PATCH_COMMAND patch -p1 -i ${PROJECT_SOURCE_DIR}/qt.patch
    CMAKE_ARGS ${qt} ${unused} -DQT_QMAKE_TARGET_MKSPEC=wasm-emscripten -DINPUT_opengl=no -DFEATURE_thread=ON
        -DFEATURE_wasm_exceptions=ON -DFEATURE_wasm_simd128=ON -DFEATURE_sse2=OFF -DFEATURE_optimize_size=ON)

plain_library(zlib)
common_libraries(--disable-assembly)
ExternalProject_Add_StepDependencies(zip configure zlib)

# The service worker's decoder, a program of its own. Not every browser lends a page the one that it has.
library(brotli CONFIGURE_COMMAND true BUILD_IN_SOURCE ON INSTALL_COMMAND cp brotli.js ${prefix}
    BUILD_COMMAND sh -c "emcc -O2 -Ic/include c/common/*.c c/dec/*.c -o brotli.js -sSINGLE_FILE -sMODULARIZE \
        -sEXPORT_NAME=createBrotli -sENVIRONMENT=worker -sALLOW_MEMORY_GROWTH -sASSERTIONS \
        -sEXPORTED_FUNCTIONS=_malloc,_BrotliDecoderDecompress")
