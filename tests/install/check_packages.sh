#!/usr/bin/env bash
# What scripts/play does on other systems, whose package managers and CMake are stood in for.
# shellcheck source=tests/install/checks.sh
source "$(dirname "$0")/checks.sh"

# stand_in COMMAND SCRIPT
stand_in() {
    printf '#!/usr/bin/env bash\n%s\n' "$2" >"$scratch/bin/$1"
    chmod +x "$scratch/bin/$1"
}

# A checkout and a system with no package manager, where a build always works.
new_system() {
    rm -rf "${scratch:?}"/*
    mkdir "$scratch/bin"
    cp -r "$here/../../scripts" "$scratch"
    touch "$scratch/installed"
    for tool in awk bash dirname env grep ln mkdir sed sort touch true; do
        ln -s "$(type -P $tool)" "$scratch/bin"
    done
    stand_in sudo 'exec "$@"'
    stand_in cmake "mkdir -p build && ln -sf ../bin/started build/tri"
    stand_in started 'echo The game has started'
}

# with_apt SDL_VERSION [UNKNOWN_PACKAGE]: like a new container, it has no lists until an update.
# shellcheck disable=SC2016 # the stand-ins expand them
with_apt() {
    new_system
    stand_in dpkg '[[ $(printf "%s\n" "$2" "$4" | sort -V | sed -n 1p) == "$4" ]]'
    stand_in dpkg-query 'grep -qxF "$4" installed && echo installed 99'
    stand_in apt-cache "[[ -e lists ]] || exit 0
        [[ \$2 == libsdl2-dev ]] && echo '  Candidate: $1' || echo '  Candidate: 1:99-1'"
    stand_in apt-get "[[ \$1 == update ]] && exec touch lists
        [[ \" \$* \" != *' ${2-} '* ]] && printf '%s\n' \"\$@\" >>installed"
}

play() {
    said=$(cd "$scratch" && PATH=$scratch/bin scripts/play 2>&1) || said+=$'\nIt failed'
}

# says TEXT...
says() {
    for text in "$@"; do
        [[ $said == *"$text"* ]] || fail "${FUNCNAME[1]}: \"$text\" is not in"$'\n'"$said"
    done
}

a_new_enough_system_gets_its_packages_once() {
    with_apt 2.26.5+dfsg-1
    play
    says "The game has started"
    same "these, installed" 3 "$(grep -cxE 'libsdl2-dev|libmbedtls-dev|libportal-dev' "$scratch/installed")"
    play
    same "the second start" "The game has started" "$said"
}

an_extra_that_is_new_since_the_last_build_is_installed() {
    with_apt 2.26.5+dfsg-1
    play
    echo 'extra libnewer-dev' >>"$scratch/scripts/packages.txt"
    play
    grep -qx libnewer-dev "$scratch/installed" || fail "the new extra was not installed"
}

an_old_system_is_told_so_and_gets_nothing() {
    with_apt 2.0.20+dfsg-2ubuntu1.22.04.1
    play
    says "too old" "libsdl2-dev is 2.0.20" "needs 2.0.22" "It failed"
    same "what was installed" "" "$(<"$scratch/installed")"
}

an_old_system_is_told_so_before_a_password_is_asked() {
    with_apt 2.0.20+dfsg-2ubuntu1.22.04.1
    touch "$scratch/lists"
    play
    [[ $said == "This system is too old"* ]] || fail "it began with"$'\n'"$said"
}

an_extra_that_apt_lacks_stops_nothing_else() {
    with_apt 2.26.5+dfsg-1 libmbedtls-dev
    play
    says "without libmbedtls-dev" "The game has started"
    grep -qx libportal-dev "$scratch/installed" || fail "the other extra was not installed"
    play
    same "the second start" "The game has started" "$said"
}

without_apt_the_systems_own_names_are_given() {
    new_system
    rm "$scratch/bin/cmake"
    play
    says "Debian packages:" " libsdl2-dev " "dialogs: libmbedtls-dev libportal-dev" "run this again"
    [[ $said != *"not found"* ]] || fail "it said"$'\n'"$said"
    stand_in cmake false
    stand_in pacman false
    play
    says untried "pacman -S --needed cmake " " sdl2_ttf " "dialogs: mbedtls libportal" "It failed"
    stand_in dnf false
    play
    says untried "dnf install cmake " " jetbrains-mono-fonts " "Optional" "dialogs: mbedtls-devel "
}

without_apt_a_build_that_works_gets_no_advice() {
    new_system
    stand_in dnf false
    play
    same "the start" "The game has started" "$said"
}

a_new_enough_system_gets_its_packages_once
an_extra_that_is_new_since_the_last_build_is_installed
an_old_system_is_told_so_and_gets_nothing
an_old_system_is_told_so_before_a_password_is_asked
an_extra_that_apt_lacks_stops_nothing_else
without_apt_the_systems_own_names_are_given
without_apt_a_build_that_works_gets_no_advice
