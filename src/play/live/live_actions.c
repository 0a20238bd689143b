#include "live_actions.h"

#include "live_start.h"
#include "node.h"

#include <string.h>

/* Nothing connects until the player has seen where to, and agreed. */
static void offer_to_join(live_game *l, const char *text, change *c)
{
    tri_error error;
    invitation found;
    if (!offers_live_games(l)) {
        change_fail(c, _("That is an invitation, and this build of Tri has no live games"));
    } else if (read_invitation(text, &found, &error)) {
        tri_buffer_free(&l->pasted);
        tri_buffer_add(&l->pasted, write_invitation(&found).text);
        c->invitation = tri_buffer_text(&l->pasted);
    } else {
        change_fail(c, error.message);
    }
}

void remote_start(live_game *l, mode_stack *modes, environment *env, const start_options *start,
                  change *c)
{
    start_options options = *start;
    options.file = is_invitation(start->file) ? NULL : start->file;
    l->modes = modes;
    start_game(modes, env, &options, c);
    live_start(l, &options, c);
    if (options.file != start->file)
        offer_to_join(l, start->file, c);
    remote_follow(l, false, c);
}

/* --- Which actions concern the other player */

static bool changes_links(const live_game *l, action act)
{
    return act.kind == ACT_STYLE &&
           (act.value == TRI_STYLE_DIAMOND) !=
               (tri_game_style(l->modes->match->mode.game) == TRI_STYLE_DIAMOND);
}

static offer_kind offer_of(const live_game *l, action act)
{
    if (act.kind == ACT_REMATCH)
        return OFFER_REMATCH;
    if (!is_live_and_open(l))
        return OFFER_NONE;
    if (changes_links(l, act))
        return act.value == TRI_STYLE_DIAMOND ? OFFER_DIAMOND : OFFER_MESH;
    return act.kind == ACT_UNDO && act.value < 0 ? OFFER_UNDO : OFFER_NONE;
}

/* To ask for what the other player has offered is to accept it. An undo is each player's own. */
static bool accepts(const live_game *l, action act)
{
    offer_kind kind = offer_of(l, act);
    return kind > OFFER_UNDO && !act.setup &&
           live_table(l)->offers[other_party(l->meeting.file.self)].kind == kind;
}

static bool host_has_left(const live_game *l)
{
    return l->meeting.state == MEETING_LEFT && l->meeting.file.self == GUEST;
}

bool remote_takes(const live_game *l, action act)
{
    if (act.kind >= ACT_HOST && act.kind <= ACT_CHAT)
        return true;
    if (act.kind == ACT_OPEN_TEXT || act.kind == ACT_OPEN_FILE)
        return is_invitation(act.text);
    if (!live_table(l))
        return false;
    /* After a game with a handicap, the session first asks what the next one has. */
    if (act.kind == ACT_REMATCH)
        return act.setup || act.confirmed || accepts(l, act) ||
               live_table(l)->opening.handicap == 0;
    return act.kind == ACT_SEAT_PLAYERS || offer_of(l, act) != OFFER_NONE ||
           (act.kind == ACT_PLAY && is_live_and_open(l));
}

/* --- Refusals */

static const char *entry_refusal(const live_game *l, verb what, const char *text)
{
    return !live_table(l)     ? _("There is no live game")
           : host_has_left(l) ? _("The host has left. Leave too, and the board is yours")
                              : peer_refusal(l->meeting.peer, what, text);
}

static const char *offer_refusal(const live_game *l, action act)
{
    tri_buffer text = {0};
    write_offer(&(offer){offer_of(l, act)}, NULL, &text);
    const char *refusal =
        entry_refusal(l, accepts(l, act) ? VERB_ACCEPT : VERB_OFFER, tri_buffer_text(&text));
    tri_buffer_free(&text);
    return refusal;
}

