# shellcheck shell=bash disable=SC2154
# The part of scripts/package that makes the browser version.

step "installing the tools"
scripts/install-packages gcc python3 cmake ninja-build make m4 patch xz-utils zip brotli libeigen3-dev libmpfrc++-dev \
    libboost-dev fonts-inter fonts-dejavu-core
source scripts/cross/libraries.sh
install_from_conda_forge emscripten=3.1.58 emscripten bin/emcc

# Qt looks for Emscripten in the folders of an emsdk.
export EMSDK=$cache/emsdk PATH=$cache/emsdk/emscripten:$PATH EMSDK_PYTHON=/usr/bin/python3
mkdir -p "$EMSDK"
ln -sfn ../emscripten/lib/emscripten-3.1.58 "$EMSDK/emscripten"
echo "EMSCRIPTEN_ROOT = 'emscripten'" >"$EMSDK/.emscripten"
build_libraries toolchain.cmake qt.patch

step "building Fitlab for the browser"
configure_fitlab -DBUILD_TESTING=OFF
cmake --build build/web --parallel "$jobs" --target fitlab

step "packing the ZIP file"
name=fitlab-$version-web
folder=$staging/$name
mkdir "$folder"
cp scripts/web/site/* resources/icons/fitlab.svg build/web/fitlab.js "$cache/web/brotli.js" "$folder"
# Not named .br, which some hosts would unpack on the way and others would not.
brotli --quality=11 --lgwin=24 --stdout build/web/fitlab.wasm >"$folder/fitlab.bin"

build=$(cat "$folder"/* | sha256sum | cut -c1-16)
files=
for file in "$folder"/*; do
    [[ $file == */service-worker.js || $file == */brotli.js ]] ||
        files+="\"${file##*/}\": {\"size\": $(stat -c %s "$file"), \"sha256\": \"$(sha256sum "$file" | cut -c1-64)\"}, "
done
sed -i "s/@BUILD@/$build/; s/@PROGRAM_SIZE@/$(stat -c %s build/web/fitlab.wasm)/; s/@FILES@/{${files%, }}/" \
    "$folder"/{index.html,service-worker.js}

cp -r "$cache/web/licences" "$folder"
cp "$EMSDK/emscripten/LICENSE" "$folder/licences/emscripten.txt"
echo "emscripten: its run-time libraries, from conda-forge's emscripten 3.1.58" >>"$folder/licences/SOURCES.txt"
add_documents "$folder"
(cd "$staging" && zip -9qr "done/$name.zip" "$name")
