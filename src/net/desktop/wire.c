#include "relay/wire.h"

#include "layers.h"
#include "socket_stream.h"
#include "sockets.h"
#include "system_sockets.h"

#include <mosquitto.h>

enum { OPENING_SECONDS = 10 };

const char *site_relay(void)
{
    return "";
}

bool is_reloaded_with(const invitation *relay)
{
    (void)relay;
    return false;
}

bool wire_can_reach(const invitation *relay, tri_error *error)
{
    (void)relay, (void)error;
    return true;
}

stream *wire_open(const invitation *relay, mailbox *mail, relay_state *failure)
{
    channel_news cause;
    stream *s = socket_stream_to(&relay->host, mail, &cause);
    opening o = {relay, mail, tri_clock() + OPENING_SECONDS,
                 cause == CHANNEL_REFUSED        ? RELAY_REFUSED
                 : cause == CHANNEL_UNKNOWN_NAME ? RELAY_UNKNOWN_NAME
                                                 : RELAY_UNREACHABLE};
    if (s && is_certified(relay->route))
        s = certified_stream(s, &o);
    if (s && is_websocket(relay->route))
        s = websocket_stream(s, &o);
    *failure = o.failure;
    return s;
}

static bool are_joined(int accepted, int calling)
{
    struct sockaddr_in theirs = {0};
    struct sockaddr_in own = {0};
    return getpeername(accepted, (struct sockaddr *)&theirs, &(socklen_t){sizeof theirs}) == 0 &&
           getsockname(calling, (struct sockaddr *)&own, &(socklen_t){sizeof own}) == 0 &&
           theirs.sin_port == own.sin_port && theirs.sin_addr.s_addr == own.sin_addr.s_addr;
}

/* The port is open for a moment only, on loopback, and any other caller is turned away. */
stream *plug_in(struct mosquitto *client, int keep_alive, const bell *b)
{
    endpoint here = {"127.0.0.1"};
    int listener = socket_listen(&here, NULL);
    int plug = NO_SOCKET;
    bool has_called = listener != NO_SOCKET && mosquitto_connect(client, here.address, here.port,
                                                                 keep_alive) == MOSQ_ERR_SUCCESS;
    int calling = has_called ? keep_to_ourselves(mosquitto_socket(client)) : NO_SOCKET;
    for (double end = tri_clock() + 1; has_called && plug == NO_SOCKET && tri_clock() < end;) {
        sockets_wait(&(watch){listener, .to_read = true}, 1, b, end - tri_clock());
        plug = socket_accept(listener, &(caller_address){{0}});
        if (plug != NO_SOCKET && !are_joined(plug, calling)) {
            socket_close(plug);
            plug = NO_SOCKET;
        }
    }
    socket_close(listener);
    return socket_stream(plug);
}
