/* One function says why an event is refused, and one applies it, whether it came from a click, the
 * computer or the network. */
#include "match.h"

#include "clock.h"
#include "errors.h"
#include "node.h"
#include "result.h"
#include "side_line.h"

#include <string.h>

#define CALLED_OFF "Void"

tri_colour shown_winner(const tri_game *game)
{
    tri_colour winner = tri_game_winner(game);
    return winner != TRI_EMPTY ? winner : tri_result_winner(tri_game_stated_result(game));
}

bool is_shown_drawn(const tri_game *game)
{
    return tri_game_is_drawn(game) || strcmp(tri_game_stated_result(game), "0") == 0;
}

bool is_shown_over(const tri_game *game)
{
    return shown_winner(game) != TRI_EMPTY || tri_game_is_drawn(game);
}

tri_colour match_winner(const match *m)
{
    return m->is_live ? tri_result_winner(tri_sgf_result(m->game)) : shown_winner(m->game);
}

bool match_is_over(const match *m)
{
    const char *result = m->is_live ? tri_sgf_result(m->game) : tri_game_stated_result(m->game);
    return match_winner(m) != TRI_EMPTY || strcmp(result, CALLED_OFF) == 0 ||
           (m->is_live ? strcmp(result, "0") == 0 : tri_game_is_drawn(m->game));
}

tri_colour match_own_colour(const match *m)
{
    if (!m->is_live)
        return tri_game_turn(m->game);
    return tri_game_seat(m->game, TRI_BLACK).player == TRI_REMOTE_PLAYER ? TRI_WHITE : TRI_BLACK;
}

static int side_of(tri_colour colour)
{
    return colour == TRI_WHITE;
}

/* That colour's last move on the main line, or NULL. */
static tri_node *last_turn(const match *m, tri_colour colour)
{
    tri_node *node = tri_game_last_step(m->game);
    while (node && !(tri_node_is_turn(node) && node->colour == colour))
        node = node->parent;
    return node;
}

bool match_is_under_way(const match *m)
{
    return last_turn(m, TRI_BLACK) && last_turn(m, TRI_WHITE);
}

/* --- Objections */

static const char *shared_move_objection(const match *m, const match_event *e)
{
    if (match_is_over(m))
        return _("The game is over");
    if (e->move == TRI_RESIGN)
        return NULL;
    if (tri_game_current(m->game)->first_child)
        return _("You are looking back: End goes to the last move");
    return tri_game_turn(m->game) != e->who ? _("It is the other player's move") : NULL;
}

static const char *move_objection(const match *m, const match_event *e)
{
    const tri_game *game = m->game;
    const char *objection = match_is_shared(m)
                                ? shared_move_objection(m, e)
                                : match_forbids(m, e->move == TRI_RESIGN ? 0 : NEEDS_SIGHT);
    if (objection)
        return objection;
    if (is_time_up(m))
        return _("Time is up: start a rematch, or choose Menu, Game, Play without the clock");
    if (e->move == TRI_SWAP && !tri_game_can_swap(game))
        return tri_game_swap_rule(game) ? _("A swap can only answer the first move")
                                        : _("The swap rule is off in this game");
    return tri_game_is_over(game) ? _("The game is over: start a rematch, or undo to play on")
                                  : NULL;
}

static const char *offer_objection(const match *m, tri_colour who, offer_kind kind)
{
    bool diamond = tri_game_style(m->game) == TRI_STYLE_DIAMOND;
    bool over = match_is_over(m);
    if (kind == OFFER_NONE)
        return _("There is no such offer");
    if (m->offers[side_of(who)].kind != OFFER_NONE)
        return _("Your offer is still waiting for an answer");
    /* The board may show an earlier position of a game that has ended. */
    if (kind == OFFER_REMATCH)
        return over || (!m->is_live && *tri_sgf_result(m->game))
                   ? NULL
                   : _("Finish this game first, or resign");
    if (over && match_is_shared(m))
        return _("The game is over");
    if (kind == OFFER_CALL_OFF)
        return match_is_shared(m) ? NULL : _("Only a live game can be called off");
    if (kind == OFFER_UNDO)
        return last_turn(m, who) ? match_forbids(m, NEEDS_HISTORY)
                                 : _("You have no move to take back");
    if (m->is_rated)
        return _("A rated game keeps its links");
    if (kind == OFFER_DIAMOND && !tri_kind_has_style(tri_game_kind(m->game), TRI_STYLE_DIAMOND))
        return _("This board has no Diamond style");
    return (kind == OFFER_DIAMOND) == diamond ? _("The board already has those links") : NULL;
}

static const char *lift_objection(const match *m)
{
    const tri_game *game = m->game;
    bool lifts = (m->places_freely || tri_game_stones_to_place(game) > 0) && !m->is_live &&
                 tri_game_current(game) == tri_game_root(game) &&
                 tri_game_last_placed(game) != TRI_NO_MOVE;
    return lifts ? match_forbids(m, NEEDS_SIGHT) : _("There is no handicap stone to take back");
}

static const char *pause_objection(const match *m)
{
    if (match_is_shared(m))
        return _("A game between two machines cannot be paused");
    if (clock_is_on(m))
        return m->is_paused || clock_mover(m) != TRI_EMPTY
                   ? NULL
                   : _("The clock starts with the first move");
    if (tri_game_time_control(m->game).main == 0)
        return _("This game has no clock that can run; New game sets one");
    return *tri_sgf_result(m->game) ? _("The game is over") : NULL;
}

static const char *claim_objection(const match *m)
{
    if (!match_is_shared(m) || !m->is_timed)
        return _("Only a live game on the clock can be claimed");
    if (match_is_over(m))
        return _("The game is over");
    return match_is_under_way(m) ? NULL
                                 : _("Until both have moved, the game can only be called off");
}

