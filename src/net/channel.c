#include "channel.h"

#include "greeting.h"
#include "lobby.h"
#include "transport.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

const bool has_network = true;

struct channel {
    mailbox mail;
    tri_thread *thread;
    double heard_time; /* under the mailbox's lock; only the thread writes it */

    /* The rest is the thread's. */
    tls_side *side;
    transport *transport;
    lobby lobby;
    connection *line; /* to the other player, or NULL */
    double sent_time, beat_time;
    double busy_time;    /* when a line that is no beat last went either way */
    double awaited_time; /* by which the other side will send its next beat */
    int failures;        /* a guest's calls since a connection that lasted */
    bool is_closed;
};

static void free_channel(channel *ch)
{
    connection_free(ch->line);
    lobby_free(&ch->lobby);
    if (ch->transport)
        ch->transport->close(ch->transport);
    tls_side_free(ch->side);
    mailbox_free(&ch->mail);
    free(ch);
}

/* --- The connection between the players */

/* The longer a connection is quiet, the rarer its beats. While a clock runs it never is for long
 * enough, since the host logs the time; and the clocks count on that. */
static double next_beat(const channel *ch, double after)
{
    return after +
           fmin(ch->transport->longest_beat, fmax(BEAT_SECONDS, (after - ch->busy_time) / 6));
}

static double time_to_give_up(const channel *ch)
{
    return ch->awaited_time + SILENCE_SECONDS - BEAT_SECONDS;
}

static void set_heard(channel *ch, double now)
{
    ch->awaited_time = next_beat(ch, now);
    tri_lock_take(ch->mail.lock);
    ch->heard_time = now;
    tri_lock_release(ch->mail.lock);
}

static void bring_up(channel *ch, connection *line)
{
    ch->line = line;
    ch->sent_time = ch->busy_time = tri_clock();
    set_heard(ch, ch->sent_time);
    mailbox_post(&ch->mail, CHANNEL_UP, "");
}

static void bring_down(channel *ch)
{
    connection_free(ch->line);
    ch->line = NULL;
    mailbox_post(&ch->mail, CHANNEL_DOWN, "");
}

/* Returns whether it has read all that has come. A beat does not wake the owner, unless it comes
 * so soon after the last that it should count against the rate of lines. */
static bool read_lines(channel *ch, double now)
{
    char line[LONGEST_LINE + 2];
    while (mailbox_has_room(&ch->mail)) {
        if (!connection_read(ch->line, line))
            return true;
        ch->busy_time = *line ? now : ch->busy_time;
        set_heard(ch, now);
        if (*line || now < ch->beat_time + BEAT_SECONDS / 4.0)
            mailbox_post(&ch->mail, CHANNEL_LINE, line);
        if (!*line)
            ch->beat_time = now;
    }
    set_heard(ch, now);
    return false;
}

/* Takes the owner's orders and serves the connection, if there is one. Returns when it is next due
 * unasked. */
static double serve_line(channel *ch, watch *watched)
{
    double now = tri_clock();
    orders todo = mailbox_take_orders(&ch->mail);
    bool reads = true;
    ch->is_closed = todo.is_closed;
    if (ch->line) {
        if (todo.out.length > 0) {
            ch->busy_time = now;
            ch->awaited_time = fmin(ch->awaited_time, now + BEAT_SECONDS);
        }
        if (todo.out.length > 0 || now >= next_beat(ch, ch->sent_time)) {
            connection_send(ch->line, todo.out.length > 0 ? todo.out.bytes : "\n");
            ch->sent_time = now;
        }
        /* Reading comes first: a write to a side that has gone would lose its last words. */
        reads = read_lines(ch, now);
        if (connection_work(ch->line) != SECURE || todo.hangs_up || now >= time_to_give_up(ch))
            bring_down(ch);
    }
    tri_buffer_free(&todo.out);
    *watched = connection_watch(ch->line);
    watched->to_read = reads;
    return ch->line ? fmin(next_beat(ch, ch->sent_time), time_to_give_up(ch)) : INFINITY;
}

/* --- The host */

/* A guest that comes back may find its own dead connection in the seat. So a caller waits until
 * the one who is seated has either been heard from or missed two beats. Returns when to look
 * again, which is 0 if the seat has changed hands. */
static double seat_caller(channel *ch)
{
    caller *next;
    while ((next = lobby_next(&ch->lobby)) && mailbox_has_room(&ch->mail)) {
        double given_up = ch->awaited_time + BEAT_SECONDS;
        bool is_free = !ch->line || tri_clock() >= given_up;
        if (!is_free && ch->heard_time < next->asked_time + BEAT_SECONDS / 2.0)
            return given_up;
        connection_send(next->line, is_free ? WELCOME "\n" : SEAT_TAKEN "\n");
        if (is_free && ch->line)
            bring_down(ch);
        if (is_free) {
            bring_up(ch, next->line);
            next->line = NULL;
        }
        lobby_drop(next);
        if (is_free)
            return 0;
    }
    return INFINITY;
}

static void end_thread(channel *ch)
{
    if (mailbox_is_left_behind(&ch->mail))
        free_channel(ch);
}

static void run_host(void *context)
{
    channel *ch = context;
    watch watched[1 + LOBBY_SIZE];
    char greeting[LONGEST_LINE + 2];
    for (double due = serve_line(ch, watched); !ch->is_closed; due = serve_line(ch, watched)) {
        due = fmin(due, seat_caller(ch));
        /* The watch may be of a connection that has just lost its seat. */
        if (due == 0)
            continue;
        due = fmin(due, lobby_watch(&ch->lobby, watched + 1));
        ch->transport->wait(ch->transport, watched, 1 + LOBBY_SIZE, due - tri_clock());
        if (lobby_work(&ch->lobby, watched + 1, tri_clock(), greeting) &&
            mailbox_has_room(&ch->mail))
            mailbox_post(&ch->mail, CHANNEL_WRONG_VERSION, greeting);
        lobby_accept(&ch->lobby, ch->side, ch->transport, tri_clock());
    }
    end_thread(ch);
}

