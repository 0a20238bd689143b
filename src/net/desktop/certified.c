/* TLS to a relay, whose certificate must be for its name and from an authority that is trusted. */
#include "crypto.h"
#include "layers.h"

#include <stdlib.h>

typedef struct certified {
    stream stream;
    stream *under;
    mbedtls_x509_crt roots;
    mbedtls_ssl_config config;
    mbedtls_ssl_context ssl;
} certified;

static bool send_bytes(stream *s, const void *bytes, size_t count)
{
    return crypto_write(&((certified *)s)->ssl, bytes, count);
}

static int receive_bytes(stream *s, void *bytes, size_t most)
{
    return crypto_read(&((certified *)s)->ssl, bytes, most);
}

static watch watch_under(stream *s)
{
    stream *under = ((certified *)s)->under;
    return under->watch(under);
}

static void close_certified(stream *s)
{
    certified *c = (certified *)s;
    crypto_lock();
    mbedtls_ssl_close_notify(&c->ssl);
    mbedtls_ssl_free(&c->ssl);
    mbedtls_ssl_config_free(&c->config);
    mbedtls_x509_crt_free(&c->roots);
    crypto_unlock();
    stream_close(c->under);
    free(c);
}

static bool set_up(certified *c, const char *name)
{
    const char *own_roots = getenv("SSL_CERT_FILE");
    mbedtls_x509_crt_init(&c->roots);
    mbedtls_ssl_config_init(&c->config);
    mbedtls_ssl_init(&c->ssl);
    if (own_roots && *own_roots)
        mbedtls_x509_crt_parse_file(&c->roots, own_roots);
    else
        add_system_roots(&c->roots);
    if (!crypto_configure(&c->config, false))
        return false;
    mbedtls_ssl_conf_authmode(&c->config, MBEDTLS_SSL_VERIFY_REQUIRED);
    mbedtls_ssl_conf_ca_chain(&c->config, &c->roots, NULL);
    mbedtls_ssl_set_bio(&c->ssl, c->under, crypto_send, crypto_receive, NULL);
    return mbedtls_ssl_setup(&c->ssl, &c->config) == 0 &&
           mbedtls_ssl_set_hostname(&c->ssl, name) == 0;
}

static relay_state cause_of(const certified *c, int result)
{
    if (result != MBEDTLS_ERR_X509_CERT_VERIFY_FAILED)
        return RELAY_NOT_TLS;
    uint32_t faults = mbedtls_ssl_get_verify_result(&c->ssl);
    uint32_t of_date = MBEDTLS_X509_BADCERT_EXPIRED | MBEDTLS_X509_BADCERT_FUTURE;
    return faults & ~(of_date | MBEDTLS_X509_BADCERT_CN_MISMATCH) ? RELAY_UNTRUSTED
           : faults & of_date                                     ? RELAY_EXPIRED
                                                                  : RELAY_WRONG_NAME;
}

static bool shake_hands(certified *c, opening *o)
{
    int result;
    do {
        crypto_lock();
        result = mbedtls_ssl_handshake(&c->ssl);
        crypto_unlock();
        o->failure = cause_of(c, result);
    } while (result == MBEDTLS_ERR_SSL_WANT_READ && await_answer(o, c->under));
    return result == 0;
}

stream *certified_stream(stream *under, opening *o)
{
    o->failure = RELAY_NO_MEANS;
    certified *c = malloc(sizeof *c);
    if (!c) {
        stream_close(under);
        return NULL;
    }
    *c = (certified){{send_bytes, receive_bytes, watch_under, close_certified}, under};
    crypto_lock();
    bool is_set_up = set_up(c, o->relay->host.address);
    crypto_unlock();
    if (is_set_up && shake_hands(c, o))
        return &c->stream;
    close_certified(&c->stream);
    return NULL;
}
