/* Lines of text over TLS with a pre-shared key. Nothing here blocks. */
#ifndef TLS_H
#define TLS_H

#include "invitation.h"
#include "limits_of_protocol.h"
#include "stream.h"

/* What all connections of one side share. */
typedef struct tls_side tls_side;
typedef struct connection connection;

tls_side *tls_side_new(bool is_host, const unsigned char secret[SECRET_BYTES], tri_error *error);
void tls_side_free(tls_side *side);

/* Takes over the stream, also when it returns NULL for lack of memory. */
connection *connection_new(tls_side *side, stream *under);

/* Sends what it can first. The connection may be NULL. */
void connection_free(connection *c);

/* Queues text, which goes out with connection_work, after the handshake. */
void connection_send(connection *c, const char *text);

typedef enum connection_state {
    SHAKING_HANDS,
    SECURE,
    /* It is over. */
    CLOSED,
    KEY_REJECTED,
    NOT_TLS
} connection_state;

/* Goes on with the handshake, or with sending. */
connection_state connection_work(connection *c);

/* The next whole line, as in channel_event; false if none has come. */
bool connection_read(connection *c, char line[LONGEST_LINE + 2]);

connection_state connection_state_of(const connection *c);
watch connection_watch(const connection *c);

#endif
