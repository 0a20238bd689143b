# Finds what live games need. NETWORK_LACKS names what is missing, and is otherwise empty; then
# NETWORK_INCLUDE_DIRS and NETWORK_LIBRARIES are for tri_net.
find_path(MBEDTLS_INCLUDE_DIR mbedtls/ssl.h)
find_library(mbedtls_LIBRARY mbedtls)
find_library(mbedx509_LIBRARY mbedx509)
# Version 4 has given it the first name.
find_library(mbedcrypto_LIBRARY NAMES tfpsacrypto mbedcrypto NAMES_PER_DIR)
set(NETWORK_INCLUDE_DIRS "${MBEDTLS_INCLUDE_DIR}")
set(NETWORK_LIBRARIES "${mbedtls_LIBRARY}" "${mbedx509_LIBRARY}" "${mbedcrypto_LIBRARY}")
if(WIN32)
    list(APPEND NETWORK_LIBRARIES ws2_32 bcrypt)
endif()
set(MBEDTLS_FITS OFF)
if(EMSCRIPTEN AND MBEDTLS_INCLUDE_DIR)
    # scripts/cross has made it to fit.
    set(MBEDTLS_FITS ON)
elseif(MBEDTLS_INCLUDE_DIR AND mbedtls_LIBRARY AND mbedx509_LIBRARY AND mbedcrypto_LIBRARY)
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
        LINK_LIBRARIES ${NETWORK_LIBRARIES})
endif()
set(NETWORK_LACKS "")
if(NOT MBEDTLS_FITS)
    list(APPEND NETWORK_LACKS "Mbed TLS 2.28 or later")
endif()

set(headers mosquitto.h qrencode.h)
if(desktop IN_LIST TRI_PLATFORMS)
    list(APPEND headers wslay/wslay.h)
endif()
foreach(header ${headers})
    get_filename_component(name ${header} NAME_WE)
    find_path(${name}_INCLUDE_DIR ${header})
    find_library(${name}_LIBRARY ${name})
    if(${name}_INCLUDE_DIR AND ${name}_LIBRARY)
        list(APPEND NETWORK_INCLUDE_DIRS "${${name}_INCLUDE_DIR}")
        list(PREPEND NETWORK_LIBRARIES "${${name}_LIBRARY}")
    else()
        list(APPEND NETWORK_LACKS lib${name})
    endif()
endforeach()
list(JOIN NETWORK_LACKS " and " NETWORK_LACKS)
string(COMPARE EQUAL "${NETWORK_LACKS}" "" NETWORK_FITS)
