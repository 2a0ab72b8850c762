#!/bin/sh
# Installs Pango (for PDFs) and, for the tests, Chromium and Ghostscript system-wide.
set -eu

sudo=
[ "$(id -u)" = 0 ] || sudo=sudo
# A Node.js from elsewhere brings its own, which the system's would clash with.
npm=
command -v npm >/dev/null || npm=npm

if command -v apt-get >/dev/null; then
    packages="libpango-1.0-0 libpangoft2-1.0-0 python3-venv chromium libatomic1 ghostscript"
    if ! dpkg -s $packages >/dev/null 2>&1; then
        $sudo apt-get update -qq
        $sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq $packages
    fi
elif command -v dnf >/dev/null; then
    $sudo dnf install -y pango chromium ghostscript
elif command -v pacman >/dev/null; then
    $sudo pacman -S --needed --noconfirm pango chromium ghostscript
elif command -v zypper >/dev/null; then
    $sudo zypper install -y pango chromium ghostscript
elif command -v apk >/dev/null; then
    $sudo apk add pango chromium ghostscript
elif command -v brew >/dev/null; then
    brew install pango $npm ghostscript
else
    echo "No known package manager here. Install Pango, Chromium and Ghostscript by hand." >&2
    exit 2
fi
