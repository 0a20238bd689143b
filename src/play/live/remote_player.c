/* A person at another machine. Their referee and ours agree on the match, so all that this player
 * ever gives is that match. */
#include "live.h"
#include "memory_or_exit.h"
#include "players/player.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static void *create(environment *env)
{
    live_game *l = must_have(calloc(1, sizeof *l));
    l->env = env;
    return l;
}

/* A host never knows that the last move has arrived until the guest says goodbye. */
meeting_end live_parting(const live_game *l)
{
    const meeting *m = &l->meeting;
    bool is_guest = m->file.self == GUEST;
    bool is_finished = peer_is_finished(m->peer);
    if (m->state == MEETING_LEFT && (is_guest || is_finished))
        return END_LEAVING;
    if (!is_finished || m->state != MEETING_TOGETHER)
        return END_PAUSING;
    bool wants_more = peer_waiting_count(m->peer) > 0 || offer_of_party(l, GUEST)->kind;
    return is_guest && !wants_more ? END_LEAVING : END_PARTING;
}

static void destroy(void *player)
{
    live_game *l = player;
    if (is_live(l))
        meeting_close(&l->meeting, l->is_on_board ? live_parting(l) : END_PAUSING, l->env->now);
    tri_buffer_free(&l->pasted);
    free(l);
}

const char *entry_refusal(const live_game *l, verb what, const char *text)
{
    if (!live_agreement(l))
        return _("There is no live game");
    if (what == VERB_CLAIM && meeting_time_to_claim(&l->meeting, l->env->now) > 0)
        return _("The other player has not been gone for a minute");
    return l->meeting.state == MEETING_LEFT && l->meeting.file.self == GUEST && what != VERB_CLAIM
               ? _("The host has left. Leave too, and the board is yours")
               : peer_refusal(l->meeting.peer, what, text);
}

/* A failure to store it is told, and tried again, by the autosave. */
bool send_entry(live_game *l, verb what, const char *typed, change *c)
{
    tri_error error;
    tri_buffer text = {0};
    add_plain_line(&text, typed);
    bool sent = what == VERB_CHAT && text.length == 0
                    ? TRI_FAIL(&error, _("Type something to send"))
                    : peer_do(l->meeting.peer, what, tri_buffer_text(&text), l->env->now, &error);
    if (!sent)
        change_refuse(c, error.message);
    tri_buffer_free(&text);
    meeting_flush(&l->meeting, NULL);
    return sent;
}

static const char *refusal(const void *player, const match_event *e)
{
    const live_game *l = player;
    if (!live_agreement(l))
        return _("This live game is open in another window");
    tri_buffer text = {0};
    verb what = write_event(live_agreement(l), e, &text);
    const char *cause = entry_refusal(l, what, tri_buffer_text(&text));
    tri_buffer_free(&text);
    return cause;
}

static void relay(void *player, const match_event *e, change *c)
{
    tri_buffer text = {0};
    verb what = write_event(live_agreement(player), e, &text);
    send_entry(player, what, tri_buffer_text(&text), c);
    tri_buffer_free(&text);
}

bool remember_name(live_game *l, const char *typed, tri_error *error)
{
    tri_buffer name = {0};
    char *remembered = l->env->settings->live_name;
    add_plain_line(&name, typed ? typed : remembered);
    bool fits = name.length <= LONGEST_NAME;
    if (fits)
        memcpy(remembered, tri_buffer_text(&name), name.length + 1);
    l->must_introduce = fits && (typed || name.length > 0);
    tri_buffer_free(&name);
    return fits || TRI_FAIL(error, _("That name is too long"));
}

/* The name goes once there is an agreement to put it on, and again when it changes. */
static void introduce(live_game *l, const agreement *t)
{
    const char *name = l->env->settings->live_name;
    tri_colour own = colour_of_party(t, l->meeting.file.self);
    if (l->must_introduce && strcmp(tri_game_player(t->match.game, own), name) != 0)
        send_entry(l, VERB_NAME, name, &(change){0});
    l->must_introduce = false;
}

static player_news poll_meeting(void *player, double now, match_event *e, tri_error *error)
{
    (void)error;
    live_game *l = player;
    if (is_live(l) && meeting_catch_up(&l->meeting))
        l->shown = -1;
    if (is_live(l))
        meeting_poll(&l->meeting, now);
    if (!is_live(l) || !peer_agreement(l->meeting.peer))
        return PLAYER_SILENT;
    introduce(l, peer_agreement(l->meeting.peer));
    if (l->is_on_board && l->shown == peer_revision(l->meeting.peer))
        return PLAYER_SILENT;
    l->shown = peer_revision(l->meeting.peer);
    *e = (match_event){MATCH_AGREED, .agreed = &peer_agreement(l->meeting.peer)->match};
    return PLAYER_ACTED;
}

static double time_to_poll(const void *player, double now)
{
    const live_game *l = player;
    if (!is_live(l))
        return INFINITY;
    if (match_file_is_touched(&l->meeting.file))
        return 0;
    double claim = meeting_time_to_claim(&l->meeting, now);
    return fmin(peer_time_to_tick(l->meeting.peer, now), claim > 0 ? claim : INFINITY);
}

const player_kind remote_player = {
    create,        destroy, .poll = poll_meeting, .time_to_poll = time_to_poll, .refusal = refusal,
    .relay = relay};
