# shellcheck shell=bash disable=SC2154
# The part of scripts/package that makes the ZIP file and the installer for Windows.

step "installing the tools"
scripts/install-packages g++ g++-mingw-w64-x86-64-posix libz-mingw-w64-dev cmake ninja-build make m4 patch xz-utils \
    icu-devtools nsis zip librsvg2-bin imagemagick libeigen3-dev libmpfrc++-dev libboost-dev fonts-inter \
    fonts-dejavu-core
cache=${FITLAB_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/fitlab}
mkdir -p "$cache/recipe/plain-library"

step "getting Qt's build tools from conda-forge"
if [[ ! -x $cache/qt-host/lib/qt6/moc ]]; then
    if ! command -v micromamba >/dev/null; then
        echo "This needs micromamba on the PATH: Qt is cross-built with tools of its own version, 6.8.2." >&2
        exit 1
    fi
    micromamba create --yes --quiet --prefix "$cache/qt-host" --override-channels --channel conda-forge qt6-main=6.8.2
fi

step "building the libraries in $cache"
# From a copy, so that every checkout can use the same objects.
cmp -s scripts/windows/toolchain.cmake "$cache/recipe/toolchain.cmake" || rm -rf "$cache"/windows{,-build}
for file in CMakeLists.txt toolchain.cmake plain-library/CMakeLists.txt; do
    cmake -E copy_if_different "scripts/windows/$file" "$cache/recipe/$file"
done
# shellcheck disable=SC2016
mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p)
if [[ -z $mirror ]]; then
    echo "apt knows no Debian mirror. Run apt-get update." >&2
    exit 1
fi
cmake -G Ninja -S "$cache/recipe" -B "$cache/windows-build" --log-level=WARNING -DMIRROR="${mirror%/}" \
    -DDOWNLOADS="$cache/downloads" -DQT_HOST_PATH="$cache/qt-host" -DJOBS="$jobs" -DCMAKE_INSTALL_PREFIX="$cache/windows"
CMAKE_BUILD_PARALLEL_LEVEL=$jobs ninja -C "$cache/windows-build" -j1

step "building Fitlab for Windows"
cmake -G Ninja -B build/windows --log-level=WARNING --toolchain "$cache/recipe/toolchain.cmake" \
    -DCMAKE_FIND_ROOT_PATH="$cache/windows" -DQT_HOST_PATH="$cache/qt-host" -DZLIB_USE_STATIC_LIBS=ON
cmake --build build/windows --parallel "$jobs" --target fitlab console_twin

step "packing the ZIP file"
name=fitlab-$version-windows
folder=$staging/$name
mkdir "$folder"
cp -r "$cache/windows/licences" "$folder"
furnish "$folder"
add_licences "$folder" libz-mingw-w64-dev mingw-w64-common gcc-mingw-w64-base
for program in fitlab.exe fitlab.com; do
    x86_64-w64-mingw32-strip -o "$folder/$program" "build/windows/$program"
done
(cd "$staging" && zip -9qr "done/$name.zip" "$name")

step "making the installer"
# shellcheck disable=SC2016
find "$folder" -mindepth 1 -depth \( -type d -printf RMDir -o -printf Delete \) -printf ' "$INSTDIR/%P"\n' |
    tr / '\134' >"$staging/removals.nsh"
makensis -V2 -WX -DVERSION="$version" -DFOLDER="$folder" -DICON="$PWD/build/windows/resources/desktop/fitlab.ico" \
    -DREMOVALS="$staging/removals.nsh" -DOUTPUT="$staging/done/$name-setup.exe" scripts/windows/installer.nsi
