# shellcheck shell=bash disable=SC2154
# The part of scripts/package that makes the Debian package. The rest of its metadata is in resources/desktop.

step "building Fitlab"
scripts/install-packages dpkg-dev file
scripts/build fitlab

step "packing the .deb"
# These two variables are Debian's way to name the packer.
maintainer="${DEBFULLNAME:-$(git log -1 --format=%cn)} <${DEBEMAIL:-$(git log -1 --format=%ce)}>"
# Debian requires this file.
mkdir -p "$staging/extra/share/doc/fitlab"
printf 'fitlab (%s) unstable; urgency=medium\n\n  * Built from commit %s.\n\n -- %s  %s\n' "$version" \
    "$(git rev-parse --short HEAD)" "$maintainer" "$(git log -1 --format=%cD)" |
    gzip -9n >"$staging/extra/share/doc/fitlab/changelog.gz"
cpack --config build/CPackConfig.cmake -B "$staging" -D CPACK_PACKAGE_CONTACT="$maintainer" \
    -D "CPACK_INSTALLED_DIRECTORIES=$staging/extra;/usr" >&2
mv "$staging"/*.deb "$staging/done"