static const char *open_game_refusal(const live_game *l, action act)
{
    const tri_game *game = l->modes->match->mode.game;
    switch (act.kind) {
    case ACT_PLAY:
        if (act.value == TRI_RESIGN)
            return entry_refusal(l, VERB_RESIGN, "");
        return tri_node_first_child(tri_game_current(game))
                   ? _("You are looking back: End goes to the last move")
                   : entry_refusal(l, VERB_MOVE, "");
    case ACT_HINT:
    case ACT_ANALYSE:
    case ACT_REVIEW:
        return _("A live game has no hints or analysis until it is over");
    case ACT_COMMENT:
    case ACT_INFORMATION:
    case ACT_TOOL:
        return _("A live game takes comments and marks once it is over");
    case ACT_ENTER:
    case ACT_TOGGLE_MODE:
    case ACT_HOST:
        return _("Finish the live game first, or leave it");
    default:
        return NULL;
    }
}

const char *remote_refusal(const live_game *l, action act)
{
    const meeting *m = &l->meeting;
    if ((act.kind == ACT_HOST || act.kind == ACT_JOIN) && !offers_live_games(l))
        return _("This build of Tri has no live games");
    if (is_live_and_open(l) && open_game_refusal(l, act))
        return open_game_refusal(l, act);
    if (live_table(l) && offer_of(l, act) != OFFER_NONE)
        return offer_refusal(l, act);
    switch (act.kind) {
    case ACT_HOST:
        return is_live(l) && m->channel ? _("Leave this live game first") : NULL;
    case ACT_CHOOSE:
    case ACT_COMMENT:
        return m->channel && !l->is_on_board
                   ? _("Tri is joining a live game: wait for it, or leave it")
                   : NULL;
    case ACT_RECONNECT:
        if (!is_live(l) || host_has_left(l))
            return _("There is no live game");
        return m->channel ? _("Tri is connected, or trying") : NULL;
    case ACT_LEAVE:
        return is_live(l) ? NULL : _("There is no live game");
    case ACT_INVITE:
        return is_live(l) && m->file.self == HOST ? NULL : _("You are not hosting a game");
    case ACT_ANSWER:
        return entry_refusal(l, VERB_ACCEPT, "");
    case ACT_CHAT:
        return entry_refusal(l, VERB_CHAT, "");
    default:
        return NULL;
    }
}

/* --- Actions */

static void send_entry(live_game *l, verb what, const char *typed, change *c)
{
    tri_error error;
    tri_buffer text = {0};
    add_plain_line(&text, typed);
    if (what == VERB_CHAT && text.length == 0)
        change_refuse(c, _("Type something to send"));
    else if (!peer_do(l->meeting.peer, what, tri_buffer_text(&text), l->modes->env->now, &error))
        change_refuse(c, error.message);
    c->has_chatted = what == VERB_CHAT && !c->failed;
    tri_buffer_free(&text);
    live_flush(l, c);
}

static offer rematch_of(const live_game *l, action act)
{
    const match *m = l->modes->match;
    game_setup setup = act.setup ? *act.setup : setup_of_match(m, false);
    offer o = {OFFER_REMATCH, act.setup ? !act.value : setup.handicap > 0, setup.clock};
    setup.places_freely = false;
    if (!tri_handicap_fits(setup.kind, setup.size, setup.style, setup.handicap, NULL))
        setup.handicap = 0;
    tri_game *game = make_game_of(&setup);
    const tri_node *root = tri_game_root(game);
    for (; o.handicap < root->placement_count; o.handicap++)
        o.stones[o.handicap] = root->placements[o.handicap].move;
    tri_game_free(game);
    return o;
}

static void send_offer(live_game *l, action act, change *c)
{
    offer o = act.kind == ACT_REMATCH ? rematch_of(l, act) : (offer){offer_of(l, act)};
    if (o.kind == OFFER_MESH)
        l->plain = (tri_style)act.value;
    tri_buffer text = {0};
    write_offer(&o, live_table(l)->game, &text);
    send_entry(l, accepts(l, act) ? VERB_ACCEPT : VERB_OFFER, accepts(l, act) ? "" : text.bytes, c);
    tri_buffer_free(&text);
}

