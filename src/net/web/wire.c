/* A page's network is its WebSockets, so it plays only through a relay. */
#include "relay/wire.h"

#include "transport.h"

#include <emscripten.h>
#include <math.h>
#include <psa/crypto.h>
#include <stdlib.h>

enum { OPENING_SECONDS = 15 };

/* In wire.js. A wire's number is not 0. */
typedef enum wire_state { WIRE_OPENING, WIRE_OPEN, WIRE_FAILED } wire_state;
int tri_page_wire_open(const char *address, int most_kept);
wire_state tri_page_wire_state(int id);
bool tri_page_wire_send(int id, const void *bytes, size_t count, int most_kept);
int tri_page_wire_receive(int id, void *bytes, size_t most);
bool tri_page_wire_has_news(int id);
void tri_page_wire_close(int id);
void tri_page_site_relay(char *text, size_t size);
void tri_page_note_relay(const char *address);
bool tri_page_is_reloaded_with(const char *address);
bool tri_page_is_on_https(void);
void tri_page_random(void *bytes, size_t count);

/* For wire.js, when a wire has news. */
void tri_page_wire_stir(void);

/* --- Waiting. Threads take turns, so a bell can ring only while the channel's thread sleeps. */

static tri_lock *sleepers;

EMSCRIPTEN_KEEPALIVE void tri_page_wire_stir(void)
{
    tri_lock_wake_all(sleepers);
}

bool bell_open(bell *b, tri_error *error)
{
    *b = (bell){{NO_SOCKET, NO_SOCKET}};
    sleepers = sleepers ? sleepers : tri_lock_new();
    return sleepers || TRI_FAIL(error, TRI_NO_MEMORY);
}

void bell_ring(const bell *b)
{
    (void)b;
    tri_page_wire_stir();
}

void bell_close(const bell *b)
{
    (void)b;
}

void sockets_wait(watch *watched, int count, const bell *b, double seconds)
{
    (void)b;
    for (int i = 0; i < count; i++)
        if (watched[i].to_read && watched[i].has_news && *watched[i].has_news)
            seconds = 0;
    tri_lock_wait(sleepers, isinf(seconds) ? -1 : fmax(0, seconds));
}

/* --- The wire */

typedef struct wire {
    stream stream;
    int id;
    bool has_news;
} wire;

static bool send_bytes(stream *s, const void *bytes, size_t count)
{
    return tri_page_wire_send(((wire *)s)->id, bytes, count, MOST_QUEUED);
}

static int receive_bytes(stream *s, void *bytes, size_t most)
{
    return tri_page_wire_receive(((wire *)s)->id, bytes, most);
}

static watch watch_wire(stream *s)
{
    wire *w = (wire *)s;
    w->has_news = tri_page_wire_has_news(w->id);
    return (watch){NO_SOCKET, .to_read = true, .has_news = &w->has_news};
}

static void close_wire(stream *s)
{
    tri_page_wire_close(((wire *)s)->id);
    free(s);
}

bool wire_can_reach(const invitation *relay, tri_error *error)
{
    return page_can_reach(relay, tri_page_is_on_https(), error);
}

stream *wire_open(const invitation *relay, mailbox *mail, relay_state *failure)
{
    invitation_text address = write_relay(relay);
    tri_page_note_relay(address.text);
    *failure = RELAY_UNEXPLAINED;
    int id = tri_page_wire_open(address.text, MOST_QUEUED);
    if (id == 0)
        return NULL;
    double end = tri_clock() + OPENING_SECONDS;
    while (tri_page_wire_state(id) == WIRE_OPENING && tri_clock() < end && !mailbox_is_closed(mail))
        sockets_wait(NULL, 0, &mail->bell, end - tri_clock());
    wire *w = tri_page_wire_state(id) == WIRE_OPEN ? malloc(sizeof *w) : NULL;
    if (!w) {
        tri_page_wire_close(id);
        return NULL;
    }
    *w = (wire){{send_bytes, receive_bytes, watch_wire, close_wire}, id};
    return &w->stream;
}

/* --- The rest of the platform */

const char *site_relay(void)
{
    static invitation_text address;
    tri_page_site_relay(address.text, sizeof address.text);
    return address.text;
}

bool is_reloaded_with(const invitation *relay)
{
    return tri_page_is_reloaded_with(write_relay(relay).text);
}

/* NOLINTNEXTLINE(readability-non-const-parameter): a desktop's writes to it */
transport *direct_transport(const invitation *what, endpoint *listens, mailbox *mail,
                            tri_error *error)
{
    (void)listens, (void)mail;
    wire_can_reach(what, error);
    return NULL;
}

void guess_own_address(char address[ADDRESS_SIZE])
{
    *address = '\0';
}

bool is_own_address(const char *address)
{
    (void)address;
    return false;
}

/* The page's Mbed TLS is built to ask here. */
psa_status_t mbedtls_psa_external_get_random(mbedtls_psa_external_random_context_t *context,
                                             uint8_t *output, size_t output_size,
                                             size_t *output_length)
{
    (void)context;
    tri_page_random(output, output_size);
    *output_length = output_size;
    return PSA_SUCCESS;
}
