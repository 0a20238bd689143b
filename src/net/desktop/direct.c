/* The transport with nobody between: the host listens at a port, and the guest calls it. */
#include "greeting.h"
#include "socket_stream.h"
#include "sockets.h"

#include <stdlib.h>
#include <string.h>

typedef struct direct {
    transport transport;
    mailbox *mail;
    endpoint host;
    int listener;
    bool has_callers;
} direct;

static stream *accept_caller(transport *t, caller_address *from)
{
    const direct *d = (direct *)t;
    return d->has_callers ? socket_stream(socket_accept(d->listener, from)) : NULL;
}

static stream *call_host(transport *t, channel_news *failure)
{
    const direct *d = (direct *)t;
    return socket_stream_to(&d->host, d->mail, failure);
}

static void wait_for_sockets(transport *t, watch *watched, int count, double seconds)
{
    direct *d = (direct *)t;
    watch all[MOST_WATCHED] = {{d->listener, .to_read = true}};
    memcpy(all + 1, watched, (size_t)count * sizeof *all);
    sockets_wait(all, 1 + count, &d->mail->bell, seconds);
    memcpy(watched, all + 1, (size_t)count * sizeof *all);
    d->has_callers = all[0].is_ready;
}

static double pause_after(int failures)
{
    enum { EAGER_CALLS = 120 };
    return failures < EAGER_CALLS ? 0.5 : 5;
}

static void close_direct(transport *t)
{
    socket_close(((direct *)t)->listener);
    free(t);
}

transport *direct_transport(const invitation *what, endpoint *listens, mailbox *mail,
                            tri_error *error)
{
    int listener = listens ? socket_listen(listens, error) : NO_SOCKET;
    if (listens && listener == NO_SOCKET)
        return NULL;
    direct *d = malloc(sizeof *d);
    if (!d) {
        socket_close(listener);
        tri_set_error(error, TRI_NO_MEMORY);
        return NULL;
    }
    *d = (direct){
        {accept_caller, call_host, wait_for_sockets, pause_after, close_direct, BEAT_SECONDS},
        mail,
        what->host,
        listener};
    mailbox_set_relay(mail, RELAY_READY);
    return &d->transport;
}