static void rename_player(live_game *l, const game_setup *setup, change *c)
{
    tri_error error;
    const table *t = live_table(l);
    int side = colour_of_party(t, l->meeting.file.self) == TRI_WHITE;
    const tri_game *game = l->modes->match->mode.game;
    if (setup->seats[0].player != TRI_HUMAN || setup->seats[1].player != TRI_HUMAN)
        change_fail(c, _("In a live game the two of you play. Leave it to seat the computer"));
    else if (strcmp(setup->names[!side], tri_game_player(game, side ? TRI_BLACK : TRI_WHITE)) != 0)
        change_fail(c, _("In a live game each player gives their own name"));
    else if (!remember_name(l, setup->names[side], &error))
        change_fail(c, error.message);
    else if (!is_live_and_open(l))
        c->edited = tri_game_set_player(l->modes->match->mode.game, side ? TRI_WHITE : TRI_BLACK,
                                        l->modes->env->settings->live_name, NULL);
}

static void leave(live_game *l, action act, change *c)
{
    bool loses_game = is_live_and_open(l) && l->meeting.state != MEETING_LEFT;
    if (loses_game && !act.confirmed)
        change_ask(c, _("Leave the live game?"), _("Leave"), act, "%s",
                   l->meeting.file.self == HOST
                       ? _("The invitation will no longer work. The game stays on both boards, "
                           "unfinished. To go on another day, just quit Tri.")
                       : _("The game stays on both boards, unfinished. To go on another day, just "
                           "quit Tri."));
    else
        live_leave(l, c);
}

void remote_apply(live_game *l, action act, change *c)
{
    switch (act.kind) {
    case ACT_HOST:
        live_host(l, act.live, c);
        break;
    case ACT_JOIN:
        live_join(l, act.live, c);
        break;
    case ACT_OPEN_TEXT:
    case ACT_OPEN_FILE:
        offer_to_join(l, act.text, c);
        break;
    case ACT_RECONNECT:
        live_connect(l, c);
        break;
    case ACT_LEAVE:
        leave(l, act, c);
        break;
    case ACT_SEAT_PLAYERS:
        rename_player(l, act.setup, c);
        break;
    case ACT_ANSWER:
        send_entry(l, act.value ? VERB_ACCEPT : VERB_DECLINE, "", c);
        break;
    case ACT_CHAT:
        send_entry(l, VERB_CHAT, act.text, c);
        break;
    case ACT_PLAY:
        if (act.value == TRI_RESIGN && !act.confirmed)
            change_ask(c, _("Resign the game?"), _("Resign"), act, "%s",
                       _("In a live game this cannot be taken back."));
        else if (act.value == TRI_RESIGN)
            send_entry(l, VERB_RESIGN, "", c);
        else
            send_entry(l, VERB_MOVE, tri_game_move_name(live_table(l)->game, act.value), c);
        break;
    case ACT_INVITE:
        break;
    default:
        send_offer(l, act, c);
    }
}

/* The name goes once there is a table to put it on, and again when it changes. */
static void introduce(live_game *l, change *c)
{
    const table *t = peer_table(l->meeting.peer);
    const char *name = l->modes->env->settings->live_name;
    if (!l->must_introduce || !t)
        return;
    l->must_introduce = false;
    if (strcmp(t->names[l->meeting.file.self], name) != 0)
        send_entry(l, VERB_NAME, name, c);
}

void remote_follow(live_game *l, bool listens, change *c)
{
    match *m = l->modes->match;
    if (l->is_on_board && !m->is_live)
        live_leave(l, c);
    if (!m->is_live && !is_live(l))
        live_resume(l, c);
    if (is_live(l) && listens)
        meeting_poll(&l->meeting, l->modes->env->now);
    if (is_live(l)) {
        introduce(l, c);
        live_show(l, c);
    }
    live_show_clock(l, l->modes->env->now);
}
