# Builds Fitlab's libraries for Windows, as static ones, from Debian's source packages. scripts/package runs it with
# MIRROR, DOWNLOADS, QT_HOST_PATH and JOBS.
cmake_minimum_required(VERSION 3.25)
project(WindowsLibraries LANGUAGES NONE)
include(ExternalProject)

set(prefix ${CMAKE_INSTALL_PREFIX})
set(cross -DCMAKE_TOOLCHAIN_FILE=${PROJECT_SOURCE_DIR}/toolchain.cmake -DCMAKE_FIND_ROOT_PATH=${prefix}
    -DCMAKE_INSTALL_PREFIX=${prefix} -DCMAKE_BUILD_TYPE=Release -DBUILD_SHARED_LIBS=OFF)
set(qt ${cross} -DQT_HOST_PATH=${QT_HOST_PATH} -DQT_UNITY_BUILD=ON -DQT_GENERATE_SBOM=OFF)
set(configure <SOURCE_DIR>/configure --host=x86_64-w64-mingw32 --prefix=${prefix} --disable-shared
    CC=x86_64-w64-mingw32-gcc-posix "CXX=x86_64-w64-mingw32-g++-posix -fno-ipa-ra")

# `file` is a path in Debian's pool. The licences go with the library.
function(library name file sha256 licences)
    ExternalProject_Add(${name} URL ${MIRROR}/pool/main/${file} URL_HASH SHA256=${sha256} DOWNLOAD_DIR ${DOWNLOADS}
        DOWNLOAD_EXTRACT_TIMESTAMP ON DOWNLOAD_NO_PROGRESS ON
        LOG_CONFIGURE ON LOG_BUILD ON LOG_INSTALL ON LOG_MERGED_STDOUTERR ON LOG_OUTPUT_ON_FAILURE ON ${ARGN})
    ExternalProject_Add_Step(${name} licence DEPENDEES install WORKING_DIRECTORY <SOURCE_DIR>
        COMMAND mkdir -p ${prefix}/licences/${name} COMMAND cp -r ${licences} ${prefix}/licences/${name})
    file(APPEND ${prefix}/licences/SOURCES.txt "${name}: pool/main/${file}\n")
endfunction()
file(WRITE ${prefix}/licences/SOURCES.txt "The libraries in fitlab.exe, and where any Debian mirror has their source.\n")

# For a library whose own build cannot make a static one for Windows. See plain-library/CMakeLists.txt.
function(plain_library name file sha256 licences)
    library(${name} ${file} ${sha256} "${licences}" ${ARGN} CONFIGURE_COMMAND ${CMAKE_COMMAND} -G Ninja
        -S ${PROJECT_SOURCE_DIR}/plain-library ${cross} -DQT_HOST_PATH=${QT_HOST_PATH} -DNAME=${name} -DFROM=<SOURCE_DIR>
        BUILD_COMMAND ninja -j${JOBS} INSTALL_COMMAND ninja install)
endfunction()

plain_library(icu i/icu/icu_72.1.orig.tar.gz a2d2d38217092a7ed56635e34467f92f976b370e20182ad325edea6681a71d68 LICENSE)

# Downloads one more file from Debian's pool, and names it in `variable`.
function(fetch variable file sha256)
    cmake_path(GET file FILENAME name)
    file(DOWNLOAD ${MIRROR}/pool/main/${file} ${DOWNLOADS}/${name} EXPECTED_HASH SHA256=${sha256})
    set(${variable} ${DOWNLOADS}/${name} PARENT_SCOPE)
endfunction()

# Qt's support for screen readers needs newer UI Automation headers than Debian 12's MinGW has.
fetch(mingw m/mingw-w64/mingw-w64_12.0.0.orig.tar.bz2 cc41898aac4b6e8dd5cffd7331b9d9515b912df4420a3a612b5ea2955bbeed2f)
# Debian removes the header that tabletevent needs, and stack_clash_protection crashes GCC 12.
set(unused network sql dbus vulkan pkg_config jpeg tabletevent stack_clash_protection direct2d1_1 xml system_zlib)
list(TRANSFORM unused REPLACE ".+" "-DFEATURE_\\0=OFF")
library(qtbase q/qt6-base/qt6-base_6.8.2+dfsg.orig.tar.xz
    e0dddfea4dabb8ae4ad9224d674bef21cd101a6a5126fe988e3af69b251260b8 LICENSES DEPENDS icu
    PATCH_COMMAND tar xf ${mingw} -C src/plugins/platforms/windows --strip-components=3
        --wildcards */mingw-w64-headers/include/uiautomation*.h
    CMAKE_ARGS ${qt} ${unused} -DFEATURE_icu=ON -DINPUT_opengl=no -DCMAKE_CXX_FLAGS=-DU_STATIC_IMPLEMENTATION)
