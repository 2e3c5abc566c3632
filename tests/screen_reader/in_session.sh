#!/usr/bin/env bash
# Runs a command as a new user would, on a session bus and an accessibility bus of its own.
set -euo pipefail
home=$(mktemp -d)
trap 'rm -rf "$home"' EXIT
unset AT_SPI_BUS_ADDRESS NO_AT_BRIDGE
export XDG_RUNTIME_DIR=$home XDG_CONFIG_HOME=$home XDG_DATA_HOME=$home XDG_CACHE_HOME=$home
QT_LINUX_ACCESSIBILITY_ALWAYS_ON=1 dbus-run-session -- "$@"
