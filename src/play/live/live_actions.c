/* What a player does in a live game beside playing: chatting, giving a name, and leaving. */
#include "session_state.h"

#include <string.h>

const char *chat_refusal(const session *s, action act)
{
    (void)act;
    return entry_refusal(s->live, VERB_CHAT, "");
}

action send_chat(session *s, action act, change *c)
{
    c->has_chatted = send_entry(s->live, VERB_CHAT, act.text, c);
    return (action){ACT_POLL};
}

const char *invite_refusal(const session *s, action act)
{
    (void)act;
    return is_live(s->live) && s->live->meeting.file.self == HOST ? NULL
                                                                  : _("You are not hosting a game");
}

void live_rename(session *s, const terms *named, change *c)
{
    tri_error error;
    const match *m = &s->document.match;
    tri_colour own = match_own_colour(m);
    int side = own == TRI_WHITE;
    if (named->seats[0].player != TRI_HUMAN || named->seats[1].player != TRI_HUMAN)
        change_fail(c, _("In a live game the two of you play. Leave it to seat the computer"));
    else if (strcmp(named->names[!side], tri_game_player(m->game, tri_opponent(own))) != 0)
        change_fail(c, _("In a live game each player gives their own name"));
    else if (!remember_name(s->live, named->names[side], &error))
        change_fail(c, error.message);
    else if (!match_is_shared(m))
        c->edited = tri_game_set_player(m->game, own, s->env.settings->live_name, NULL);
}

void live_end(session *s, meeting_end how)
{
    live_game *l = s->live;
    meeting_close(&l->meeting, how, s->env.now);
    if (l->is_on_board && how == END_LEAVING) {
        tri_document_untie(&s->document);
        s->document.match.is_started = false;
        s->base.unsaved = true;
    }
    l->is_on_board = s->live_is_unstored = false;
    l->shown = l->told = 0;
}

const char *leave_refusal(const session *s, action act)
{
    (void)act;
    return is_live(s->live) ? NULL : _("There is no live game");
}

action leave_live_game(session *s, action act, change *c)
{
    const live_game *l = s->live;
    bool loses_game =
        l->is_on_board && !match_is_over(&s->document.match) && l->meeting.state != MEETING_LEFT;
    if (loses_game && !act.confirmed && !is_stranded(&l->meeting))
        change_ask(c, _("Leave the live game?"), _("Leave"), act, "%s",
                   awaits_first_guest(&l->meeting)
                       ? _("Nobody has joined yet. The invitation will no longer work.")
                   : l->meeting.file.self == HOST
                       ? _("The invitation will no longer work. The game stays on both boards, "
                           "unfinished. To go on another day, just quit Tri.")
                       : _("The game stays on both boards, unfinished. To go on another day, just "
                           "quit Tri."));
    else
        live_end(s, END_LEAVING);
    if (!is_live(l) && s->shown == &s->base)
        c->position = POSITION_JUMPED;
    return NO_ACTION;
}
