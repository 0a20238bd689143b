/* What the players do to the game in progress. Each action becomes an event for the referee: the
 * match's own, or the one that it shares with another machine. */
#include "session_state.h"

#include "describe.h"
#include "result.h"
#include "rules.h"
#include "set_up.h"
#include "study/navigation.h"
#include "study/style.h"

static const match *match_of(const session *s)
{
    return &s->document.match;
}

static match_event event_of(const session *s, match_event_kind kind)
{
    return (match_event){kind, match_own_colour(match_of(s))};
}

/* After the end each player has the board to themselves, and only a rematch concerns both. */
static bool concerns_both(const match *m, const match_event *e)
{
    return match_is_shared(m) ||
           (m->is_live && (e->offer.kind == OFFER_REMATCH || e->kind == MATCH_ACCEPT ||
                           e->kind == MATCH_DECLINE));
}

static const char *event_refusal(const session *s, match_event e)
{
    const char *objection = match_objection(match_of(s), &e);
    return objection || !concerns_both(match_of(s), &e) ? objection
                                                        : players_refusal(&s->players, &e);
}

/* What another machine's referee makes of the event comes back with the next poll. */
static action relay(session *s, match_event e, change *c)
{
    players_relay(&s->players, &e, c);
    return (action){ACT_POLL};
}

static bool apply(session *s, match_event e, change *c)
{
    tri_error error;
    bool applied = match_apply(&s->document.match, &e, &error);
    if (applied)
        c->position = POSITION_JUMPED;
    else
        change_refuse(c, error.message);
    return applied;
}

/* --- Moves */

const char *play_refusal(const session *s, action act)
{
    match_event e = event_of(s, MATCH_MOVE);
    e.move = act.value;
    const char *refusal = event_refusal(s, e);
    return !refusal && s->players.thinking ? _("It is the computer's move") : refusal;
}

const char *choose_refusal(const session *s, action act)
{
    return s->live->meeting.channel && !s->live->is_on_board
               ? _("Tri is joining a live game: wait for it, or leave it")
               : play_refusal(s, (action){ACT_PLAY, tri_move_of(act.value)});
}

bool session_looks_back(const session *s)
{
    return s->shown == &s->base && !s->has_undone && tri_node_next(tri_game_current(s->base.game));
}

/* The wheel may have gone back unnoticed. */
static bool replaces_main_line(const session *s, int move)
{
    return session_looks_back(s) && !match_of(s)->is_study &&
           tri_node_move(tri_node_next(tri_game_current(s->base.game))) != move;
}

action choose_point(session *s, action act, change *c)
{
    const tri_game *game = s->base.game;
    int move = tri_move_of(act.value);
    const char *name = tri_board_point_name(tri_game_board(game), act.value);
    if (stones_of(game)[move] != TRI_EMPTY && tri_game_stones_to_place(game) == 0)
        say_occupied(c, game, act.value);
    else if (!act.confirmed && replaces_main_line(s, move))
        change_ask(c, _("Play on from this earlier position?"), _("Play here"), act,
                   _("The game would go on with %s. The later moves stay, as a variation."), name);
    else
        return (action){ACT_PLAY, move};
    return NO_ACTION;
}

action choose_name(session *s, action act, change *c)
{
    const tri_game *game = s->shown->game;
    int move = tri_game_find_move(game, act.text);
    c->reveal_point = named_point(tri_game_board(game), act.text);
    if (c->reveal_point >= 0)
        return (action){ACT_CHOOSE, c->reveal_point, .confirmed = true};
    if (move == TRI_SWAP || move == TRI_RESIGN)
        return (action){ACT_PLAY, move};
    change_say(c, _("This board has no point %s"), act.text);
    return NO_ACTION;
}

static void announce_swap(const tri_game *game, int stone_before, change *c)
{
    tri_colour colour = tri_node_colour(tri_game_current(game));
    const char *name = name_in_sentence(game, colour);
    c->reveal_move = tri_game_last_move(game);
    if (c->reveal_move == stone_before)
        change_say(c,
                   colour == TRI_BLACK ? _("%s has swapped: the first stone is now black")
                                       : _("%s has swapped: the first stone is now white"),
                   name);
    else
        change_say(c,
                   colour == TRI_BLACK
                       ? _("%s has swapped: the first stone is now black, and mirrored to %s")
                       : _("%s has swapped: the first stone is now white, and mirrored to %s"),
                   name, tri_game_move_name(game, c->reveal_move));
}

static void announce_move(const tri_game *game, int stone_before, change *c)
{
    const tri_node *node = tri_game_current(game);
    if (tri_game_is_over(game))
        change_say(c, "%s", "");
    else if (tri_node_move(node) == TRI_SWAP)
        announce_swap(game, stone_before, c);
    else if (tri_node_first_child(tri_node_parent(node)) != node)
        change_say(c, _("This is a side variation: the game's own moves stay the main line"));
}

