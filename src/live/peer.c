#include "peer.h"

#include "c_string.h"
#include "clock.h"
#include "plain_text.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define LOG_SIZE "log "
#define WAITING "waiting "

/* A host that is killed gives the mover back at most this much time. */
enum { TICK_SECONDS = 10 };

typedef struct allowance {
    double lines, time;
} allowance;

struct peer {
    party self;
    entry *entries; /* the log's, then the waiting ones; they own their texts */
    int waiting, capacity, revision;
    agreement agreed; /* the log's */
    agreement hoped;  /* with the waiting entries, while there are any */
    bool has_met;     /* a guest that has not takes the host's word for all that came before */

    bool is_connected;
    int announced; /* the log's size when the connection began, or -1 until that is said */
    int passed;    /* the log's entries that this connection has carried */
    int asked;     /* the waiting entries that it has carried */
    double since;  /* when the clock was last read */
    double heard;  /* when the guest was last known to be there */
    double parted; /* when the last connection ended; -INFINITY if there was none in this run */
    int apart_in;  /* the last round in which a long absence has ended */
    allowance own, theirs;
};

peer *peer_new(party self)
{
    peer *p = calloc(1, sizeof *p);
    if (p)
        *p = (peer){self, .heard = INFINITY, .parted = -INFINITY, .apart_in = -1,
                    .own = {LINES_AT_ONCE / 2.0}};
    return p;
}

void peer_free(peer *p)
{
    if (!p)
        return;
    for (int i = 0; i < peer_entry_count(p); i++)
        free((char *)p->entries[i].text);
    free(p->entries);
    agreement_clear(&p->agreed);
    agreement_clear(&p->hoped);
    free(p);
}

party peer_party(const peer *p)
{
    return p->self;
}

bool peer_awaits_rematch(const peer *p)
{
    return p->waiting > 0 && p->hoped.match.round != p->agreed.match.round;
}

/* The host may meanwhile have accepted another rematch, on another board. */
const agreement *peer_agreement(const peer *p)
{
    return !p->has_met ? NULL : p->waiting > 0 && !peer_awaits_rematch(p) ? &p->hoped : &p->agreed;
}

bool peer_is_finished(const peer *p)
{
    return p->has_met && match_is_over(&p->agreed.match);
}

int peer_entry_count(const peer *p)
{
    return p->agreed.count + p->waiting;
}

int peer_waiting_count(const peer *p)
{
    return p->waiting;
}

const entry *peer_entry(const peer *p, int index)
{
    return &p->entries[index];
}

int peer_revision(const peer *p)
{
    return p->revision;
}

bool peer_is_in_touch(const peer *p)
{
    return p->is_connected &&
           (p->self == HOST || (p->has_met && p->announced >= 0 && p->passed >= p->announced));
}

/* --- Entries */

/* Applies the entry to the agreement, and keeps a copy of it at that index. */
static bool add_entry(peer *p, agreement *t, int index, entry e, tri_error *error)
{
    int count = peer_entry_count(p);
    if (count == p->capacity) {
        entry *grown = realloc(p->entries, (2 * (size_t)count + 64) * sizeof e);
        if (!grown)
            return TRI_FAIL(error, TRI_NO_MEMORY);
        p->entries = grown;
        p->capacity = 2 * count + 64;
    }
    char *text = tri_copy_text(e.text);
    if (!text)
        return TRI_FAIL(error, TRI_NO_MEMORY);
    if (!agreement_apply(t, &e, error)) {
        free(text);
        return false;
    }
    e.text = text;
    memmove(p->entries + index + 1, p->entries + index, (size_t)(count - index) * sizeof e);
    p->entries[index] = e;
    p->revision++;
    return true;
}

static bool add_to_log(peer *p, entry e, tri_error *error)
{
    return add_entry(p, &p->agreed, p->agreed.count, e, error);
}

