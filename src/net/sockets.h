/* Sockets for Mbed TLS to read and write, with what its own lack: calling without blocking, and
 * waiting for several at once. Every socket here is non-blocking, and is not inherited by other
 * programs. */
#ifndef SOCKETS_H
#define SOCKETS_H

#include "channel.h"

enum { NO_SOCKET = -1, MOST_WATCHED = 80 };

/* NO_SOCKET on failure. */
int socket_listen(endpoint *where, tri_error *error);

/* NO_SOCKET if nobody is waiting. */
typedef struct caller_address {
    unsigned char bytes[16];
} caller_address;
int socket_accept(int listener, caller_address *from);

/* Begins a call to the address of this index, counted round those that the name has, and gives
 * their number. It blocks while it looks up a name. On failure, NO_SOCKET and the cause. */
int socket_call(const endpoint *to, int index, int *count, channel_news *failure);

/* Whether a call went through, once its socket can be written to. */
bool socket_is_connected(int socket, channel_news *failure);
void socket_close(int socket);

typedef struct watch {
    int socket; /* NO_SOCKET is left out */
    bool to_read, to_write;
    bool is_ready;
} watch;

/* Lets another thread end a wait. */
typedef struct bell {
    int ends[2];
} bell;

bool bell_open(bell *b, tri_error *error);
void bell_ring(const bell *b);
void bell_close(const bell *b);

/* Until a socket is ready, the bell rings or the seconds, which may be INFINITY, are up. */
void sockets_wait(watch *watched, int count, const bell *b, double seconds);

#endif
