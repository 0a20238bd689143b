/* A private line of text between a host and one guest. A thread of its own listens or calls, calls
 * again when the line drops, and wakes the owner when there is news. No call here waits for the
 * network. */
#ifndef CHANNEL_H
#define CHANNEL_H

#include "invitation.h"
#include "limits_of_protocol.h"

typedef struct channel channel;

typedef enum channel_news {
    CHANNEL_UP, /* the other side has the secret and the version; a new connection begins */
    CHANNEL_LINE,
    CHANNEL_DOWN,
    /* Why a guest's call failed. It calls again. */
    CHANNEL_REFUSED, /* through a relay: no host answers there */
    CHANNEL_UNREACHABLE,
    CHANNEL_UNKNOWN_NAME,
    CHANNEL_NOT_TRI,
    CHANNEL_SEAT_TAKEN,
    /* After these a guest calls no more. A host hears of the second too. */
    CHANNEL_WRONG_SECRET,
    CHANNEL_WRONG_VERSION /* the text is the other side's */
} channel_news;

/* How it stands with the relay. Without one it is always RELAY_READY. */
typedef enum relay_state {
    RELAY_CALLING,
    RELAY_READY,
    RELAY_FLOODED, /* it sends more than is read, so what counts may be late */
    /* Why it is not connected. The channel tries again, less and less often. */
    RELAY_LOST,
    RELAY_UNKNOWN_NAME,
    RELAY_UNREACHABLE,
    RELAY_REFUSED,
    RELAY_UNEXPLAINED, /* a browser does not tell a page which of these it is */
    RELAY_SILENT,
    RELAY_NOT_TLS,
    RELAY_UNTRUSTED, /* its certificate, as are the next two */
    RELAY_WRONG_NAME,
    RELAY_EXPIRED,
    RELAY_NOT_WEBSOCKET,
    RELAY_NOT_MQTT,
    RELAY_BUSY,
    RELAY_DENIED,
    RELAY_MUTE,    /* it accepts letters, and delivers none */
    RELAY_NO_MEANS /* this computer has run out of memory or sockets */
} relay_state;

typedef struct channel_event {
    channel_news news;
    /* Without its line break. One that is too long arrives cut to LONGEST_LINE + 1 bytes. */
    char text[LONGEST_LINE + 2];
} channel_event;

/* Called from the channel's thread. It may be NULL. */
typedef struct waker {
    void (*wake)(void *context);
    void *context;
} waker;

/* False in a build without the network, where all that follows fails. */
extern const bool has_network;

bool make_secret(unsigned char secret[SECRET_BYTES], tri_error *error);

/* The address by which others most likely reach this computer. Neither sends anything. */
void guess_own_address(char address[ADDRESS_SIZE]);
bool is_own_address(const char *address);

/* The relay that the page's site names, as it is written there; or "". */
const char *site_relay(void);

/* Whether this is a page that was using that relay until it was loaded again. */
bool is_reloaded_with(const invitation *relay);

/* Without a relay it listens at `where`, whose port is filled in if it was 0. */
channel *channel_host(const invitation *what, endpoint *where, waker w, tri_error *error);
channel *channel_join(const invitation *what, waker w, tri_error *error);

/* Sends what the system takes at once, and frees the channel, which may be NULL. */
void channel_close(channel *ch);

/* False if there is no news. */
bool channel_receive(channel *ch, channel_event *event);

/* The seconds since the other side last sent anything, even a beat. */
double channel_silence(channel *ch);

/* The owner is woken when it changes. */
relay_state channel_relay_state(channel *ch);

/* These concern the connection of the last CHANNEL_UP that was received, and do nothing once that
 * is down. `lines` each end in a line break. */
void channel_send(channel *ch, const char *lines);
void channel_hang_up(channel *ch);

#endif
