#include "crypto.h"

#include "channel.h"
#include "stream.h"
#include "threads.h"

#include <mbedtls/version.h>
#include <psa/crypto.h>

#define NO_RANDOM _("The system gives no random numbers, which a live game needs")

static tri_lock *library_lock;

void crypto_lock(void)
{
    tri_lock_take(library_lock);
}

void crypto_unlock(void)
{
    tri_lock_release(library_lock);
}

bool crypto_start(tri_error *error)
{
    if (!library_lock)
        library_lock = tri_lock_new();
    if (!library_lock)
        return TRI_FAIL(error, TRI_NO_MEMORY);
    crypto_lock();
    psa_status_t status = psa_crypto_init();
    crypto_unlock();
    return status == PSA_SUCCESS || TRI_FAIL(error, NO_RANDOM);
}

bool crypto_random(void *bytes, size_t count)
{
    crypto_lock();
    psa_status_t status = psa_generate_random(bytes, count);
    crypto_unlock();
    return status == PSA_SUCCESS;
}

bool make_secret(unsigned char secret[SECRET_BYTES], tri_error *error)
{
    return crypto_start(error) &&
           (crypto_random(secret, SECRET_BYTES) || TRI_FAIL(error, NO_RANDOM));
}

bool crypto_sign(const unsigned char secret[SECRET_BYTES], const void *bytes, size_t count,
                 unsigned char signature[SIGNATURE_BYTES])
{
    const psa_algorithm_t hmac = PSA_ALG_HMAC(PSA_ALG_SHA_256);
    psa_key_attributes_t use = psa_key_attributes_init();
    psa_set_key_type(&use, PSA_KEY_TYPE_HMAC);
    psa_set_key_algorithm(&use, hmac);
    psa_set_key_usage_flags(&use, PSA_KEY_USAGE_SIGN_MESSAGE);
    psa_key_id_t key = 0;
    size_t length;
    crypto_lock();
    bool is_signed = psa_import_key(&use, secret, SECRET_BYTES, &key) == PSA_SUCCESS &&
                     psa_mac_compute(key, hmac, bytes, count, signature, SIGNATURE_BYTES,
                                     &length) == PSA_SUCCESS;
    psa_destroy_key(key);
    crypto_unlock();
    return is_signed;
}

/* From version 4 on, Mbed TLS takes its random numbers from there by itself. */
#if MBEDTLS_VERSION_MAJOR < 4
static int give_random(void *unused, unsigned char *bytes, size_t count)
{
    (void)unused;
    return psa_generate_random(bytes, count) == PSA_SUCCESS ? 0 : MBEDTLS_ERR_SSL_NO_RNG;
}
#endif

bool crypto_configure(mbedtls_ssl_config *config, bool is_server)
{
    if (mbedtls_ssl_config_defaults(config,
                                    is_server ? MBEDTLS_SSL_IS_SERVER : MBEDTLS_SSL_IS_CLIENT,
                                    MBEDTLS_SSL_TRANSPORT_STREAM, MBEDTLS_SSL_PRESET_DEFAULT) != 0)
        return false;
#if MBEDTLS_VERSION_MAJOR < 4
    mbedtls_ssl_conf_rng(config, give_random, NULL);
#endif
#ifdef MBEDTLS_SSL_PROTO_TLS1_3
    /* The players' suite is one of TLS 1.2. Two sides that have 1.3 would agree on that, and find
     * none. */
    mbedtls_ssl_conf_max_tls_version(config, MBEDTLS_SSL_VERSION_TLS1_2);
#endif
    return true;
}

int crypto_send(void *to, const unsigned char *bytes, size_t count)
{
    stream *s = to;
    return s->send(s, bytes, count) ? (int)count : MBEDTLS_ERR_SSL_CONN_EOF;
}

int crypto_receive(void *from, unsigned char *bytes, size_t most)
{
    stream *s = from;
    int count = s->receive(s, bytes, most);
    return count > 0 ? count : count == 0 ? MBEDTLS_ERR_SSL_WANT_READ : MBEDTLS_ERR_SSL_CONN_EOF;
}

bool crypto_write(mbedtls_ssl_context *ssl, const void *bytes, size_t count)
{
    int result = 1;
    crypto_lock();
    for (size_t sent = 0; sent < count && result > 0; sent += (size_t)result)
        result = mbedtls_ssl_write(ssl, (const unsigned char *)bytes + sent, count - sent);
    crypto_unlock();
    return result > 0;
}

int crypto_read(mbedtls_ssl_context *ssl, void *bytes, size_t most)
{
    crypto_lock();
    int result = mbedtls_ssl_read(ssl, bytes, most);
    crypto_unlock();
    return result > 0 ? result : result == MBEDTLS_ERR_SSL_WANT_READ ? 0 : STREAM_OVER;
}
