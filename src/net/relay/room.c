/* The transport through a relay. The two sides meet in a room, which is two topics that follow from
 * the secret. Each stays connected to the broker, and the guest knocks until the host answers. */
#include "broker.h"
#include "calls.h"
#include "crypto.h"
#include "greeting.h"
#include "transport.h"
#include "wire.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    ECHO_SECONDS = 10, /* for the broker to accept a client, or to bring its letter back */
    AWAY_SECONDS = 3,  /* after which a host that has not answered is said to be away */
    LONGEST_BEAT = 10, /* a caller waits for one, within the time of its handshake */
    GUESTS = 256,
    MOST_ARRIVALS = 8
};

/* What a host remembers of a guest's name, so that no knock is answered and no call begun twice. */
typedef struct guest {
    uint64_t name;
    uint32_t answered, begun;
} guest;

typedef struct room {
    transport transport;
    invitation invitation;
    party self;
    mailbox *mail;
    topic topics[2]; /* by reader */
    calls calls;

    broker *broker; /* NULL until `retry_time` */
    uint64_t name;
    int failures;
    double retry_time;
    bool is_subscribed;
    double ready_time; /* when the first echo came, or INFINITY */
    double echo_due;   /* or INFINITY while none is awaited */
    uint32_t echoes;

    /* Calls that have begun, and that the channel has not yet taken. */
    stream *arrivals[MOST_ARRIVALS];
    caller_address arrivals_from[MOST_ARRIVALS];
    int arrival_count;

    /* A host's. */
    guest guests[GUESTS];
    int next_guest;

    /* A guest's. */
    uint32_t knocks;
    uint32_t first_knock; /* of those whose answer is wanted; 0 while none is */
    double knock_time, knock_due;
} room;

/* From a quarter of a second to half a minute. Chance spreads out the clients of a broker that has
 * come back. */
static double back_off(int failures)
{
    unsigned char chance = 0;
    crypto_random(&chance, 1);
    return fmin(30, 0.25 * pow(1.6, failures)) * (0.75 + chance / 512.0);
}

static void post_to(room *r, party reader, letter l)
{
    sealed_letter sealed;
    l.from = r->name;
    seal_letter(&l, reader, r->invitation.secret, &sealed);
    if (r->broker)
        broker_publish(r->broker,
                       (mqtt_message){r->topics[reader].text, sealed.bytes, sealed.count});
}

static void post(void *context, letter l)
{
    room *r = context;
    post_to(r, other_party(r->self), l);
}

/* --- Letters */

static void begin_call(room *r, const letter *l)
{
    stream *s = r->arrival_count < MOST_ARRIVALS ? calls_add(&r->calls, l->from, l->call) : NULL;
    if (!s)
        return;
    r->arrivals_from[r->arrival_count] = (caller_address){{0}};
    memcpy(r->arrivals_from[r->arrival_count].bytes, &l->from, sizeof l->from);
    r->arrivals[r->arrival_count++] = s;
}

static guest *find_guest(room *r, uint64_t name)
{
    for (int i = 0; i < GUESTS; i++)
        if (r->guests[i].name == name)
            return &r->guests[i];
    return NULL;
}

static void hear_as_host(room *r, const letter *l)
{
    guest *g = find_guest(r, l->from);
    if (l->kind == LETTER_KNOCK && !g) {
        g = &r->guests[r->next_guest];
        *g = (guest){l->from};
        r->next_guest = (r->next_guest + 1) % GUESTS;
    }
    if (l->kind == LETTER_KNOCK && l->call > g->answered) {
        g->answered = l->call;
        post(r, (letter){LETTER_ANSWER, 0, l->from, l->call});
    }
    if (l->kind == LETTER_DATA && l->number == 0 && g && l->call > g->begun) {
        g->begun = l->call;
        begin_call(r, l);
    }
}

static void hear_as_guest(room *r, const letter *l)
{
    if (l->kind == LETTER_HERE)
        r->knock_due = fmin(r->knock_due, r->knock_time + 1);
    if (l->kind == LETTER_ANSWER && r->first_knock > 0 && l->call >= r->first_knock) {
        r->first_knock = 0;
        begin_call(r, l);
    }
}

static void hear_echo(room *r, const letter *l)
{
    if (l->call != r->echoes)
        return;
    r->echo_due = INFINITY;
    if (r->self == HOST && r->ready_time == INFINITY)
        post(r, (letter){LETTER_HERE});
    r->ready_time = fmin(r->ready_time, tri_clock());
}

static void hear(void *context, const void *bytes, size_t count)
{
    room *r = context;
    letter l;
    if (!open_letter(bytes, count, r->self, r->invitation.secret, &l))
        return;
    bool is_for_anyone = l.kind == LETTER_HERE || l.kind == LETTER_KNOCK || l.kind == LETTER_GONE;
    if (!is_for_anyone && l.to != r->name)
        return;
    if (l.kind == LETTER_ECHO)
        hear_echo(r, &l);
    (r->self == HOST ? hear_as_host : hear_as_guest)(r, &l);
    if (l.kind >= LETTER_DATA)
        calls_hear(&r->calls, &l);
}

/* --- The broker */

static void lose_broker(room *r, relay_state cause)
{
    double now = tri_clock();
    calls_end(&r->calls);
    broker_close(r->broker, false);
    r->broker = NULL;
    r->failures = now - r->ready_time > SILENCE_SECONDS ? 0 : r->failures + (r->failures < 99);
    r->retry_time = now + back_off(r->failures);
    r->ready_time = INFINITY;
    mailbox_set_relay(r->mail, cause);
}