static bool add_waiting(peer *p, entry e, tri_error *error)
{
    if (p->waiting == 0 && !agreement_copy(&p->hoped, &p->agreed))
        return TRI_FAIL(error, TRI_NO_MEMORY);
    bool added = add_entry(p, &p->hoped, peer_entry_count(p), e, error);
    p->waiting += added;
    return added;
}

static void drop_first_waiting(peer *p)
{
    entry *first = &p->entries[p->agreed.count];
    free((char *)first->text);
    memmove(first, first + 1, (size_t)--p->waiting * sizeof *first);
    p->asked -= p->asked > 0;
}

/* Whatever the host has logged meanwhile, a waiting entry is still legal or else overtaken. */
static bool hope_again(peer *p, tri_error *error)
{
    if (p->waiting > 0 && !agreement_copy(&p->hoped, &p->agreed))
        return TRI_FAIL(error, TRI_NO_MEMORY);
    for (int i = p->agreed.count; i < peer_entry_count(p); i++)
        agreement_apply(&p->hoped, &p->entries[i], NULL);
    return true;
}

bool peer_open(peer *p, tri_game *game, tri_time_control clock, tri_colour host_colour,
               tri_error *error)
{
    tri_buffer lines = {0};
    describe_first_position(game, clock, host_colour, &lines);
    bool sound = !lines.failed || TRI_FAIL(error, TRI_NO_MEMORY);
    for (const char *at = tri_buffer_text(&lines); sound && *at; at = strchr(at, '\n') + 1) {
        tri_buffer line = {0};
        tri_buffer_print(&line, "host %d 0 %.*s", p->agreed.count, (int)strcspn(at, "\n"), at);
        sound = peer_read(p, tri_buffer_text(&line), error);
        tri_buffer_free(&line);
    }
    tri_buffer_free(&lines);
    return sound;
}

/* --- The clocks */

/* The host's own time does not run before the guest's move has reached it. */
static tri_colour running(const peer *p)
{
    bool runs = p->has_met && peer_is_in_touch(p) && p->agreed.count < MOST_ENTRIES;
    tri_colour mover = runs ? clock_mover(&p->agreed.match) : TRI_EMPTY;
    return p->waiting == 0 || mover == clock_mover(&p->hoped.match) ? mover : TRI_EMPTY;
}

game_clock peer_clock(const peer *p)
{
    return clock_of(&peer_agreement(p)->match, running(p), p->since);
}

/* The guest pays only for the time in which it is known to have been there. */
static double chargeable(const peer *p, double now)
{
    return p->self == HOST && running(p) == colour_of_party(&p->agreed, GUEST)
               ? fmax(p->since, fmin(now, p->heard))
               : now;
}

void peer_heard(peer *p, double time)
{
    double gap = time - fmax(p->heard, p->since);
    if (gap > 2 * BEAT_SECONDS && chargeable(p, time) < time)
        p->since += gap - BEAT_SECONDS;
    p->heard = time;
}

static int used_time(const peer *p, double now)
{
    game_clock clock = {.running = running(p), .since = p->since, .until = INFINITY};
    return clock_used(&clock, chargeable(p, now));
}

static double tick_time(const peer *p)
{
    tri_colour mover = p->self == HOST ? running(p) : TRI_EMPTY;
    return mover == TRI_EMPTY
               ? INFINITY
               : p->since + fmin(TICK_SECONDS, clock_recorded(&p->agreed.match, mover) + 0.001);
}

double peer_time_to_tick(const peer *p, double now)
{
    const double overdue = 0.25;
    double due = tick_time(p);
    return due > now ? due - now : chargeable(p, now) < due ? overdue : 0;
}

static bool log_now(peer *p, entry e, double now, tri_error *error)
{
    double until = chargeable(p, now);
    e.used = used_time(p, now);
    if (!add_to_log(p, e, error))
        return false;
    p->since = chargeable(p, now) < now && until < now ? until : now;
    return true;
}

