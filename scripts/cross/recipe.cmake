# What the recipes for Windows and the web share. They build Fitlab's libraries, as static ones, from Debian's source
# packages. scripts/package runs them with MIRROR, DOWNLOADS and QT_HOST_PATH.
include(ExternalProject)

set(prefix ${CMAKE_INSTALL_PREFIX})
set(cross -DCMAKE_TOOLCHAIN_FILE=${PROJECT_SOURCE_DIR}/toolchain.cmake -DCMAKE_FIND_ROOT_PATH=${prefix}
    -DCMAKE_INSTALL_PREFIX=${prefix} -DCMAKE_BUILD_TYPE=Release -DBUILD_SHARED_LIBS=OFF)
set(qt ${cross} -DQT_HOST_PATH=${QT_HOST_PATH} -DQT_UNITY_BUILD=ON -DQT_GENERATE_SBOM=OFF)

# Each is a path in Debian's pool, its SHA-256, and the file or folder of its licence.
set(brotli_source b/brotli/brotli_1.0.9.orig.tar.gz
    f9e8d81d0405ba66d181529af42a3354f838c939095ff99930da6aa9cdf6fe46 LICENSE)
set(csv_source libc/libcsv/libcsv_3.0.3+dfsg.orig.tar.gz
    06fddfaca720a4be7603bad63eb1833bca5b6c5a69b42b1c518a02cda2a73aef COPYING.LESSER)
set(gif_source g/giflib/giflib_5.2.2.orig.tar.gz
    be7ffbd057cadebe2aa144542fd90c6838c6a083b5e8a9048b8ee3b66b29d5fb COPYING)
set(gmp_source g/gmp/gmp_6.3.0+dfsg.orig.tar.xz
    bd2966e6d277f79328e894a5a9f3ba3fbf2ed2be81def5f48623e30c23fb1572 COPYING.LESSERv3)
set(icu_source i/icu/icu_72.1.orig.tar.gz a2d2d38217092a7ed56635e34467f92f976b370e20182ad325edea6681a71d68 LICENSE)
set(mpfr_source m/mpfr4/mpfr4_4.2.2.orig.tar.xz
    b67ba0383ef7e8a8563734e2e889ef5ec3c3b898a01d00fa0a6869ad81c6ce01 COPYING.LESSER)
set(muparser_source m/muparser/muparser_2.3.4.orig.tar.gz
    b9aca98eabeb34458d272ff8f2dd3df7fbd61b4b612c49eb6dcc9468109aac88 LICENSE)
set(qcustomplot_source q/qcustomplot/qcustomplot_2.1.0+dfsg1.orig.tar.gz
    b633167e3d4352ea5aa66bb7d51f7db43b82558cdab9231823ae8af338ab22d4 GPL.txt)
set(qd_source q/qd/qd_2.3.23+dfsg.1.orig.tar.xz
    973a6b5cfdb629d6815daedc5087779a33e53af3c347fcd3b3d225759e285c06 COPYING)
set(qrcodegen_source q/qr-code-generator/qr-code-generator_1.8.0.orig.tar.gz
    2ec0a4d33d6f521c942eeaf473d42d5fe139abcfa57d2beffe10c5cf7d34ae60 Readme.markdown)
set(qtbase_source q/qt6-base/qt6-base_6.8.2+dfsg.orig.tar.xz
    e0dddfea4dabb8ae4ad9224d674bef21cd101a6a5126fe988e3af69b251260b8 LICENSES)
set(qtsvg_source q/qt6-svg/qt6-svg_6.8.2.orig.tar.xz
    aa2579f21ca66d19cbcf31d87e9067e07932635d36869c8239d4decd0a9dc1fa LICENSES)
set(uchardet_source u/uchardet/uchardet_0.0.7.orig.tar.xz
    3fc79408ae1d84b406922fa9319ce005631c95ca0f34b205fad867e8b30e45b1 COPYING)
set(zip_source libz/libzip/libzip_1.11.3.orig.tar.xz
    9509d878ba788271c8b5abca9cfde1720f075335686237b7e9a9e7210fe67c1b LICENSE)
set(zlib_source z/zlib/zlib_1.2.13.dfsg.orig.tar.bz2
    71feb7947e3c00ef125f83b79a4e529bde31171e5babe48b391f06758d1ab0a1 LICENSE)

