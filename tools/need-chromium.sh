#!/bin/sh
# Makes sure that the tests find a `chromium`. If the computer has none, unpacks one into .venv/.
set -eu

home="$PWD/.venv/chromium"
launcher=.venv/bin/chromium
[ -x "$launcher" ] || command -v chromium >/dev/null && exit

# Debian's package and the libraries that it lacks here, unpacked rather than installed.
from_debian() {
    grep -qs '^ID=debian' /etc/os-release || return 1
    mkdir -p "$home/apt/lists/partial" "$home/apt/archives/partial"
    set -- -qq -o Dir::State::Lists="$home/apt/lists" -o Dir::Cache="$home/apt" \
        -o Debug::NoLocking=1 -o APT::Sandbox::User="$(id -un)"
    # Apt's hooks would tidy the system's own cache.
    printf '#clear APT::Update::Post-Invoke;\n#clear APT::Update::Post-Invoke-Success;\n' \
        >"$home/apt/config"
    set -- "$@" -c "$home/apt/config"
    apt-get "$@" update || return 1
    apt-get "$@" install --yes --download-only --no-install-recommends chromium libatomic1 || return 1
    for package in "$home"/apt/archives/*.deb; do
        dpkg-deb --extract "$package" "$home" || return 1
    done
    rm -rf "$home/apt"
    # Playwright's driver needs this one too; the Makefile points it here.
    mkdir -p "$home/driver"
    find "$home/usr" -name 'libatomic.so.1' -exec cp {} "$home/driver" \;
    libraries=$(find "$home" -type d \( -name '*-linux-gnu*' -o -name pulseaudio \) | tr '\n' :)
    # With no font at all, Chromium crashes.
    cat >"$home/fonts.conf" <<END
<fontconfig>
<dir>/usr/share/fonts</dir><dir>$home/usr/share/fonts</dir><cachedir>$home/cache</cachedir>
</fontconfig>
END
    cat >"$launcher" <<END
#!/bin/sh
export LD_LIBRARY_PATH="${libraries%:}" FONTCONFIG_FILE="$home/fonts.conf"
export XDG_CONFIG_HOME="$home/config" XDG_DATA_HOME="$home/data"
exec "$home/usr/lib/chromium/chromium" "\$@"
END
}

from_playwright() {
    export PLAYWRIGHT_BROWSERS_PATH="$home"
    .venv/bin/playwright install --no-shell chromium || return 1
    program=$(.venv/bin/python -c 'from playwright.sync_api import sync_playwright
with sync_playwright() as playwright: print(playwright.chromium.executable_path)') || return 1
    printf '#!/bin/sh\nexec "%s" "$@"\n' "$program" >"$launcher"
}

echo "This computer has no Chromium, which the tests drive; unpacking one into .venv/ ..." >&2
if from_debian || from_playwright; then
    chmod +x "$launcher"
else
    echo "That failed. Install it with: make system-deps" >&2
    exit 2
fi
