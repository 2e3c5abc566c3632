# Builds Fitlab's libraries for Windows.
cmake_minimum_required(VERSION 3.25)
project(WindowsLibraries LANGUAGES NONE)
include(../cross/recipe.cmake)

set(configure <SOURCE_DIR>/configure --host=x86_64-w64-mingw32 --prefix=${prefix} --disable-shared
    CC=x86_64-w64-mingw32-gcc-posix "CXX=x86_64-w64-mingw32-g++-posix -fno-ipa-ra")

plain_library(icu)

# Qt's support for screen readers needs newer UI Automation headers than Debian 12's MinGW has.
fetch(mingw m/mingw-w64/mingw-w64_12.0.0.orig.tar.bz2 cc41898aac4b6e8dd5cffd7331b9d9515b912df4420a3a612b5ea2955bbeed2f)
# Debian removes the header that tabletevent needs, and stack_clash_protection crashes GCC 12.
set(unused network sql dbus vulkan pkg_config jpeg tabletevent stack_clash_protection direct2d1_1 xml system_zlib)
list(TRANSFORM unused REPLACE ".+" "-DFEATURE_\\0=OFF")
library(qtbase DEPENDS icu
    PATCH_COMMAND tar xf ${mingw} -C src/plugins/platforms/windows --strip-components=3
        --wildcards */mingw-w64-headers/include/uiautomation*.h
    CMAKE_ARGS ${qt} ${unused} -DFEATURE_icu=ON -DINPUT_opengl=no -DCMAKE_CXX_FLAGS=-DU_STATIC_IMPLEMENTATION)

common_libraries(--enable-fat)