# The other arguments are those of ExternalProject_Add.
function(library name)
    list(POP_FRONT ${name}_source file sha256 licence)
    ExternalProject_Add(${name} URL ${MIRROR}/pool/main/${file} URL_HASH SHA256=${sha256} DOWNLOAD_DIR ${DOWNLOADS}
        DOWNLOAD_EXTRACT_TIMESTAMP ON DOWNLOAD_NO_PROGRESS ON
        LOG_CONFIGURE ON LOG_BUILD ON LOG_INSTALL ON LOG_MERGED_STDOUTERR ON LOG_OUTPUT_ON_FAILURE ON ${ARGN})
    ExternalProject_Add_Step(${name} licence DEPENDEES install WORKING_DIRECTORY <SOURCE_DIR>
        COMMAND mkdir -p ${prefix}/licences/${name} COMMAND cp -r ${licence} ${prefix}/licences/${name})
    file(APPEND ${prefix}/licences/SOURCES.txt "${name}: pool/main/${file}\n")
endfunction()
file(WRITE ${prefix}/licences/SOURCES.txt "The libraries in Fitlab, and where any Debian mirror has their source.\n")

# For a library whose own build cannot make a static one for another platform. See plain-library/CMakeLists.txt.
function(plain_library name)
    library(${name} ${ARGN} CONFIGURE_COMMAND ${CMAKE_COMMAND} -G Ninja -S ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/plain-library
        ${cross} -DQT_HOST_PATH=${QT_HOST_PATH} -DNAME=${name} -DFROM=<SOURCE_DIR>
        BUILD_COMMAND ${CMAKE_COMMAND} --build . INSTALL_COMMAND ninja install)
endfunction()

# Downloads one more file from Debian's pool, and names it in `variable`.
function(fetch variable file sha256)
    cmake_path(GET file FILENAME name)
    file(DOWNLOAD ${MIRROR}/pool/main/${file} ${DOWNLOADS}/${name} EXPECTED_HASH SHA256=${sha256})
    set(${variable} ${DOWNLOADS}/${name} PARENT_SCOPE)
endfunction()

# All that follows qtbase and needs the same steps on every platform. `configure` is the command of Autoconf's
# libraries, and the arguments are GMP's own options.
function(common_libraries)
    library(qtsvg DEPENDS qtbase CMAKE_ARGS ${qt})

    # Debian's patch is what makes QCustomPlot 2.1.0 compile with Qt 6.
    fetch(patches q/qcustomplot/qcustomplot_2.1.0+dfsg1-3.1.debian.tar.xz
        d176bc930aae1f5e3152fa55a6488c21791db4efc0fcc243998aedee1338ce4c)
    plain_library(qcustomplot DEPENDS qtbase
        PATCH_COMMAND tar xf ${patches} COMMAND patch -p1 -i debian/patches/02_fix_header_build.patch)

    # Debian removes the manual, which the configure script still looks for.
    library(gmp PATCH_COMMAND mkdir -p doc COMMAND sh -c "echo 'all install:' > doc/Makefile.in"
        CONFIGURE_COMMAND ${configure} ${ARGN} CC_FOR_BUILD=gcc BUILD_COMMAND make)
    library(mpfr DEPENDS gmp CONFIGURE_COMMAND ${configure} --with-gmp=${prefix} --enable-thread-safe BUILD_COMMAND make)
    library(qd CONFIGURE_COMMAND ${configure} --disable-fortran --enable-fma=no BUILD_COMMAND make -C src
        INSTALL_COMMAND make -C src install COMMAND make -C include install)
    library(muparser CMAKE_ARGS ${cross} -DENABLE_OPENMP=OFF -DENABLE_SAMPLES=OFF -DBUILD_TESTING=OFF)
    plain_library(csv)
    plain_library(gif)
    plain_library(qrcodegen)
    set(unused ENABLE_WINDOWS_CRYPTO ENABLE_BZIP2 ENABLE_LZMA ENABLE_ZSTD ENABLE_OPENSSL ENABLE_GNUTLS ENABLE_MBEDTLS
        BUILD_TOOLS BUILD_REGRESS BUILD_OSSFUZZ BUILD_EXAMPLES BUILD_DOC)
    list(TRANSFORM unused REPLACE ".+" "-D\\0=OFF")
    library(zip CMAKE_ARGS ${cross} ${unused} -DZLIB_USE_STATIC_LIBS=ON)
    library(uchardet CMAKE_ARGS ${cross} -DBUILD_BINARY=OFF
        BUILD_COMMAND ${CMAKE_COMMAND} --build . --target libuchardet INSTALL_COMMAND ${CMAKE_COMMAND} --install .)

    # These are headers alone, so the copies that Debian has installed serve.
    foreach(path include/boost include/eigen3 include/mpreal.h share/eigen3)
        cmake_path(GET path PARENT_PATH folder)
        file(COPY /usr/${path} DESTINATION ${prefix}/${folder})
    endforeach()
endfunction()
