# shellcheck shell=bash disable=SC2154
# The part of scripts/package that makes the ZIP file and the installer for Windows.

step "installing the tools"
scripts/install-packages g++ g++-mingw-w64-x86-64-posix libz-mingw-w64-dev cmake ninja-build make m4 patch xz-utils \
    icu-devtools nsis zip librsvg2-bin imagemagick libeigen3-dev libmpfrc++-dev libboost-dev fonts-inter \
    fonts-dejavu-core
source scripts/cross/libraries.sh
build_libraries toolchain.cmake

step "building Fitlab for Windows"
configure_fitlab -DBUILD_TESTING=ON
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
