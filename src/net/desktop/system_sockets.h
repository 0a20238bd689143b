/* What sockets.c needs beyond the Berkeley calls. The same file for each system also has the
 * closing of sockets.h, and all of waiting.h. */
#ifndef SYSTEM_SOCKETS_H
#define SYSTEM_SOCKETS_H

#include "socket_headers.h"
#include "sockets.h"

/* Comes before any other call, and may come again. */
void start_sockets(void);

/* Makes it non-blocking and hidden from other programs, and returns it. */
int keep_to_ourselves(int socket);

/* Lets a listener take a port whose last connections still linger. */
void allow_listening_again(int socket);

/* The system's code for a failure, and the errno that stands for it. */
int last_socket_error(void);
int socket_errno(int code);

typedef struct own_address {
    const struct sockaddr *address;
    bool is_loopback, is_connected;
} own_address;

/* Calls `visit` for each address of an interface that is up. */
void visit_own_addresses(void (*visit)(const own_address *own, void *context), void *context);

#endif
