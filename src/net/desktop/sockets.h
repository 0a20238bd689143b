/* Sockets for Mbed TLS to read and write, with what its own lack: calling without blocking.
 * Every socket here is non-blocking, and is not inherited by other programs. */
#ifndef SOCKETS_H
#define SOCKETS_H

#include "transport.h"

/* NO_SOCKET on failure. */
int socket_listen(endpoint *where, tri_error *error);

/* NO_SOCKET if nobody is waiting. */
int socket_accept(int listener, caller_address *from);

/* Begins a call to the address of this index, counted round those that the name has, and gives
 * their number. It blocks while it looks up a name. On failure, NO_SOCKET and the cause. */
int socket_call(const endpoint *to, int index, int *count, channel_news *failure);

/* Whether a call went through, once its socket can be written to. */
bool socket_is_connected(int socket, channel_news *failure);
void socket_close(int socket);

#endif