action play_move(session *s, action act, change *c)
{
    const match *m = match_of(s);
    match_event e = event_of(s, MATCH_MOVE);
    e.move = act.value;
    if (match_is_shared(m) && e.move == TRI_RESIGN && !act.confirmed) {
        change_ask(c, _("Resign the game?"), _("Resign"), act, "%s",
                   _("In a live game this cannot be taken back."));
        return NO_ACTION;
    }
    if (match_is_shared(m))
        return relay(s, e, c);
    bool places = e.move >= 0 && tri_game_stones_to_place(m->game) > 0;
    bool was_rated = m->is_rated;
    int stone_before = tri_game_last_move(m->game);
    e.who = tri_game_turn(m->game);
    if (!apply(s, e, c))
        return NO_ACTION;
    if (places) {
        change_say(c, "%s", "");
        return NO_ACTION;
    }
    c->position = POSITION_MOVED;
    s->time.taken_back = true;
    announce_move(m->game, stone_before, c);
    /* The cards show the new rating with the last stone. */
    if (was_rated && !m->is_rated) {
        s->rating_is_due = s->base.unsaved = true;
        store_all(s, &(tri_error){""}, c);
    }
    return NO_ACTION;
}

const char *move_now_refusal(const session *s, action act)
{
    (void)act;
    return tri_game_is_over(s->base.game) ? _("The game is over")
           : is_computers_turn(s->base.game)
               ? NULL
               : _("It is not the computer's turn; Players sets who plays");
}

action move_now(session *s, action act, change *c)
{
    (void)act;
    if (s->players.thinking)
        players_stop(&s->players);
    else
        restart_players(s, false, c);
    return NO_ACTION;
}

/* --- What two machines must agree on. To ask for what the other has offered is to accept it. */

static match_event proposal(const session *s, offer o, bool may_accept)
{
    match_event e = event_of(s, MATCH_OFFER);
    e.offer = o;
    if (may_accept && match_of(s)->offers[e.who == TRI_BLACK].kind == o.kind)
        e.kind = MATCH_ACCEPT;
    return e;
}

/* None if the style has the links that the board has now. */
static offer offer_of_style(const session *s, action act)
{
    bool diamond = act.value == TRI_STYLE_DIAMOND;
    bool is_same = diamond == (tri_game_style(s->shown->game) == TRI_STYLE_DIAMOND);
    return (offer){is_same || s->shown != &s->base ? OFFER_NONE
                   : diamond                       ? OFFER_DIAMOND
                                                   : OFFER_MESH};
}

const char *restyle_refusal(const session *s, action act)
{
    offer o = offer_of_style(s, act);
    const char *refusal = style_refusal(s->shown->game, (tri_style)act.value);
    return refusal || !o.kind ? refusal : event_refusal(s, proposal(s, o, true));
}

action restyle(session *s, action act, change *c)
{
    offer o = offer_of_style(s, act);
    if (act.value != TRI_STYLE_DIAMOND && s->shown == &s->base)
        s->live->plain = (tri_style)act.value;
    if (o.kind && match_is_shared(match_of(s)))
        return relay(s, proposal(s, o, true), c);
    change_style(s->shown->game, act, s->shown == &s->base, c);
    return NO_ACTION;
}

static bool goes_back_in_game(const session *s, action act)
{
    return act.value < 0 && s->shown == &s->base;
}

const char *undo_refusal(const session *s, action act)
{
    if (goes_back_in_game(s, act) && match_is_shared(match_of(s)))
        return event_refusal(s, proposal(s, (offer){OFFER_UNDO}, false));
    return goes_back_in_game(s, act) && !event_refusal(s, event_of(s, MATCH_LIFT))
               ? NULL
               : navigation_refusal(s->shown, &s->line, act);
}

action undo(session *s, action act, change *c)
{
    if (goes_back_in_game(s, act) && match_is_shared(match_of(s)))
        return relay(s, proposal(s, (offer){OFFER_UNDO}, false), c);
    if (goes_back_in_game(s, act) && !event_refusal(s, event_of(s, MATCH_LIFT))) {
        apply(s, event_of(s, MATCH_LIFT), c);
        change_say(c, "%s", "");
        return NO_ACTION;
    }
    navigate(s->shown, &s->line, act, c);
    s->time.taken_back |= goes_back_in_game(s, act);
    return NO_ACTION;
}

static bool could_add_swap(const match *m)
{
    return is_between_people(m) && !terms_of(m, false).swap &&
           !tri_lack_of_swap(tri_game_size(m->game));
}

