# shellcheck shell=bash disable=SC2154 # common.sh sets $top
# Installing the system's packages. common.sh sources this. A package goes by its Debian name,
# perhaps with the oldest version that will do, as in cmake>=3.19.

# shellcheck disable=SC2034 # the scripts use them
{
    game_packages=() extra_packages=() test_packages=() slow_packages=()
    while read -r purpose package _; do
        case $purpose in
        game) game_packages+=("$package") ;;
        extra) extra_packages+=("$package") ;;
        test) test_packages+=("$package") ;;
        slow) slow_packages+=("$package") ;;
        esac
    done <"$top/scripts/packages.txt"
    test_packages+=("${game_packages[@]}" "${extra_packages[@]}")
    lint_packages=("${test_packages[@]}" clang clang-format clang-tidy shellcheck pyflakes3
        libc6-dev-arm64-cross)
}

has_apt() {
    command -v apt-get >/dev/null && command -v dpkg-query >/dev/null
}

# name_packages PACKAGE...: as this system calls them, if that is known.
name_packages() {
    local column=2 advice="Install what it has for these Debian packages:"
    if command -v dnf >/dev/null; then
        column=3 advice="These should be Fedora's packages, but they are untried:"$'\n  sudo dnf install'
    elif command -v pacman >/dev/null; then
        column=4 advice="These should be Arch's packages, but they are untried, and cglm may be in the"
        advice+=$' AUR:\n  sudo pacman -S --needed'
    fi
    printf 'This system has no apt, so nothing is installed. %s' "$advice"
    printf '%s\n' "$@" | awk -v column=$column '
        NR == FNR { names[$2] = $column; next }
        !($0 in names) && column > 2 { unknown = unknown " " $0; next }
        { name = $0 in names ? names[$0] : $0; sub(/>=.*/, "", name); gsub(/,/, " ", name) }
        !seen[name]++ { printf " %s", name }
        END { print unknown ? "\nand what it has for these Debian packages:" unknown : "" }
    ' "$top/scripts/packages.txt" -
}

# is_new_enough PACKAGE VERSION
is_new_enough() {
    [[ $1 != *'>='* ]] || dpkg --compare-versions "${2#*:}" ge "${1#*>=}"
}

is_installed() {
    local found
    found=$(dpkg-query -W -f '${db:Status-Status} ${Version}\n' "${1%>=*}" 2>/dev/null |
        sed -n 's/^installed //p;T;q')
    [[ $found ]] && is_new_enough "$1" "$found"
}

# refuse_old_system PACKAGE...: fails if apt offers one of them only in a version that is too old.
refuse_old_system() {
    local package offered lacks=()
    for package in "$@"; do
        [[ $package == *'>='* ]] || continue
        offered=$(LC_ALL=C apt-cache policy "${package%>=*}" | sed -n 's/^ *Candidate: \([0-9]\)/\1/p')
        if [[ $offered ]] && ! is_new_enough "$package" "$offered"; then
            lacks+=("${package%>=*} is $offered here, and Tri needs ${package#*>=}")
        fi
    done
    ((${#lacks[@]} > 0)) || return 0
    echo "This system is too old for Tri, so nothing was installed:"
    printf '  %s\n' "${lacks[@]}"
    echo "Debian 12 and Ubuntu 24.04 have what it needs."
    return 1
}

# as_root COMMAND...
as_root() {
    if ((EUID == 0)); then
        "$@"
    else
        sudo "$@"
    fi
}

# need PACKAGE...: installs those that are missing. Without apt it names them all, and the build
# then says what is really absent.
need() {
    if ! has_apt; then
        name_packages "$@" >&2
        return 0
    fi
    local package missing=() how=
    for package in "$@"; do
        is_installed "$package" || missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0
    refuse_old_system "${missing[@]}" >&2 || return 1
    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            echo "Packages are missing, and there is no sudo. As root, run:" >&2
            echo "  apt-get install ${missing[*]%>=*}" >&2
            return 1
        fi
        how=" with sudo"
    fi
    echo "Installing$how: ${missing[*]%>=*}"
    # One broken source in the list should not stop the others from serving.
    as_root apt-get update -qq || true
    # A new system had no lists to look in before.
    refuse_old_system "${missing[@]}" >&2 || return 1
    as_root env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]%>=*}"
}
