# The extras, whose libraries the game can do without. Each has an option: ON insists on it, and
# AUTO leaves it out, with a notice, where its library is missing. Afterwards each is ON or OFF.
set(TRI_NETWORK AUTO CACHE STRING "Live games, which need Mbed TLS: AUTO, ON or OFF")
set(TRI_PORTAL AUTO CACHE STRING "The desktop's file dialog, which needs libportal: AUTO, ON or OFF")
set(TRI_ATK AUTO CACHE STRING "Screen readers on Linux and BSD, which need ATK: AUTO, ON or OFF")

# tri_settle(OPTION FOUND EXTRA LIBRARY)
function(tri_settle option found extra library)
    if(${found})
        set(${option} ON PARENT_SCOPE)
    elseif(${option} STREQUAL "AUTO")
        message(NOTICE "Left out: ${extra}, for lack of ${library}.")
        set(${option} OFF PARENT_SCOPE)
    else()
        message(FATAL_ERROR "${option} asks for ${extra}, but the system lacks ${library}.")
    endif()
endfunction()

if(TRI_WINDOW AND TRI_NETWORK)
    find_path(MBEDTLS_INCLUDE_DIR mbedtls/ssl.h)
    find_library(mbedtls_LIBRARY mbedtls)
    find_library(mbedx509_LIBRARY mbedx509)
    # Version 4 has given it the first name.
    find_library(mbedcrypto_LIBRARY NAMES tfpsacrypto mbedcrypto NAMES_PER_DIR)
    set(MBEDTLS_LIBRARIES "${mbedtls_LIBRARY}" "${mbedx509_LIBRARY}" "${mbedcrypto_LIBRARY}")
    if(WIN32)
        list(APPEND MBEDTLS_LIBRARIES ws2_32 bcrypt)
    endif()
    set(MBEDTLS_FITS OFF)
    if(MBEDTLS_INCLUDE_DIR AND mbedtls_LIBRARY AND mbedx509_LIBRARY AND mbedcrypto_LIBRARY)
        # Its parts can be switched off, and each major version has dropped some.
        file(CONFIGURE OUTPUT mbedtls_fits.c CONTENT [[
#include <mbedtls/net_sockets.h>
#include <mbedtls/version.h>
#include <psa/crypto.h>
#if MBEDTLS_VERSION_NUMBER < 0x021C0000 || !defined(MBEDTLS_KEY_EXCHANGE_ECDHE_PSK_ENABLED)
#error
#endif
int main(void) { return psa_crypto_init() + mbedtls_net_send(0, 0, 0); }
]])
        unset(MBEDTLS_FITS)
        try_compile(MBEDTLS_FITS "${PROJECT_BINARY_DIR}" "${PROJECT_BINARY_DIR}/mbedtls_fits.c"
            CMAKE_FLAGS "-DINCLUDE_DIRECTORIES=${MBEDTLS_INCLUDE_DIR}"
            LINK_LIBRARIES ${MBEDTLS_LIBRARIES})
    endif()
    tri_settle(TRI_NETWORK MBEDTLS_FITS "live games" "Mbed TLS 2.28 or later")
else()
    set(TRI_NETWORK OFF)
endif()

if(TRI_WINDOW AND TRI_PORTAL AND unix IN_LIST TRI_PLATFORMS)
    find_package(PkgConfig REQUIRED)
    # Or a library that has since been removed would still count as found.
    unset(PORTAL_FOUND CACHE)
    pkg_check_modules(PORTAL QUIET IMPORTED_TARGET GLOBAL libportal)
    tri_settle(TRI_PORTAL PORTAL_FOUND "the desktop's file dialog" libportal)
else()
    set(TRI_PORTAL OFF)
endif()

if(TRI_WINDOW AND TRI_ATK AND unix IN_LIST TRI_PLATFORMS)
    find_package(PkgConfig REQUIRED)
    unset(ATK_FOUND CACHE)
    pkg_check_modules(ATK QUIET IMPORTED_TARGET GLOBAL atk-bridge-2.0 atk gio-2.0)
    tri_settle(TRI_ATK ATK_FOUND "screen readers" "ATK and its bridge")
else()
    set(TRI_ATK OFF)
endif()
