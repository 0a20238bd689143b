/* What may lie between a socket and MQTT. */
#ifndef LAYERS_H
#define LAYERS_H

#include "mailbox.h"
#include "stream.h"

typedef struct opening {
    const invitation *relay;
    mailbox *mail;
    double deadline;
    relay_state failure;
} opening;

/* False, with the cause, if nothing comes in time. */
static inline bool await_answer(opening *o, stream *from)
{
    bool has_come = mailbox_await(o->mail, from->watch(from), o->deadline);
    o->failure = has_come ? o->failure : RELAY_SILENT;
    return has_come;
}

/* Each takes over the stream, and blocks for its handshake. NULL gives its cause. */
stream *certified_stream(stream *under, opening *o);
stream *websocket_stream(stream *under, opening *o);

/* Adds the certificates that the system trusts. */
struct mbedtls_x509_crt;
void add_system_roots(struct mbedtls_x509_crt *roots);

#endif