/* --- The guest */

/* False if the time is up or the channel is closed. */
static bool wait_for(channel *ch, watch wanted, double deadline)
{
    while (!wanted.is_ready && tri_clock() < deadline && !mailbox_is_closed(&ch->mail))
        ch->transport->wait(ch->transport, &wanted, 1, deadline - tri_clock());
    return wanted.is_ready;
}

static channel_news be_welcomed(channel *ch, connection *line, char *text)
{
    double deadline = tri_clock() + HANDSHAKE_SECONDS;
    bool is_greeted = false;
    connection_send(line, GREETING "\n");
    do {
        connection_work(line);
        while (connection_read(line, text)) {
            if (is_greeted)
                return strcmp(text, WELCOME) == 0      ? CHANNEL_UP
                       : strcmp(text, SEAT_TAKEN) == 0 ? CHANNEL_SEAT_TAKEN
                                                       : CHANNEL_NOT_TRI;
            if (strcmp(text, GREETING) != 0)
                return CHANNEL_WRONG_VERSION;
            is_greeted = true;
        }
    } while (connection_state_of(line) <= SECURE && wait_for(ch, connection_watch(line), deadline));
    connection_state end = connection_state_of(line);
    return end == KEY_REJECTED ? CHANNEL_WRONG_SECRET
           : end == NOT_TLS    ? CHANNEL_NOT_TRI
           : end == CLOSED     ? CHANNEL_REFUSED
                               : CHANNEL_UNREACHABLE;
}

/* Calls once, and serves the connection for as long as it lasts. Returns how the call went. */
static channel_news visit(channel *ch, char *text)
{
    channel_news news = CHANNEL_UNREACHABLE;
    stream *s = ch->transport->call(ch->transport, &news);
    connection *line = s ? connection_new(ch->side, s) : NULL;
    if (line)
        news = be_welcomed(ch, line, text);
    if (news != CHANNEL_UP) {
        connection_free(line);
        return news;
    }
    bring_up(ch, line);
    for (double since = tri_clock();;) {
        watch watched;
        double due = serve_line(ch, &watched);
        if (tri_clock() > since + SILENCE_SECONDS)
            ch->failures = 0;
        if (!ch->line || ch->is_closed)
            return CHANNEL_UP;
        ch->transport->wait(ch->transport, &watched, 1, due - tri_clock());
    }
}

static void run_guest(void *context)
{
    enum { MOST_FAILURES = 1000 };
    channel *ch = context;
    for (channel_news news = CHANNEL_UP;
         !mailbox_is_closed(&ch->mail) && news < CHANNEL_WRONG_SECRET;) {
        char text[LONGEST_LINE + 2] = "";
        news = mailbox_has_room(&ch->mail) ? visit(ch, text) : CHANNEL_UP;
        if (news != CHANNEL_UP)
            mailbox_tell(&ch->mail, news, text);
        wait_for(ch, (watch){NO_SOCKET}, tri_clock() + ch->transport->pause(ch->failures));
        ch->failures += ch->failures < MOST_FAILURES;
    }
    end_thread(ch);
}

/* --- The owner */

/* A guest has nowhere to listen. */
static channel *open_channel(const invitation *what, endpoint *listens, waker w, tri_error *error)
{
    channel *ch = calloc(1, sizeof *ch);
    if (!ch)
        tri_set_error(error, TRI_NO_MEMORY);
    if (!ch || !mailbox_open(&ch->mail, w, error)) {
        free(ch);
        return NULL;
    }
    ch->side = tls_side_new(listens != NULL, what->secret, error);
    if (ch->side)
        ch->transport = is_relayed(what) ? relay_transport(what, listens != NULL, &ch->mail, error)
                                         : direct_transport(what, listens, &ch->mail, error);
    if (ch->transport) {
        ch->thread = tri_thread_start(listens ? run_host : run_guest, ch);
        if (ch->thread)
            return ch;
        tri_set_error(error, _("The system gives no more threads"));
    }
    free_channel(ch);
    return NULL;
}

channel *channel_host(const invitation *what, endpoint *where, waker w, tri_error *error)
{
    return open_channel(what, where, w, error);
}

channel *channel_join(const invitation *what, waker w, tri_error *error)
{
    return open_channel(what, NULL, w, error);
}

void channel_close(channel *ch)
{
    if (!ch)
        return;
    tri_thread *thread = ch->thread;
    if (mailbox_close(&ch->mail)) {
        tri_thread_detach(thread);
        return;
    }
    tri_thread_join(thread);
    free_channel(ch);
}

bool channel_receive(channel *ch, channel_event *event)
{
    return mailbox_receive(&ch->mail, event);
}

double channel_silence(channel *ch)
{
    tri_lock_take(ch->mail.lock);
    double heard = ch->heard_time;
    tri_lock_release(ch->mail.lock);
    return tri_clock() - heard;
}

relay_state channel_relay_state(channel *ch)
{
    return mailbox_relay(&ch->mail);
}

void channel_send(channel *ch, const char *lines)
{
    mailbox_order(&ch->mail, lines, false);
}

void channel_hang_up(channel *ch)
{
    mailbox_order(&ch->mail, "", true);
}