static void log_time(peer *p, double now)
{
    log_now(p, (entry){HOST, p->agreed.count, 0, VERB_TICK, ""}, now, NULL);
}

void peer_tick(peer *p, double now)
{
    if (peer_time_to_tick(p, now) == 0)
        log_time(p, now);
}

/* --- The player */

static bool is_allowed(allowance *a, double share, double now)
{
    a->lines =
        fmin(share * LINES_AT_ONCE, a->lines + fmax(0, now - a->time) * share * LINES_A_SECOND);
    a->time = now;
    if (a->lines < 1)
        return false;
    a->lines--;
    return true;
}

const char *peer_refusal(const peer *p, verb what, const char *text)
{
    if (!p->has_met)
        return _("The game has not begun");
    if (peer_awaits_rematch(p))
        return _("The rematch begins when the host has heard of it");
    if (p->waiting >= MOST_WAITING)
        return _("Too much is waiting to be sent. Try again when the connection is back");
    return agreement_objection(peer_agreement(p),
                               &(entry){p->self, p->agreed.count, 0, what, text});
}

bool peer_do(peer *p, verb what, const char *text, double now, tri_error *error)
{
    peer_tick(p, now);
    const char *refusal = peer_refusal(p, what, text);
    if (refusal)
        return TRI_FAIL(error, "%s", refusal);
    /* Far below the limit, since lines that were held up on the way arrive all at once. */
    if (what != VERB_MOVE && !is_allowed(&p->own, 0.3, now))
        return TRI_FAIL(error, _("That is too fast. Wait a moment"));
    bool stops_clock = what == VERB_MOVE || what == VERB_RESIGN;
    entry e = {p->self, p->agreed.count, stops_clock ? used_time(p, now) : 0, what, text};
    return p->self == HOST ? log_now(p, e, now, error) : add_waiting(p, e, error);
}

/* --- The connection */

void peer_connect(peer *p, double now)
{
    /* The two sides notice a loss at different times. */
    if (now - p->parted >= CLAIM_SECONDS / 2.0 &&
        (p->parted > -INFINITY || (p->has_met && match_is_under_way(&p->agreed.match))))
        p->apart_in = p->agreed.match.round;
    p->is_connected = true;
    p->announced = -1;
    p->passed = p->asked = 0;
    p->since = now;
    p->heard = INFINITY;
    p->theirs = (allowance){LINES_AT_ONCE, now};
}

void peer_disconnect(peer *p, double now)
{
    if (p->self == HOST && running(p) != TRI_EMPTY)
        log_time(p, now);
    p->parted = p->is_connected ? now : p->parted;
    p->is_connected = false;
}

static hearing fault(tri_error *error, const char *cause)
{
    tri_set_error(error, "%s", cause);
    return HEARD_FAULT;
}

static hearing hear_guest(peer *p, entry e, double now, tri_error *error)
{
    if (e.who != GUEST)
        return fault(error, _("The guest spoke in the host's name"));
    if (p->heard < now)
        peer_heard(p, now);
    peer_tick(p, now);
    return log_now(p, e, now, error) ? HEARD : HEARD_FAULT;
}

static void note_catching_up(peer *p, double now)
{
    p->since = now;
    p->has_met |= p->passed >= p->announced && p->agreed.has_started;
    p->revision += p->passed == p->announced;
}

static hearing hear_size(peer *p, const char *line, double now, tri_error *error)
{
    if (strncmp(line, LOG_SIZE, strlen(LOG_SIZE)) != 0 ||
        !tri_parse_integer(line + strlen(LOG_SIZE), 1, MOST_ENTRIES, &p->announced))
        return fault(error, _("The host did not begin with its log"));
    note_catching_up(p, now);
    return p->announced < p->agreed.count ? HEARD_ANOTHER_GAME : HEARD;
}