const char *match_objection(const match *m, const match_event *e)
{
    switch (e->kind) {
    case MATCH_MOVE:
        return move_objection(m, e);
    case MATCH_LIFT:
        return lift_objection(m);
    case MATCH_PAUSE:
        return pause_objection(m);
    case MATCH_CLOCK:
        if (match_is_shared(m))
            return _("A game between two machines keeps its clock");
        return e->clock.main > 0 || m->is_timed ? NULL : _("This game is not played on a clock");
    case MATCH_OFFER:
        return offer_objection(m, e->who, e->offer.kind);
    case MATCH_ACCEPT:
    case MATCH_DECLINE:
        return m->offers[!side_of(e->who)].kind ? NULL : _("There is no offer to answer");
    case MATCH_CLAIM:
        return claim_objection(m);
    default:
        return NULL;
    }
}

/* --- Events */

static bool place_or_lift(tri_game *game, int move, tri_error *error)
{
    const tri_node *root = tri_game_root(game);
    for (int i = 0; i < root->placement_count; i++)
        if (root->placements[i].move == move) {
            tri_game_lift_stone(game, move);
            return true;
        }
    return tri_game_place_stone(game, move, error);
}

static void rate(match *m)
{
    const tri_game *game = m->game;
    tri_colour own = tri_game_seat(game, TRI_BLACK).player == TRI_HUMAN ? TRI_BLACK : TRI_WHITE;
    m->rated = (rated_result){own, tri_game_seat(game, tri_opponent(own)).strength,
                              tri_game_winner(game) == own};
    m->is_rated = false;
}

static bool play(match *m, const match_event *e, tri_error *error)
{
    tri_game *game = m->game;
    if (e->move >= 0 && tri_game_stones_to_place(game) > 0)
        return place_or_lift(game, e->move, error);
    bool was_timing = clock_is_on(m);
    /* A move that is only tried must not rewrite a game that was played. */
    bool aside = m->is_study || *tri_sgf_result(game);
    if (!(aside                   ? tri_game_play_aside(game, e->move, error)
          : e->move == TRI_RESIGN ? tri_game_play_as(game, e->who, e->move, error)
                                  : tri_game_play(game, e->move, error)))
        return false;
    m->was_played |= !m->is_study || *tri_game_result_here(game);
    m->is_started |= was_timing;
    if (m->is_rated && tri_game_winner(game) != TRI_EMPTY)
        rate(m);
    m->is_rated &= !tri_game_is_drawn(game); /* a draw leaves the rating as it is */
    return !was_timing || clock_note_move(m, error);
}

static bool make_offer(match *m, const match_event *e, tri_error *error)
{
    match trial = {0};
    if (e->offer.kind == OFFER_REMATCH && !match_rematch(m, &e->offer, &trial, error))
        return false;
    match_clear(&trial);
    if (e->offer.kind == OFFER_CALL_OFF && !match_is_under_way(m))
        return tri_game_state_result(m->game, CALLED_OFF, error);
    m->offers[side_of(e->who)] = e->offer;
    return true;
}

static bool accept_offer(match *m, tri_colour offerer, tri_error *error)
{
    const offer *o = &m->offers[side_of(offerer)];
    if (o->kind == OFFER_UNDO)
        return tri_game_delete(m->game, last_turn(m, offerer));
    if (o->kind == OFFER_CALL_OFF)
        return tri_game_state_result(m->game, CALLED_OFF, error);
    if (o->kind != OFFER_REMATCH)
        return tri_game_set_style(
            m->game, o->kind == OFFER_DIAMOND ? TRI_STYLE_DIAMOND : TRI_STYLE_HEX, error);
    match next;
    if (!match_rematch(m, o, &next, error))
        return false;
    match_clear(m);
    *m = next;
    return true;
}

static bool carry_out(match *m, const match_event *e, tri_error *error)
{
    switch (e->kind) {
    case MATCH_MOVE:
        return play(m, e, error);
    case MATCH_LIFT:
        return place_or_lift(m->game, tri_game_last_placed(m->game), error);
    case MATCH_PAUSE:
        m->is_paused = clock_would_pause(m);
        m->is_started = m->is_timed = true;
        m->is_study = false;
        return true;
    case MATCH_CLOCK:
        return clock_give(m, e->clock, error);
    case MATCH_OFFER:
        return make_offer(m, e, error);
    case MATCH_ACCEPT:
        return accept_offer(m, tri_opponent(e->who), error);
    case MATCH_DECLINE:
        m->offers[!side_of(e->who)] = (offer){OFFER_NONE};
        return true;
    case MATCH_CLAIM:
        return tri_game_state_result(m->game, e->who == TRI_BLACK ? "B+Forfeit" : "W+Forfeit",
                                     error);
    default:
        return true;
    }
}

bool match_apply(match *m, const match_event *e, tri_error *error)
{
    const char *objection = match_objection(m, e);
    if (objection)
        return TRI_FAIL(error, "%s", objection);
    /* A move on a point that is taken fails below, and must cost no time either. */
    bool is_taken = e->kind == MATCH_MOVE && e->move >= 0 &&
                    tri_position_at(tri_game_position(m->game), e->move) != TRI_EMPTY;
    bool was_over = match_is_over(m);
    if ((!is_taken && !clock_charge(m, e->used, e->kind == MATCH_TICK, error)) ||
        !carry_out(m, e, error))
        return false;
    if (e->kind == MATCH_MOVE || e->kind == MATCH_ACCEPT || (!was_over && match_is_over(m)))
        m->offers[0] = m->offers[1] = (offer){OFFER_NONE};
    m->is_paused = m->is_paused && clock_is_on(m);
    return true;
}