static void connect_broker(room *r)
{
    relay_state failure = RELAY_NO_MEANS;
    party other = other_party(r->self);
    char client_name[24];
    uint64_t names[2];
    sealed_letter will;
    /* Who knew the client's name could have the broker throw it out, so letters bear another. */
    if (crypto_random(names, sizeof names)) {
        r->name = names[0];
        snprintf(client_name, sizeof client_name, "tri%016" PRIx64, names[1]);
        seal_letter(&(letter){LETTER_GONE, r->name}, other, r->invitation.secret, &will);
        broker_plan plan = {client_name,
                            r->topics[r->self].text,
                            {r->topics[other].text, will.bytes, will.count},
                            hear,
                            r};
        r->broker = broker_open(&r->invitation, &plan, r->mail, &failure);
    }
    r->is_subscribed = false;
    r->echo_due = tri_clock() + ECHO_SECONDS;
    if (!r->broker)
        lose_broker(r, failure);
}

static void ask_for_echo(room *r)
{
    r->echo_due = tri_clock() + ECHO_SECONDS;
    post_to(r, r->self, (letter){LETTER_ECHO, 0, r->name, ++r->echoes});
}

static void serve_broker(room *r, double seconds)
{
    calls_flush(&r->calls);
    /* The other side's silence may have been that of this side's own connection. */
    if (r->calls.has_given_up && r->echo_due == INFINITY)
        ask_for_echo(r);
    r->calls.has_given_up = false;
    relay_state state = broker_work(r->broker, fmin(seconds, r->echo_due - tri_clock()));
    if (state > RELAY_FLOODED) {
        lose_broker(r, state);
    } else if (state != RELAY_CALLING && !r->is_subscribed) {
        r->is_subscribed = true;
        ask_for_echo(r);
    } else if (tri_clock() >= r->echo_due) {
        lose_broker(r, !r->is_subscribed           ? RELAY_SILENT
                       : r->ready_time == INFINITY ? RELAY_MUTE
                                                   : RELAY_LOST);
    } else if (r->ready_time < INFINITY || state == RELAY_FLOODED) {
        mailbox_set_relay(r->mail, state);
    }
}

static bool find_news(watch *watched, int count)
{
    bool any = false;
    for (watch *w = watched; w < watched + count; w++) {
        w->is_ready = w->to_read && w->has_news && *w->has_news;
        any |= w->is_ready;
    }
    return any;
}

static void wait_in_room(transport *t, watch *watched, int count, double seconds)
{
    room *r = (room *)t;
    bool has_news = find_news(watched, count) || r->arrival_count > 0;
    seconds = has_news ? 0 : seconds;
    if (r->broker)
        serve_broker(r, seconds);
    else if (!has_news && tri_clock() >= r->retry_time)
        connect_broker(r);
    else
        sockets_wait(NULL, 0, &r->mail->bell, fmin(seconds, r->retry_time - tri_clock()));
    find_news(watched, count);
}

/* --- Calls */

static stream *take_arrival(transport *t, caller_address *from)
{
    room *r = (room *)t;
    if (r->arrival_count == 0)
        return NULL;
    *from = r->arrivals_from[--r->arrival_count];
    return r->arrivals[r->arrival_count];
}

/* A host that arrives says so. Knocking again is only for a letter that was lost. */
static void knock(room *r)
{
    enum { PATIENCE = 5 };
    r->knock_time = tri_clock();
    r->knock_due = r->knock_time + back_off(PATIENCE + (int)fmin(99, ++r->knocks - r->first_knock));
    post(r, (letter){LETTER_KNOCK, .call = r->knocks});
}

static stream *call_host(transport *t, channel_news *failure)
{
    room *r = (room *)t;
    double since = INFINITY; /* it has been knocking */
    while (r->arrival_count == 0 && !mailbox_is_closed(r->mail)) {
        double now = tri_clock();
        if (r->ready_time == INFINITY) {
            since = r->knock_due = INFINITY;
        } else if (since == INFINITY) {
            since = r->knock_due = now;
            r->first_knock = r->knocks + 1;
        }
        if (now >= r->knock_due)
            knock(r);
        bool is_away = now >= since + AWAY_SECONDS;
        if (is_away)
            mailbox_tell(r->mail, CHANNEL_REFUSED, "");
        double due = fmin(r->knock_due, is_away ? INFINITY : since + AWAY_SECONDS);
        wait_in_room(t, NULL, 0, since == INFINITY ? INFINITY : due - now);
    }
    *failure = CHANNEL_REFUSED;
    return take_arrival(t, &(caller_address){{0}});
}

static void close_room(transport *t)
{
    room *r = (room *)t;
    while (r->arrival_count > 0)
        stream_close(r->arrivals[--r->arrival_count]);
    broker_close(r->broker, true);
    free(r);
}

transport *relay_transport(const invitation *what, bool is_host, mailbox *mail, tri_error *error)
{
    if (!wire_can_reach(what, error))
        return NULL;
    broker_start();
    room *r = malloc(sizeof *r);
    if (r)
        *r =
            (room){{take_arrival, call_host, wait_in_room, back_off, close_room, LONGEST_BEAT},
                   *what,
                   is_host ? HOST : GUEST,
                   mail,
                   {[HOST] = topic_of(HOST, what->secret), [GUEST] = topic_of(GUEST, what->secret)},
                   {post, r},
                   .ready_time = INFINITY};
    if (r && *r->topics[HOST].text && *r->topics[GUEST].text)
        return &r->transport;
    free(r);
    tri_set_error(error, TRI_NO_MEMORY);
    return NULL;
}
