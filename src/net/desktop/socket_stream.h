/* A TCP connection as a stream. */
#ifndef SOCKET_STREAM_H
#define SOCKET_STREAM_H

#include "mailbox.h"
#include "stream.h"

/* Takes over the socket. NULL for NO_SOCKET, or without memory. */
stream *socket_stream(int socket);

/* Tries each address that the name has, until the mailbox is closed. NULL gives its cause. */
stream *socket_stream_to(const endpoint *to, mailbox *mail, channel_news *failure);

#endif
