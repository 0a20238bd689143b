#include "socket_stream.h"

#include "sockets.h"

#include <mbedtls/net_sockets.h>
#include <stdlib.h>

enum { CALL_SECONDS = 5 };

typedef struct tcp {
    stream stream;
    mbedtls_net_context net;
    byte_queue out;
    bool is_broken;
} tcp;

static void flush(tcp *t)
{
    int sent = 1;
    while (queue_length(&t->out) > 0 &&
           (sent = mbedtls_net_send(&t->net, queue_front(&t->out), queue_length(&t->out))) > 0)
        queue_drop(&t->out, (size_t)sent);
    t->is_broken |= sent <= 0 && sent != MBEDTLS_ERR_SSL_WANT_WRITE;
    if (t->is_broken)
        queue_free(&t->out);
}

static bool send_bytes(stream *s, const void *bytes, size_t count)
{
    tcp *t = (tcp *)s;
    t->is_broken = t->is_broken || !queue_add(&t->out, bytes, count);
    flush(t);
    return !t->is_broken;
}

static int receive_bytes(stream *s, void *bytes, size_t most)
{
    int count = mbedtls_net_recv(&((tcp *)s)->net, bytes, most);
    return count > 0 ? count : count == MBEDTLS_ERR_SSL_WANT_READ ? 0 : STREAM_OVER;
}

static watch watch_socket(stream *s)
{
    tcp *t = (tcp *)s;
    flush(t);
    return (watch){t->net.fd, true, queue_length(&t->out) > 0};
}

static void close_socket(stream *s)
{
    tcp *t = (tcp *)s;
    flush(t);
    mbedtls_net_free(&t->net);
    queue_free(&t->out);
    free(t);
}

stream *socket_stream(int socket)
{
    tcp *t = socket == NO_SOCKET ? NULL : malloc(sizeof *t);
    if (!t) {
        socket_close(socket);
        return NULL;
    }
    *t = (tcp){{send_bytes, receive_bytes, watch_socket, close_socket}, {socket}};
    return &t->stream;
}

/* A refusal says more than a silence. */
stream *socket_stream_to(const endpoint *to, mailbox *mail, channel_news *failure)
{
    bool refused = false;
    *failure = CHANNEL_UNREACHABLE;
    for (int index = 0, count = 1; index < count && mailbox_begin_look_up(mail); index++) {
        int socket = socket_call(to, index, &count, failure);
        mailbox_end_look_up(mail);
        if (socket != NO_SOCKET) {
            *failure = CHANNEL_UNREACHABLE;
            if (mailbox_await(mail, (watch){socket, .to_write = true},
                              tri_clock() + CALL_SECONDS) &&
                socket_is_connected(socket, failure))
                return socket_stream(socket);
        }
        socket_close(socket);
        refused |= *failure == CHANNEL_REFUSED;
    }
    *failure = refused ? CHANNEL_REFUSED : *failure;
    return NULL;
}
