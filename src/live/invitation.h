/* An invitation to a live game: tri://ADDRESS:PORT/SECRET, or through a relay
 * tri://SCHEME/ADDRESS:PORT/PATH/SECRET. A web link has that after a page's address and a "#". */
#ifndef INVITATION_H
#define INVITATION_H

#include <tri/types.h>

enum { ADDRESS_SIZE = 256, RELAY_PATH_SIZE = 64, PAGE_ADDRESS_SIZE = 256, SECRET_BYTES = 16 };

typedef struct endpoint {
    char address[ADDRESS_SIZE]; /* a name, or a number of IPv4 or IPv6 without brackets; or "" */
    int port;
} endpoint;

typedef enum route { ROUTE_DIRECT, ROUTE_MQTT, ROUTE_MQTTS, ROUTE_WS, ROUTE_WSS } route;

typedef struct invitation {
    endpoint host; /* or the relay */
    unsigned char secret[SECRET_BYTES];
    route route;
    char path[RELAY_PATH_SIZE];   /* of a WebSocket, from its first slash; or "" */
    char page[PAGE_ADDRESS_SIZE]; /* that opens it in a browser, or "" */
} invitation;

static inline bool is_relayed(const invitation *what)
{
    return what->route != ROUTE_DIRECT;
}

static inline bool is_websocket(route r)
{
    return r == ROUTE_WS || r == ROUTE_WSS;
}

static inline bool is_certified(route r)
{
    return r == ROUTE_MQTTS || r == ROUTE_WSS;
}

typedef struct invitation_text {
    char text[PAGE_ADDRESS_SIZE + ADDRESS_SIZE + RELAY_PATH_SIZE + 96];
} invitation_text;

invitation_text write_invitation(const invitation *what);

/* The relay alone, such as wss://example.org:443/mqtt; without one, the host's ADDRESS:PORT. */
invitation_text write_relay(const invitation *what);

/* In hexadecimal. */
typedef struct secret_text {
    char text[2 * SECRET_BYTES + 1];
} secret_text;
secret_text write_secret(const unsigned char secret[SECRET_BYTES]);

/* ADDRESS:PORT alone. */
invitation_text write_endpoint(const endpoint *where);

/* Whether the text is meant as an invitation, sound or not. A record that mentions one is not. */
bool is_invitation(const char *text);

/* Finds it among other words, as a chat or a mail has it. No message quotes the secret. */
bool read_invitation(const char *text, invitation *what, tri_error *error);

/* Reads [ADDRESS:]PORT. The port may be 0, for any that is free. */
bool read_endpoint(const char *text, endpoint *where, tri_error *error);

/* Each fills in its part of an invitation. A relay may leave out its scheme's usual port, and the
 * page may be "". */
bool read_relay(const char *text, invitation *what, tri_error *error);
bool read_page(const char *text, invitation *what, tri_error *error);

/* Whether a browser would let a page connect that way. */
bool page_can_reach(const invitation *what, bool is_on_https, tri_error *error);

#endif
