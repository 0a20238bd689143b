/* What all users of Mbed TLS share. */
#ifndef CRYPTO_H
#define CRYPTO_H

#include "invitation.h"

#include <mbedtls/ssl.h>

/* Comes before all the rest, and for the first time before any channel has a thread. */
bool crypto_start(tri_error *error);

/* Mbed TLS keeps one random generator and one store of keys for the whole process, and guards them
 * only if it was built to. So this is held during every call of it that may use either. */
void crypto_lock(void);
void crypto_unlock(void);

/* These take the lock themselves. */
enum { SIGNATURE_BYTES = 32 };
bool crypto_random(void *bytes, size_t count);
bool crypto_sign(const unsigned char secret[SECRET_BYTES], const void *bytes, size_t count,
                 unsigned char signature[SIGNATURE_BYTES]);

/* For TLS 1.2. The caller has initialised `config`, and frees it. */
bool crypto_configure(mbedtls_ssl_config *config, bool is_server);

/* For mbedtls_ssl_set_bio, with a stream as the context. */
int crypto_send(void *to, const unsigned char *bytes, size_t count);
int crypto_receive(void *from, unsigned char *bytes, size_t most);

/* As a stream's send and receive, through TLS whose handshake is done. */
bool crypto_write(mbedtls_ssl_context *ssl, const void *bytes, size_t count);
int crypto_read(mbedtls_ssl_context *ssl, void *bytes, size_t most);

#endif
