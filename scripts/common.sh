# shellcheck shell=bash
# What the scripts share: installing packages and building. It is sourced, not run.

top=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
jobs=$(getconf _NPROCESSORS_ONLN 2>/dev/null || echo 2)

# shellcheck disable=SC2034 # the scripts that source this use them
{
    game_packages=(cmake make gcc libc6-dev libsdl2-dev libsdl2-ttf-dev libcglm-dev
        fonts-dejavu-core pkg-config libharfbuzz-dev libfribidi-dev libfontconfig-dev libpng-dev
        libportal-dev libx11-dev libxkbcommon-dev libmbedtls-dev gettext)
    test_packages=("${game_packages[@]}" ninja-build libcmocka-dev xvfb xauth xdotool x11-xkb-utils
        openbox libgl1-mesa-dri desktop-file-utils appstream shared-mime-info
        groff-base x11-utils fonts-wqy-microhei librsvg2-bin dbus-daemon xdg-desktop-portal
        xdg-desktop-portal-gtk xclip ibus ibus-hangul wmctrl openssl iproute2 locales
        libglib2.0-bin)
    lint_packages=("${test_packages[@]}" clang clang-format clang-tidy shellcheck libc6-dev-arm64-cross)
}

# need PACKAGE...: installs those of these Debian packages that are missing. Without apt it lists
# them, and the build then names whatever is really absent.
need() {
    if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
        echo "This system has no apt. Install what it has for these Debian packages:" >&2
        printf '  %s\n' "$@" >&2
        return 0
    fi
    local package missing=() as_root=()
    for package in "$@"; do
        if [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) != installed* ]]; then
            missing+=("$package")
        fi
    done
    if ((${#missing[@]} == 0)); then
        return 0
    fi
    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            echo "Packages are missing, and there is no sudo. As root, run:" >&2
            echo "  apt-get install ${missing[*]}" >&2
            return 1
        fi
        as_root=(sudo)
    fi
    echo "Installing${as_root[*]:+ with sudo}: ${missing[*]}"
    # One broken source in the list should not stop the others from serving.
    "${as_root[@]}" apt-get update -qq || true
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}"
}

# Ninja builds the many small programs of the tests sooner than Make. A folder that exists keeps
# the one that it has. False if there is no Ninja.
prefer_ninja() {
    command -v ninja >/dev/null && export CMAKE_GENERATOR=Ninja
}

# configure FOLDER [CMAKE_OPTION...]
configure() {
    local quiet=(--log-level=WARNING)
    prefer_ninja || quiet+=(-DCMAKE_RULE_MESSAGES=OFF)
    cmake -S "$top" -B "$top/$1" "${quiet[@]}" "${@:2}"
}

# compile FOLDER [TARGET...]
compile() {
    local folder=$top/$1
    shift
    cmake --build "$folder" --parallel "$jobs" --target "${@:-all}"
}

# build FOLDER [CMAKE_OPTION...]
build() {
    configure "$@"
    compile "$1"
}
