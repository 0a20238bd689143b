# shellcheck shell=bash
# What the checks of an installation share. It is sourced, not run.
set -euo pipefail

# shellcheck disable=SC2034 # the checks use it
here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
scratch=$(mktemp -d)
export XDG_DATA_HOME=$scratch/data
# The user's own session bus and speakers stay out of it.
export DBUS_SESSION_BUS_ADDRESS=unix:path=$scratch/no-bus SDL_AUDIODRIVER=dummy

clean_up() {
    local running
    mapfile -t running < <(jobs -pr)
    if ((${#running[@]} > 0)); then
        kill "${running[@]}" 2>/dev/null || true
        wait
    fi
    rm -rf "$scratch"
}
trap clean_up EXIT

fail() {
    echo "${0##*/}: $*" >&2
    exit 1
}

# same WHAT EXPECTED FOUND
same() {
    [[ $2 == "$3" ]] || fail "$1: expected"$'\n'"$2"$'\n'"but found"$'\n'"$3"
}

# await COMMAND...: repeats it until it succeeds, for up to a minute.
await() {
    local deadline=$((SECONDS + 60))
    until "$@"; do
        ((SECONDS < deadline)) || fail "waited in vain for: $*"
        sleep 0.1
    done
}
