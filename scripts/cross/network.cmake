# What live games need: TLS, the relay's client, and QR codes. A page has WebSockets of its own.

# upstream_notice(TITLE PACKAGE FILE): as `notice`, for a package that is unpacked without Debian's part.
function(upstream_notice title package file)
    file(GLOB archive RELATIVE "${SOURCES}" "${SOURCES}/${package}_*.orig.tar.*")
    file(READ "${SOURCES}/${package}/${file}" licence)
    file(WRITE "${made}/licences/${title}.txt" "${title}, from Debian's ${archive}\n\n${licence}")
    install(FILES "${made}/licences/${title}.txt" DESTINATION licences)
endfunction()

notice(MbedTLS mbedtls LICENSE)
# Its three libraries are one here, and the other two names lead to empty ones.
if(WIN32)
    library(mbedcrypto mbedtls/library *.c)
    file(READ "${SOURCES}/mbedtls/include/mbedtls/config.h" options)
else()
    library(mbedcrypto mbedtls/library asn1*.c bignum.c chacha*.c cipher*.c constant_time.c ecdh.c
        ecp*.c md.c platform_util.c poly1305.c psa_crypto*.c sha256.c ssl_ciphersuites.c ssl_cli.c
        ssl_msg.c ssl_srv.c ssl_tls.c)
    # Only the one suite. The random numbers are the browser's, from src/net/web.
    set(options "")
    foreach(option BIGNUM_C CHACHA20_C CHACHAPOLY_C CIPHER_C ECDH_C ECP_C ECP_DP_CURVE25519_ENABLED
            ECP_DP_SECP256R1_ENABLED ECP_NIST_OPTIM ECP_NO_INTERNAL_RNG KEY_EXCHANGE_ECDHE_PSK_ENABLED
            MD_C POLY1305_C PSA_CRYPTO_C PSA_CRYPTO_EXTERNAL_RNG SHA256_C SSL_CLI_C
            SSL_EXTENDED_MASTER_SECRET SSL_PROTO_TLS1_2 SSL_SRV_C SSL_TLS_C)
        string(APPEND options "#define MBEDTLS_${option}\n")
    endforeach()
    string(APPEND options "#include \"mbedtls/check_config.h\"\n")
endif()
file(GENERATE OUTPUT "${made}/tls/mbedtls/config.h" CONTENT "${options}")
target_include_directories(mbedcrypto PRIVATE "${made}/tls" "${SOURCES}/mbedtls/include")
foreach(name mbedtls mbedx509)
    file(CONFIGURE OUTPUT "${made}/lib${name}.a" CONTENT "!<arch>\n")
    install(FILES "${made}/lib${name}.a" DESTINATION lib)
endforeach()
install(DIRECTORY "${SOURCES}/mbedtls/include/mbedtls" "${SOURCES}/mbedtls/include/psa"
    DESTINATION include REGEX "/config\\.h$" EXCLUDE)
install(FILES "${made}/tls/mbedtls/config.h" DESTINATION include/mbedtls)

notice(libmosquitto mosquitto LICENSE.txt edl-v10)
library(mosquitto mosquitto/lib *.c)
target_include_directories(mosquitto PRIVATE "${SOURCES}/mosquitto" "${SOURCES}/mosquitto/include"
    "${SOURCES}/mosquitto/lib" "${SOURCES}/mosquitto/deps")
# For a DLL, that header would have said how its functions are reached.
file(READ "${SOURCES}/mosquitto/include/mosquitto.h" header)
file(GENERATE OUTPUT "${made}/static/mosquitto.h" CONTENT "#define LIBMOSQUITTO_STATIC\n${header}")
install(FILES "${made}/static/mosquitto.h" DESTINATION include)
target_compile_definitions(mosquitto PRIVATE LIBMOSQUITTO_STATIC)
if(WIN32)
    target_compile_options(mosquitto PRIVATE "SHELL:-include winsock2.h" "SHELL:-include wincrypt.h")
else()
    # A page has no sockets. src/net/web/plug.c stands in for them.
    foreach(call bind close connect fcntl freeaddrinfo getaddrinfo read setsockopt socket socketpair write)
        target_compile_definitions(mosquitto PRIVATE ${call}=plug_${call})
    endforeach()
endif()

upstream_notice(libqrencode qrencode COPYING)
library(qrencode qrencode bitstream.c *mask.c *qrspec.c qrencode.c qrinput.c rsecc.c split.c)
target_compile_definitions(qrencode PRIVATE STATIC_IN_RELEASE=static HAVE_STRDUP MAJOR_VERSION=0
    MINOR_VERSION=0 MICRO_VERSION=0 VERSION="")
install(FILES "${SOURCES}/qrencode/qrencode.h" DESTINATION include)

if(WIN32)
    upstream_notice(Wslay wslay COPYING)
    library(wslay wslay/lib *.c)
    configure_file("${SOURCES}/wslay/lib/includes/wslay/wslayver.h.in" "${made}/wslay/wslayver.h")
    target_include_directories(wslay PRIVATE "${SOURCES}/wslay/lib/includes")
    target_compile_definitions(wslay PRIVATE HAVE_WINSOCK2_H)
    install(FILES "${SOURCES}/wslay/lib/includes/wslay/wslay.h" "${made}/wslay/wslayver.h"
        DESTINATION include/wslay)
endif()
