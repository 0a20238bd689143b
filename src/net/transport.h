/* How a channel's streams come about: directly, or through a relay. Once it is made, a transport
 * belongs to the channel's thread. */
#ifndef TRANSPORT_H
#define TRANSPORT_H

#include "mailbox.h"
#include "stream.h"

typedef struct caller_address {
    unsigned char bytes[16];
} caller_address;

typedef struct transport transport;

/* The first member of each kind's own struct. */
struct transport {
    /* For a host: NULL if the last wait found no more callers. */
    stream *(*accept)(transport *t, caller_address *from);
    /* For a guest. It blocks until it has a stream, has failed, or the mailbox is closed. */
    stream *(*call)(transport *t, channel_news *failure);
    /* As sockets_wait, for its streams and the mailbox's bell. */
    void (*wait)(transport *t, watch *watched, int count, double seconds);
    /* The seconds before the next call, after so many in a row have come to nothing. */
    double (*pause)(int failures);
    /* After its streams. */
    void (*close)(transport *t);
    double longest_beat; /* to which the beats of a quiet connection slow down */
};

/* A host gives where to listen, and gets the port filled in if it was 0. NULL on failure. */
transport *direct_transport(const invitation *what, endpoint *listens, mailbox *mail,
                            tri_error *error);
transport *relay_transport(const invitation *what, bool is_host, mailbox *mail, tri_error *error);

#endif
