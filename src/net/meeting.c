#include "meeting.h"

#include "plain_text.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

bool meeting_resume(meeting *m, const char *folder, int id, tri_error *error)
{
    *m = (meeting){.file = {id, .folder = folder}};
    m->peer = match_file_open(&m->file, error);
    m->saved = m->peer ? peer_revision(m->peer) : 0;
    return m->peer != NULL;
}

bool meeting_create(meeting *m, match_file file, tri_error *error)
{
    *m = (meeting){.file = file};
    if (file.self == HOST && !make_secret(m->file.invitation.secret, error))
        return false;
    m->peer = peer_new(file.self);
    return m->peer || TRI_FAIL(error, TRI_NO_MEMORY);
}

bool meeting_connect(meeting *m, waker w, tri_error *error)
{
    match_file *f = &m->file;
    if (m->state == MEETING_ANOTHER_GAME) {
        peer *fresh = peer_new(GUEST);
        if (!fresh)
            return TRI_FAIL(error, TRI_NO_MEMORY);
        peer_free(m->peer);
        m->peer = fresh;
        m->saved = 0;
    }
    channel_close(m->channel);
    peer_disconnect(m->peer, 0);
    m->channel = f->self == HOST ? channel_host(&f->invitation, &f->listens, w, error)
                                 : channel_join(&f->invitation, w, error);
    if (f->self == HOST && !is_relayed(&f->invitation))
        f->invitation.host.port = f->listens.port;
    free(m->code);
    m->code = f->self == HOST && *f->invitation.page
                  ? qr_code_of(write_invitation(&f->invitation).text)
                  : NULL;
    m->relay = is_relayed(&f->invitation) ? RELAY_CALLING : RELAY_READY;
    m->state = m->channel ? MEETING_WAITING : MEETING_PAUSED;
    return m->channel != NULL;
}

bool meeting_catch_up(meeting *m)
{
    peer *stored = match_file_changed(&m->file, m->peer);
    if (!stored)
        return false;
    channel_close(m->channel);
    peer_free(m->peer);
    m->channel = NULL;
    m->peer = stored;
    m->saved = peer_revision(stored);
    m->state = MEETING_PAUSED;
    return true;
}

/* A host goes on listening, and a guest calls no more. */
static void part(meeting *m, meeting_state state, double now)
{
    m->state = state;
    m->is_deaf = true;
    peer_disconnect(m->peer, now);
    if (m->file.self == HOST) {
        channel_hang_up(m->channel);
        return;
    }
    channel_close(m->channel);
    m->channel = NULL;
}

static void hear(meeting *m, const char *line, double now)
{
    hearing heard = peer_hear(m->peer, line, now, &m->detail);
    if (heard != HEARD)
        part(m,
             heard == HEARD_GOODBYE ? MEETING_LEFT
             : heard == HEARD_FAULT ? MEETING_FAULT
                                    : MEETING_ANOTHER_GAME,
             now);
    else if (peer_is_in_touch(m->peer))
        m->state = MEETING_TOGETHER;
}

static void hear_version(meeting *m, const char *greeting, double now)
{
    static const char name[] = PROTOCOL_NAME " ";
    int version;
    tri_set_error(&m->detail, "%s", "");
    if (strncmp(greeting, name, strlen(name)) == 0 &&
        tri_parse_integer(greeting + strlen(name), 0, 9999, &version))
        tri_set_error(&m->detail, "%d", version);
    if (m->file.self == GUEST)
        part(m, MEETING_WRONG_VERSION, now);
    else if (m->state != MEETING_TOGETHER)
        m->state = MEETING_WRONG_VERSION;
}

static void take_event(meeting *m, const channel_event *event, double now)
{
    static const meeting_state failures[] = {[CHANNEL_REFUSED] = MEETING_REFUSED,
                                             [CHANNEL_UNREACHABLE] = MEETING_UNREACHABLE,
                                             [CHANNEL_UNKNOWN_NAME] = MEETING_UNKNOWN_NAME,
                                             [CHANNEL_NOT_TRI] = MEETING_NOT_TRI,
                                             [CHANNEL_SEAT_TAKEN] = MEETING_SEAT_TAKEN,
                                             [CHANNEL_WRONG_SECRET] = MEETING_WRONG_SECRET};
    switch (event->news) {
    case CHANNEL_UP:
        m->is_deaf = m->is_alone = false;
        peer_connect(m->peer, now);
        peer_heard(m->peer, now);
        m->state = m->file.self == HOST ? MEETING_TOGETHER : m->state;
        break;
    case CHANNEL_LINE:
        if (!m->is_deaf)
            hear(m, event->text, now);
        break;
    case CHANNEL_DOWN:
        peer_disconnect(m->peer, now);
        m->state = m->is_deaf ? m->state : MEETING_LOST;
        break;
    case CHANNEL_WRONG_VERSION:
        hear_version(m, event->text, now);
        break;
    default:
        m->state = failures[event->news];
        /* One who never had the seat does not wait to slip into it. */
        if (m->state == MEETING_WRONG_SECRET ||
            (m->state == MEETING_SEAT_TAKEN && !peer_agreement(m->peer)))
            part(m, m->state, now);
    }
}

static bool is_unanswered(meeting_state state)
{
    return state == MEETING_WAITING || state == MEETING_LOST || state == MEETING_REFUSED ||
           state == MEETING_UNREACHABLE || state == MEETING_UNKNOWN_NAME || state == MEETING_LEFT;
}

void meeting_poll(meeting *m, double now)
{
    channel_event event;
    if (m->channel)
        peer_heard(m->peer, now - channel_silence(m->channel));
    while (m->channel && channel_receive(m->channel, &event))
        take_event(m, &event, now);
    m->relay = m->channel ? channel_relay_state(m->channel) : RELAY_READY;
    peer_tick(m->peer, now);
    if (!m->is_alone)
        m->alone_since = now;
    /* While the relay is out of reach, it is not the other side that is away. */
    m->is_alone = is_unanswered(m->state) && m->relay == RELAY_READY;
}

double meeting_time_to_claim(const meeting *m, double now)
{
    return m->is_alone ? fmax(0, m->alone_since + CLAIM_SECONDS - now) : INFINITY;
}

bool meeting_flush(meeting *m, tri_error *error)
{
    bool is_stored = !peer_agreement(m->peer) || m->saved == peer_revision(m->peer) ||
                     match_file_save(&m->file, m->peer, error);
    if (is_stored && peer_agreement(m->peer))
        m->saved = peer_revision(m->peer);
    tri_buffer lines = {0};
    peer_speak(m->peer, &lines);
    if (lines.failed)
        channel_hang_up(m->channel);
    else if (lines.length > 0)
        channel_send(m->channel, lines.bytes);
    tri_buffer_free(&lines);
    return is_stored;
}

void meeting_close(meeting *m, meeting_end how, double now)
{
    if (!m->peer)
        return;
    meeting_flush(m, NULL);
    if (how != END_PAUSING && m->channel)
        channel_send(m->channel, GOODBYE "\n");
    peer_disconnect(m->peer, now);
    meeting_flush(m, NULL);
    channel_close(m->channel);
    if (how == END_LEAVING)
        match_file_remove(&m->file);
    match_file_close(&m->file);
    peer_free(m->peer);
    free(m->code);
    *m = (meeting){0};
}
