/* What the platform gives a relay's client: the way to the broker, and a socket for libmosquitto.
 *
 * libmosquitto speaks only through a socket of its own, has no WebSockets, and allocates whatever a
 * packet claims to need. So it is plugged into a stream of ours, and broker.c carries the bytes
 * between that and the wire. */
#ifndef WIRE_H
#define WIRE_H

#include "mailbox.h"
#include "stream.h"

struct mosquitto;

/* Whether this platform can reach such a relay at all. It sends nothing. */
bool wire_can_reach(const invitation *relay, tri_error *error);

/* Blocks until MQTT can begin. NULL, with the cause, if that fails or the mailbox is closed. */
stream *wire_open(const invitation *relay, mailbox *mail, relay_state *failure);

/* Has the client connect, and returns the other end; or NULL. */
stream *plug_in(struct mosquitto *client, int keep_alive, const bell *b);

#endif
