#!/bin/sh
# Makes sure that Pango can be loaded. If the computer has none, takes conda-forge's into .venv/.
set -eu

has_pango() {
    .venv/bin/sheetpress doctor >.venv/doctor.txt 2>&1
}

[ -e .venv/has-pango ] && exit
if ! has_pango; then
    conda=$(command -v micromamba || command -v conda || true)
    if [ -z "$conda" ]; then
        grep -v '^✓' .venv/doctor.txt >&2
        exit 2
    fi
    echo "This computer has no Pango; taking conda-forge's into .venv/pango/ ..." >&2
    # Both programs keep lists and caches in the home folder, so they get one of their own.
    home="$PWD/.venv/conda"
    mkdir -p "$home"
    [ -z "${CONDARC:-}" ] && [ -f "$HOME/.condarc" ] && export CONDARC="$HOME/.condarc"
    rm -rf .venv/pango
    HOME="$home" MAMBA_ROOT_PREFIX="$home" CONDA_PKGS_DIRS="$home/pkgs" "$conda" create \
        --yes --quiet --prefix "$PWD/.venv/pango" --override-channels --channel conda-forge \
        pango >&2 || true
    rm -rf "$home"
    if ! has_pango; then
        grep -v '^✓' .venv/doctor.txt >&2
        exit 2
    fi
fi
touch .venv/has-pango
