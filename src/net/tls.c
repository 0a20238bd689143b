#include "tls.h"

#include "crypto.h"

#include <stdlib.h>
#include <string.h>

struct tls_side {
    mbedtls_ssl_config config;
};

struct connection {
    stream *under;
    mbedtls_ssl_context ssl;
    connection_state state;
    int writes; /* to the stream: a hello and an alert are two, and a key exchange is more */
    tri_buffer out;
    char in[LONGEST_LINE + 1];
    size_t received;
};

tls_side *tls_side_new(bool is_host, const unsigned char secret[SECRET_BYTES], tri_error *error)
{
    /* With ECDHE, an invitation that leaks later does not open what was recorded. */
    static const int suites[] = {MBEDTLS_TLS_ECDHE_PSK_WITH_CHACHA20_POLY1305_SHA256, 0};
    static const unsigned char identity[] = {'t', 'r', 'i'};
    if (!crypto_start(error))
        return NULL;
    tls_side *side = malloc(sizeof *side);
    if (side)
        mbedtls_ssl_config_init(&side->config);
    if (!side || !crypto_configure(&side->config, is_host) ||
        mbedtls_ssl_conf_psk(&side->config, secret, SECRET_BYTES, identity, sizeof identity)) {
        tri_set_error(error, TRI_NO_MEMORY);
        tls_side_free(side);
        return NULL;
    }
    mbedtls_ssl_conf_ciphersuites(&side->config, suites);
    return side;
}

void tls_side_free(tls_side *side)
{
    if (!side)
        return;
    mbedtls_ssl_config_free(&side->config);
    free(side);
}

static int send_bytes(void *context, const unsigned char *bytes, size_t count)
{
    connection *c = context;
    c->writes += c->state == SHAKING_HANDS;
    return crypto_send(c->under, bytes, count);
}

static int receive_bytes(void *context, unsigned char *bytes, size_t count)
{
    return crypto_receive(((connection *)context)->under, bytes, count);
}

connection *connection_new(tls_side *side, stream *under)
{
    connection *c = calloc(1, sizeof *c);
    if (!c) {
        stream_close(under);
        return NULL;
    }
    c->under = under;
    mbedtls_ssl_init(&c->ssl);
    crypto_lock();
    int result = mbedtls_ssl_setup(&c->ssl, &side->config);
    crypto_unlock();
    if (result != 0) {
        c->state = CLOSED;
        connection_free(c);
        return NULL;
    }
    mbedtls_ssl_set_bio(&c->ssl, c, send_bytes, receive_bytes, NULL);
    return c;
}

void connection_free(connection *c)
{
    if (!c)
        return;
    bool all_sent = c->state == SECURE && connection_work(c) == SECURE;
    crypto_lock();
    if (all_sent)
        mbedtls_ssl_close_notify(&c->ssl);
    mbedtls_ssl_free(&c->ssl);
    crypto_unlock();
    stream_close(c->under);
    tri_buffer_free(&c->out);
    free(c);
}

void connection_send(connection *c, const char *text)
{
    tri_buffer_add(&c->out, text);
    if (c->out.failed)
        c->state = CLOSED;
}

/* A host that has agreed on the cipher, and then ends the handshake with an alert, could not read
 * what the key had sealed. */
static connection_state failed_handshake(const connection *c, int result)
{
    if (result == MBEDTLS_ERR_SSL_CONN_EOF)
        return CLOSED;
    bool alerted =
        result == MBEDTLS_ERR_SSL_FATAL_ALERT_MESSAGE || result == MBEDTLS_ERR_SSL_INVALID_MAC;
    return alerted && c->writes > 2 ? KEY_REJECTED : NOT_TLS;
}

static void shake_hands(connection *c)
{
    crypto_lock();
    int result = mbedtls_ssl_handshake(&c->ssl);
    crypto_unlock();
    if (result != MBEDTLS_ERR_SSL_WANT_READ)
        c->state = result == 0 ? SECURE : failed_handshake(c, result);
}

connection_state connection_work(connection *c)
{
    if (c->state == SHAKING_HANDS)
        shake_hands(c);
    if (c->state == SECURE && c->out.length > 0) {
        c->state = crypto_write(&c->ssl, c->out.bytes, c->out.length) ? SECURE : CLOSED;
        tri_buffer_free(&c->out);
    }
    return c->state;
}

static void take_line(connection *c, size_t length, char *line)
{
    size_t used = length + (length < c->received);
    length -= length > 0 && length < c->received && c->in[length - 1] == '\r';
    memcpy(line, c->in, length);
    line[length] = '\0';
    /* A zero would hide the rest of the line from the checks, which refuse any other control. */
    for (char *zero = line; (zero = memchr(zero, '\0', (size_t)(line + length - zero)));)
        *zero = '\1';
    c->received -= used;
    memmove(c->in, c->in + used, c->received);
}

bool connection_read(connection *c, char line[LONGEST_LINE + 2])
{
    while (c->state == SECURE) {
        const char *end = memchr(c->in, '\n', c->received);
        if (end || c->received == sizeof c->in) {
            take_line(c, end ? (size_t)(end - c->in) : c->received, line);
            return true;
        }
        int result = crypto_read(&c->ssl, c->in + c->received, sizeof c->in - c->received);
        if (result == 0)
            break;
        if (result > 0)
            c->received += (size_t)result;
        else
            c->state = CLOSED;
    }
    return false;
}

connection_state connection_state_of(const connection *c)
{
    return c->state;
}

watch connection_watch(const connection *c)
{
    return c ? c->under->watch(c->under) : (watch){NO_SOCKET};
}