static hearing hear_host(peer *p, entry e, double now, tri_error *error)
{
    bool is_known = p->passed < p->agreed.count;
    bool is_own = !is_known && e.who == GUEST && p->has_met;
    if (is_known &&
        !(same_request(&e, &p->entries[p->passed]) && e.used == p->entries[p->passed].used))
        return HEARD_ANOTHER_GAME;
    if (is_own && !(p->waiting > 0 && same_request(&e, &p->entries[p->passed])))
        return p->passed < p->announced ? HEARD_ANOTHER_GAME
                                        : fault(error, _("The host spoke in the guest's name"));
    if (!is_known && !add_to_log(p, e, error))
        return HEARD_FAULT;
    if (is_own)
        drop_first_waiting(p);
    p->passed++;
    note_catching_up(p, now);
    if (p->passed == p->announced && !p->has_met)
        return fault(error, _("The host's log has no game"));
    return is_known || hope_again(p, error) ? HEARD : HEARD_FAULT;
}

/* A move waits for its turn, and so cannot flood. One that is overtaken has not waited. */
static bool is_rationed(const peer *p, const entry *e)
{
    if (p->self == GUEST && (p->passed < p->announced || e->who == GUEST))
        return false;
    return e->verb != VERB_MOVE || is_overtaken(&p->agreed, e);
}

/* A claim is made while the two are apart. So the host's is in the log when they meet again, and
 * the guest's follows an absence. */
static bool is_false_claim(const peer *p, const entry *e)
{
    if (e->verb != VERB_CLAIM || e->who == p->self)
        return false;
    return p->self == GUEST ? p->passed >= p->announced
                            : p->apart_in != p->agreed.match.round && !is_overtaken(&p->agreed, e);
}

hearing peer_hear(peer *p, const char *line, double now, tri_error *error)
{
    entry e;
    if (strcmp(line, GOODBYE) == 0)
        return HEARD_GOODBYE;
    if (*line && p->self == GUEST && p->announced < 0)
        return hear_size(p, line, now, error);
    if (*line && !read_entry(line, &e, error))
        return HEARD_FAULT;
    if ((!*line || is_rationed(p, &e)) && !is_allowed(&p->theirs, 1, now))
        return fault(error, _("Lines came too fast"));
    if (!*line)
        return HEARD;
    if (is_false_claim(p, &e))
        return fault(error, _("It claimed the win, though nobody had gone"));
    return (p->self == HOST ? hear_guest : hear_host)(p, e, now, error);
}

void peer_speak(peer *p, tri_buffer *lines)
{
    if (!peer_is_in_touch(p))
        return;
    if (p->self == GUEST) {
        while (p->asked < p->waiting)
            write_entry(&p->entries[p->agreed.count + p->asked++], lines);
        return;
    }
    if (p->announced < 0) {
        p->announced = p->agreed.count;
        tri_buffer_print(lines, LOG_SIZE "%d\n", p->announced);
    }
    while (p->passed < p->agreed.count)
        write_entry(&p->entries[p->passed++], lines);
}

/* --- Storing */

void peer_write(const peer *p, tri_buffer *text)
{
    for (int i = 0; i < peer_entry_count(p); i++) {
        tri_buffer_add(text, i < p->agreed.count ? "" : WAITING);
        write_entry(&p->entries[i], text);
    }
}

bool peer_read(peer *p, const char *line, tri_error *error)
{
    entry e;
    bool waits = strncmp(line, WAITING, strlen(WAITING)) == 0;
    if (!read_entry(line + (waits ? strlen(WAITING) : 0), &e, error))
        return false;
    if (waits ? !p->has_met || p->self == HOST || e.who == HOST : p->waiting > 0)
        return TRI_FAIL(error, _("A line came out of order"));
    bool added = waits ? add_waiting(p, e, error) : add_to_log(p, e, error);
    p->has_met = p->agreed.has_started;
    return added;
}
