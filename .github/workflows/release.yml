# Builds an installer for each system, and prints a deck with it there. A tag drafts a release of them.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        # The wheels, like conda-forge's packages below, are for the oldest system that we name.
        include:
          - {runner: ubuntu-24.04, wheels: manylinux_2_28_x86_64 manylinux2014_x86_64}
          - {runner: macos-15, wheels: macosx_11_0_arm64}
          - {runner: macos-15-intel, wheels: macosx_11_0_x86_64}
          - {runner: windows-2025, wheels: win_amd64}
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v5
      - uses: mamba-org/setup-micromamba@v2
        with:
          environment-name: build
          create-args: --channel conda-forge python=3.13 pip constructor
      - name: Build the installer
        shell: bash -el {0}
        env:
          WHEELS: ${{ matrix.wheels }}
        run: |
          python -m pip wheel --no-deps --wheel-dir dist/wheels .
          python -c 'import tomllib; print(*tomllib.load(open("pyproject.toml", "rb"))["project"]["dependencies"], sep="\n")' >dist/requirements.txt
          case "$RUNNER_OS" in
            Linux) export CONDA_OVERRIDE_GLIBC=2.28 ;;
            macOS) export CONDA_OVERRIDE_OSX=11.0; sed -i "" /^pikepdf/d dist/requirements.txt ;; # conda-forge has it
          esac
          PIP_PLATFORM="$WHEELS" python -m pip download --only-binary :all: --dest dist/wheels -r dist/requirements.txt
          constructor --output-dir dist/installers tools/installer
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.runner }}
          path: dist/installers/Sheetpress-*
          if-no-files-found: error

  print:
    needs: build
    strategy:
      fail-fast: false
      matrix:
        runner: [ubuntu-24.04, macos-15, macos-15-intel, windows-2025]
        way: [installer, command]
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v5
        with:
          name: ${{ matrix.runner }}
      - name: Install
        env:
          WAY: ${{ matrix.way }}
          MSYS2_ARG_CONV_EXCL: "*" # or Git's bash takes /S and /c for paths
        run: |
          case "$WAY $RUNNER_OS" in
            "installer Linux") sh Sheetpress-*.sh -b ;;
            "installer macOS") installer -pkg Sheetpress-*.pkg -target CurrentUserHomeDirectory ;;
            "installer Windows") "$(ls ./Sheetpress-*.exe)" /InstallationType=JustMe /S ;;
            "command Windows") cmd /c install.bat ;;
            *) sh install.sh ;;
          esac
      - name: Print a deck
        working-directory: ${{ runner.temp }}
        run: |
          PATH="$PATH:$HOME/.local/bin:$HOME/AppData/Local/Microsoft/WindowsApps"
          sheetpress init "My game"
          cd "My game"
          sheetpress build
          grep -q '^%PDF' output/cards/dude.pdf
      - uses: actions/upload-artifact@v4
        with:
          name: deck-${{ matrix.runner }}-${{ matrix.way }}
          path: ${{ runner.temp }}/My game/output/cards/dude.pdf

  draft:
    if: github.ref_type == 'tag'
    needs: print
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
      - run: gh release create "$GITHUB_REF_NAME" --draft --repo "$GITHUB_REPOSITORY" ./*/Sheetpress-*
        env:
          GH_TOKEN: ${{ github.token }}
