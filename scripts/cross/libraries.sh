# shellcheck shell=bash disable=SC2154
# The part of scripts/package that builds the libraries for Windows or the web, and keeps them for later runs.

cache=${FITLAB_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/fitlab}

# Installs a package in a folder of the cache, unless the program that is named there exists.
install_from_conda_forge() {
    local package=$1 folder=$2 program=$3
    [[ ! -x $cache/$folder/$program ]] || return 0
    step "getting $package from conda-forge"
    if ! command -v micromamba >/dev/null; then
        echo "This needs micromamba on the PATH, to install $package." >&2
        exit 1
    fi
    micromamba create --yes --quiet --prefix "$cache/$folder" --override-channels --channel conda-forge "$package"
}

# The arguments are the files in scripts/KIND after whose change everything is built again.
build_libraries() {
    local file mirror
    # Qt is cross-built with tools of its own version.
    install_from_conda_forge qt6-main=6.8.2 qt-host lib/qt6/moc

    step "building the libraries in $cache"
    for file in "$@"; do
        cmp -s "scripts/$kind/$file" "$cache/recipe/$kind/$file" || rm -rf "${cache:?}/$kind"{,-build}
    done
    # From a copy, so that every checkout can use the same objects.
    for file in cross/{recipe.cmake,plain-library/CMakeLists.txt} "$kind/CMakeLists.txt" "${@/#/$kind/}"; do
        cmake -E copy_if_different "scripts/$file" "$cache/recipe/$file"
    done
    # shellcheck disable=SC2016
    mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p)
    if [[ -z $mirror ]]; then
        echo "apt knows no Debian mirror. Run apt-get update." >&2
        exit 1
    fi
    cmake -G Ninja -S "$cache/recipe/$kind" -B "$cache/$kind-build" --log-level=WARNING -DMIRROR="${mirror%/}" \
        -DDOWNLOADS="$cache/downloads" -DQT_HOST_PATH="$cache/qt-host" -DCMAKE_INSTALL_PREFIX="$cache/$kind"
    CMAKE_BUILD_PARALLEL_LEVEL=$jobs MAKEFLAGS=-j$jobs ninja -C "$cache/$kind-build" -j1
}

# Configures build/KIND with those libraries. The arguments go to CMake.
configure_fitlab() {
    cmake -G Ninja -B "build/$kind" --log-level=WARNING --toolchain "$cache/recipe/$kind/toolchain.cmake" \
        -DCMAKE_FIND_ROOT_PATH="$cache/$kind" -DQT_HOST_PATH="$cache/qt-host" -DZLIB_USE_STATIC_LIBS=ON "$@"
}
