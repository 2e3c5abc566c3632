# shellcheck shell=bash disable=SC2154
# The part of scripts/package that makes the archive for any Linux: the program with all its libraries but glibc.

step "building Fitlab"
scripts/install-packages patchelf
scripts/build fitlab

step "gathering its libraries"
name=fitlab-$version-linux
folder=$staging/$name
mkdir -p "$folder/lib/plugins"
furnish "$folder"
cp scripts/linux/fonts.conf "$folder/fonts"
strip -o "$folder/fitlab" build/fitlab
# Unlike a RUNPATH, an RPATH also serves the libraries and plugins that the program loads.
# shellcheck disable=SC2016
patchelf --force-rpath --set-rpath '$ORIGIN/lib' "$folder/fitlab"
printf '[Paths]\nPlugins = lib/plugins\n' >"$folder/qt.conf"

qt_plugins=$(qmake6 -query QT_INSTALL_PLUGINS)
plugins=(platforms/libq{xcb,offscreen}.so imageformats/libqsvg.so iconengines/libqsvgicon.so
    platforminputcontexts/lib{compose,ibus}platforminputcontextplugin.so)
(cd "$qt_plugins" && cp --parents "${plugins[@]}" "$folder/lib/plugins")
libraries=$(ldd build/fitlab "${plugins[@]/#/$qt_plugins/}" | awk '$2 == "=>" {print $3}' | sort -u)
for library in $libraries; do
    owner=$(dpkg-query --search "*${library#/usr}" | sed -n '1s/:.*//p')
    [[ $owner != libc6 ]] || continue
    cp -L "$library" "$folder/lib"
    # A RUNPATH of its own would turn the program's RPATH off.
    [[ -z $(patchelf --print-rpath "$library") ]] || patchelf --remove-rpath "$folder/lib/${library##*/}"
    [[ -f $folder/licences/$owner.txt ]] || add_licences "$folder" "$owner"
done
glibc=$(find "$folder/fitlab" "$folder/lib" -type f -exec objdump -p {} + | grep -oP 'GLIBC_\K[0-9.]+' | sort -V | tail -n 1)
sed -i "s/@GLIBC@/$glibc/" "$folder/README.txt"

step "packing the archive, which needs glibc $glibc"
"$folder/fitlab" export -o "$staging/trial.png"
tar --create --gzip --owner=0 --group=0 --file "$staging/done/$name.tar.gz" --directory "$staging" "$name"
