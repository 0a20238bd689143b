# shellcheck shell=bash
# What the scripts share: installing packages, building and testing. It is sourced, not run.

top=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
jobs=$(getconf _NPROCESSORS_ONLN 2>/dev/null || echo 2)

# shellcheck source=scripts/packages.sh
source "$top/scripts/packages.sh"

# The options of a build for the tests. It insists on the extras, or their tests could drop out.
# shellcheck disable=SC2034 # the scripts that source this use it
checked=(-DTRI_TESTS=ON -DTRI_WERROR=ON -DTRI_NETWORK=ON -DTRI_PORTAL=ON -DTRI_ATK=ON)

fail() {
    echo "$0: $*" >&2
    exit 1
}

need_micromamba() {
    command -v micromamba >/dev/null ||
        fail "the newest libraries come from conda-forge by micromamba, which is not on the PATH." \
            "Install it, or leave out --systems."
}

# Ninja builds the many small programs of the tests sooner than Make. A folder that exists keeps
# the one that it has. False if there is no Ninja.
prefer_ninja() {
    command -v ninja >/dev/null && export CMAKE_GENERATOR=Ninja
}

# configure FOLDER [CMAKE_OPTION...]
configure() {
    local quiet=(--log-level=NOTICE)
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

# run_tests FOLDER [CTEST_OPTION...]
run_tests() {
    (cd "$top/$1" && ctest --output-on-failure --parallel "$jobs" "${@:2}")
}