library(qtsvg q/qt6-svg/qt6-svg_6.8.2.orig.tar.xz
    aa2579f21ca66d19cbcf31d87e9067e07932635d36869c8239d4decd0a9dc1fa LICENSES DEPENDS qtbase CMAKE_ARGS ${qt})

# Debian's patch is what makes QCustomPlot 2.1.0 compile with Qt 6.
fetch(patches q/qcustomplot/qcustomplot_2.1.0+dfsg1-3.1.debian.tar.xz
    d176bc930aae1f5e3152fa55a6488c21791db4efc0fcc243998aedee1338ce4c)
plain_library(qcustomplot q/qcustomplot/qcustomplot_2.1.0+dfsg1.orig.tar.gz
    b633167e3d4352ea5aa66bb7d51f7db43b82558cdab9231823ae8af338ab22d4 GPL.txt DEPENDS qtbase
    PATCH_COMMAND tar xf ${patches} COMMAND patch -p1 -i debian/patches/02_fix_header_build.patch)

# Debian removes the manual, which the configure script still looks for.
library(gmp g/gmp/gmp_6.3.0+dfsg.orig.tar.xz bd2966e6d277f79328e894a5a9f3ba3fbf2ed2be81def5f48623e30c23fb1572
    COPYING.LESSERv3 PATCH_COMMAND mkdir -p doc COMMAND sh -c "echo 'all install:' > doc/Makefile.in"
    CONFIGURE_COMMAND ${configure} --enable-fat CC_FOR_BUILD=gcc BUILD_COMMAND make -j${JOBS})
library(mpfr m/mpfr4/mpfr4_4.2.2.orig.tar.xz b67ba0383ef7e8a8563734e2e889ef5ec3c3b898a01d00fa0a6869ad81c6ce01
    COPYING.LESSER DEPENDS gmp CONFIGURE_COMMAND ${configure} --with-gmp=${prefix} --enable-thread-safe
    BUILD_COMMAND make -j${JOBS})
library(qd q/qd/qd_2.3.23+dfsg.1.orig.tar.xz 973a6b5cfdb629d6815daedc5087779a33e53af3c347fcd3b3d225759e285c06 COPYING
    CONFIGURE_COMMAND ${configure} --disable-fortran --enable-fma=no BUILD_COMMAND make -j${JOBS} -C src
    INSTALL_COMMAND make -C src install COMMAND make -C include install)
library(muparser m/muparser/muparser_2.3.4.orig.tar.gz b9aca98eabeb34458d272ff8f2dd3df7fbd61b4b612c49eb6dcc9468109aac88
    LICENSE CMAKE_ARGS ${cross} -DENABLE_OPENMP=OFF -DENABLE_SAMPLES=OFF -DBUILD_TESTING=OFF)
plain_library(csv libc/libcsv/libcsv_3.0.3+dfsg.orig.tar.gz
    06fddfaca720a4be7603bad63eb1833bca5b6c5a69b42b1c518a02cda2a73aef COPYING.LESSER)
plain_library(gif g/giflib/giflib_5.2.2.orig.tar.gz be7ffbd057cadebe2aa144542fd90c6838c6a083b5e8a9048b8ee3b66b29d5fb
    COPYING)
set(unused ENABLE_WINDOWS_CRYPTO ENABLE_BZIP2 ENABLE_LZMA ENABLE_ZSTD ENABLE_OPENSSL ENABLE_GNUTLS ENABLE_MBEDTLS
    BUILD_TOOLS BUILD_REGRESS BUILD_OSSFUZZ BUILD_EXAMPLES BUILD_DOC)
list(TRANSFORM unused REPLACE ".+" "-D\\0=OFF")
library(zip libz/libzip/libzip_1.11.3.orig.tar.xz 9509d878ba788271c8b5abca9cfde1720f075335686237b7e9a9e7210fe67c1b
    LICENSE CMAKE_ARGS ${cross} ${unused} -DZLIB_USE_STATIC_LIBS=ON)
library(uchardet u/uchardet/uchardet_0.0.7.orig.tar.xz 3fc79408ae1d84b406922fa9319ce005631c95ca0f34b205fad867e8b30e45b1
    COPYING CMAKE_ARGS ${cross} -DBUILD_BINARY=OFF
    BUILD_COMMAND ninja -j${JOBS} libuchardet INSTALL_COMMAND ${CMAKE_COMMAND} --install .)

# These are headers alone, so the copies that Debian has installed serve.
foreach(path include/boost include/eigen3 include/mpreal.h share/eigen3)
    cmake_path(GET path PARENT_PATH folder)
    file(COPY /usr/${path} DESTINATION ${prefix}/${folder})
endforeach()
