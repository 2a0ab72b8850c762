#!/bin/sh
# Installs or upgrades Sheetpress on macOS or Linux, with a Python and a Pango of its own.
# Give it a folder, a wheel or the address of a zip file; with none, it takes the folder that it is in.
set -eu

home="$HOME/.local/sheetpress"
commands="$HOME/.local/bin"
export PIP_ONLY_BINARY=:all: PIP_NO_CACHE_DIR=1 PIP_DISABLE_PIP_VERSION_CHECK=1

pip_install() {
    "$prefix/bin/python" -I -m pip install --quiet --root-user-action ignore "$@"
}

from_the_internet() {
    scratch=$(mktemp -d)
    trap 'rm -rf "$scratch"' EXIT
    if ! pixi=$(command -v pixi); then
        pixi="$scratch/pixi"
        if [ "$(uname)" = Darwin ]; then system=apple-darwin; else system=unknown-linux-musl; fi
        file="pixi-$(uname -m | sed s/arm64/aarch64/)-$system.tar.gz"
        curl -fsSL "https://github.com/prefix-dev/pixi/releases/download/v0.69.0/$file" |
            tar -xz -C "$scratch"
    fi
    echo "Fetching Python and Pango ..."
    # PyPI has no recent pikepdf for Intel Macs or for older macOS.
    for_macs=$([ "$(uname)" != Darwin ] || echo "pikepdf>=8.15.1")
    PIXI_HOME="$home/pixi" PIXI_CACHE_DIR="$scratch/cache" "$pixi" global install \
        --environment app --channel conda-forge python=3.13 pango pip ${for_macs:+"$for_macs"}
    prefix="$home/pixi/envs/app"
    echo "Installing Sheetpress ..."
    pip_install "$1"
    pip_install --force-reinstall --no-deps "$1" # pip passes over new code with the same version
}

# The release's installer brings everything with it, and then runs this file.
from_the_installer() {
    prefix="${PREFIX:?}"
    pip_install --no-index --find-links "$prefix/wheels" "$prefix"/wheels/sheetpress-*.whl
    rm -r "$prefix/wheels"
}

if [ "${INSTALLER_NAME:-}" = Sheetpress ]; then
    from_the_installer
else
    # pip would look a bare name up on PyPI, where it is not ours.
    source=${1:-$(dirname "$0")}
    case "$source" in *://* | /*) ;; *) source="$PWD/$source" ;; esac
    from_the_internet "$source"
fi

mkdir -p "$commands"
ln -sf "$prefix/bin/sheetpress" "$commands/sheetpress"
case ":$PATH:" in *":$commands:"*) ;; *)
    if [ "$(uname)" = Darwin ]; then profile="$HOME/.zshrc"; else profile="$HOME/.bashrc"; fi
    # shellcheck disable=SC2016
    line='export PATH="$PATH:$HOME/.local/bin"'
    grep -qsxF "$line" "$profile" || printf '\n%s\n' "$line" >>"$profile"
    ;;
esac
"$commands/sheetpress" doctor
echo "Open a new terminal, and type: sheetpress init my-game"
