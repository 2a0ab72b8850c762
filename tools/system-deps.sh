#!/bin/sh
# Installs Pango (for PDFs) and, for tests and linters, Chromium, Ghostscript and npm system-wide.
set -eu

sudo=
[ "$(id -u)" = 0 ] || sudo=sudo
# A Node.js from elsewhere brings its own, which the system's would clash with.
npm=
command -v npm >/dev/null || npm=npm

if command -v apt-get >/dev/null; then
    packages="libpango-1.0-0 libpangoft2-1.0-0 python3-venv chromium libatomic1 ghostscript $npm"
    ! grep -qs '^ID=debian' /etc/os-release || packages="$packages chromium-headless-shell"
    if ! dpkg -s $packages >/dev/null 2>&1; then
        $sudo apt-get update -qq
        $sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq $packages
    fi
elif command -v dnf >/dev/null; then
    $sudo dnf install -y pango chromium ghostscript $npm
elif command -v pacman >/dev/null; then
    $sudo pacman -S --needed --noconfirm pango chromium ghostscript $npm
elif command -v zypper >/dev/null; then
    $sudo zypper install -y pango chromium ghostscript $npm
elif command -v apk >/dev/null; then
    $sudo apk add pango chromium ghostscript $npm
elif command -v brew >/dev/null; then
    brew install pango $npm ghostscript
else
    echo "No known package manager here. Install Pango, Chromium, Ghostscript and npm by hand." >&2
    exit 2
fi
