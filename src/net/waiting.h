/* How a channel's thread sleeps. Each platform has its own way. */
#ifndef WAITING_H
#define WAITING_H

#include "errors.h"

enum { NO_SOCKET = -1, MOST_WATCHED = 80 };

typedef struct watch {
    int socket; /* NO_SOCKET is left out */
    bool to_read, to_write;
    bool is_ready;
    const bool *has_news; /* in place of a socket, for a stream that its transport fills */
} watch;

/* Lets another thread end a wait. */
typedef struct bell {
    int ends[2];
} bell;

bool bell_open(bell *b, tri_error *error);
void bell_ring(const bell *b);
void bell_close(const bell *b);

/* Until a socket is ready, the bell rings or the seconds, which may be INFINITY, are up. It may
 * also return for no reason. */
void sockets_wait(watch *watched, int count, const bell *b, double seconds);

#endif
