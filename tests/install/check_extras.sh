#!/usr/bin/env bash
# Usage: check_extras.sh
# Without a usable Mbed TLS, libportal and ATK the game builds, and the build says what it leaves
# out.
# shellcheck source=tests/install/checks.sh
source "$(dirname "$0")/checks.sh"

mkdir -p "$scratch/old/mbedtls"
echo '#define MBEDTLS_VERSION_NUMBER 0x02100900' >"$scratch/old/mbedtls/version.h"
printf '%s\n' 'Name: libportal' 'Description: broken' 'Version: 0' 'Requires: what-nobody-has' \
    >"$scratch/old/libportal.pc"
cp "$scratch/old/libportal.pc" "$scratch/old/atk-bridge-2.0.pc"

configure() {
    PKG_CONFIG_PATH=$scratch/old cmake -S "$here/../.." -B "$scratch/build" --log-level=NOTICE \
        -DCMAKE_BUILD_TYPE=None -DTRI_WERROR=ON "-DMBEDTLS_INCLUDE_DIR=$scratch/old" "$@" 2>&1
}

same "what is left out" $'live games\nthe desktop\'s file dialog\nscreen readers' \
    "$(configure | sed -n 's/^Left out: \(.*\), for lack of .*/\1/p')"
cmake --build "$scratch/build" --target tri --parallel 2 >/dev/null
same "the answer to --host" "tri: this build has no live games" \
    "$("$scratch/build/tri" --host 127.0.0.1:0 2>&1)"

for option in TRI_NETWORK TRI_PORTAL TRI_ATK; do
    if said=$(configure -DTRI_NETWORK=AUTO -DTRI_PORTAL=AUTO -DTRI_ATK=AUTO -D$option=ON); then
        fail "$option=ON went without its library"
    fi
    [[ $said == *"$option asks for"* ]] || fail "$option=ON failed with"$'\n'"$said"
done