static match_event rematch_event(const session *s, action act)
{
    const match *m = match_of(s);
    terms t = act.setup ? *act.setup : terms_of(m, false);
    bool keeps_colours = act.setup ? !act.value : t.handicap > 0;
    bool adds_swap = could_add_swap(m) && s->env.settings->swap_rule == TRI_SWAP_ON;
    return proposal(
        s, (offer){OFFER_REMATCH, keeps_colours, adds_swap, t.clock, t.handicap, t.places_freely},
        !act.setup);
}

const char *rematch_refusal(const session *s, action act)
{
    return event_refusal(s, rematch_event(s, act));
}

static bool asks_before_rematch(const session *s, const offer *o, change *c)
{
    const match *m = match_of(s);
    c->needs_swap_rule =
        o->handicap == 0 && could_add_swap(m) && s->env.settings->swap_rule == TRI_SWAP_ASK;
    /* The weaker player keeps Black, so a game with a handicap asks what the next one has. */
    c->needs_handicap =
        !c->needs_swap_rule && (o->handicap > 0 || calls_for_handicap(&s->standing, m));
    return c->needs_swap_rule || c->needs_handicap;
}

/* Under the swap rule the board itself says who opens, and how. */
static void announce_rematch(const match *m, change *c)
{
    if (!tri_game_swap_rule(m->game))
        change_say(c,
                   /* TRANSLATORS: A player's name. */
                   tri_game_handicap(m->game) ? _("Rematch: %s now has Black, and the handicap")
                                              : _("Rematch: %s now has Black, and starts"),
                   player_title(m, TRI_BLACK));
}

action rematch(session *s, action act, change *c)
{
    tri_error error;
    tri_document next = {0};
    /* What the next game is like depends on how this one ended. */
    if (!match_is_over(match_of(s))) {
        tri_game_go_to(s->base.game, tri_game_last_step(s->base.game));
        c->position = POSITION_JUMPED;
    }
    match_event e = rematch_event(s, act);
    if (e.kind == MATCH_OFFER && !act.setup && !act.confirmed &&
        asks_before_rematch(s, &e.offer, c))
        return NO_ACTION;
    if (match_of(s)->is_live)
        return relay(s, e, c);
    if (!match_rematch(match_of(s), &e.offer, &next.match, &error)) {
        change_fail(c, error.message);
        return NO_ACTION;
    }
    if (tri_series_winner(&s->standing.rivalry, next.match.series) >= 0)
        next.match.series.id = 0;
    if (replace_game(s, next, c) && !e.offer.keeps_colours)
        announce_rematch(match_of(s), c);
    return NO_ACTION;
}

action choose_swap_rule(session *s, action act, change *c)
{
    (void)c;
    s->env.settings->swap_rule = act.value ? TRI_SWAP_ON : TRI_SWAP_OFF;
    return (action){ACT_REMATCH, .confirmed = true};
}

static match_event ending_event(const session *s, action act)
{
    return act.kind == ACT_CLAIM ? event_of(s, MATCH_CLAIM)
                                 : proposal(s, (offer){OFFER_CALL_OFF}, true);
}

const char *end_early_refusal(const session *s, action act)
{
    return event_refusal(s, ending_event(s, act));
}

action end_early(session *s, action act, change *c)
{
    return relay(s, ending_event(s, act), c);
}

const char *answer_refusal(const session *s, action act)
{
    (void)act;
    return event_refusal(s, event_of(s, MATCH_ACCEPT));
}

action answer_offer(session *s, action act, change *c)
{
    return relay(s, event_of(s, act.value ? MATCH_ACCEPT : MATCH_DECLINE), c);
}

/* --- The clock and the seats */

const char *pause_refusal(const session *s, action act)
{
    (void)act;
    const char *refusal = event_refusal(s, event_of(s, MATCH_PAUSE));
    return !refusal && s->time.in_play && s->time.taken_back
               ? _("The clock starts again with the next new move")
               : refusal;
}

action pause_clock(session *s, action act, change *c)
{
    (void)act;
    apply(s, event_of(s, MATCH_PAUSE), c);
    c->next.kind = match_of(s)->is_paused ? ACT_PAUSE : ACT_NONE;
    return NO_ACTION;
}

const char *drop_clock_refusal(const session *s, action act)
{
    (void)act;
    return event_refusal(s, event_of(s, MATCH_CLOCK));
}

action drop_clock(session *s, action act, change *c)
{
    (void)act;
    if (apply(s, event_of(s, MATCH_CLOCK), c))
        change_say(c, _("The game goes on without the clock"));
    return NO_ACTION;
}

action reseat(session *s, action act, change *c)
{
    if (match_of(s)->is_live) {
        live_rename(s, act.setup, c);
        return (action){ACT_POLL};
    }
    offer_earlier_games(s, act.setup, c);
    seat_players(s->base.game, act.setup);
    note_names(s, act.setup, c);
    c->edited = true;
    restart_players(s, false, c);
    return NO_ACTION;
}
