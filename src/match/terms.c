/* How a match begins, what its terms allow, and what it hands on to the next. */
#include "match.h"

#include "errors.h"
#include "rules.h"

void seat_players(tri_game *game, const terms *t)
{
    for (tri_colour colour = TRI_BLACK; colour <= TRI_WHITE; colour++) {
        const char *name = t->names[colour == TRI_WHITE];
        tri_game_set_player(game, colour, name ? name : "", NULL);
        tri_game_set_seat(game, colour, t->seats[colour == TRI_WHITE]);
    }
}

bool match_begin(match *m, const terms *t, tri_error *error)
{
    tri_game *game = tri_game_new(t->kind, t->size, t->style, error);
    if (!game)
        return false;
    tri_game_set_swap_rule(game, t->swap);
    seat_players(game, t);
    bool by_hand = t->places_freely && t->seats[0].player == TRI_HUMAN;
    if (!tri_game_set_time_control(game, t->clock, error) ||
        !tri_game_set_handicap(game, t->handicap, error) ||
        (!by_hand && !tri_game_place_on_stars(game, error))) {
        tri_game_free(game);
        return false;
    }
    *m = (match){game,
                 .is_rated = t->rated,
                 .is_timed = t->clock.main > 0,
                 .person = t->person,
                 .series = t->series,
                 .is_exchanged = t->is_exchanged,
                 .places_freely = t->places_freely,
                 .swaps_when_even = t->swap && !tri_lack_of_swap(t->size) && t->handicap > 0};
    return true;
}

void match_clear(match *m)
{
    tri_game_free(m->game);
    *m = (match){0};
}

terms terms_of(const match *m, bool exchange_colours)
{
    const tri_game *game = m->game;
    terms t = {tri_game_kind(game),
               tri_game_size(game),
               tri_game_style(game),
               tri_game_swap_rule(game) || m->swaps_when_even,
               .clock = m->is_timed ? tri_game_time_control(game) : (tri_time_control){0},
               .handicap = tri_game_handicap(game),
               .places_freely = m->places_freely,
               .series = m->series,
               .is_exchanged = m->is_exchanged != exchange_colours};
    for (int side = 0; side < 2; side++) {
        tri_colour colour = side != exchange_colours ? TRI_WHITE : TRI_BLACK;
        t.names[side] = tri_game_player(game, colour);
        /* A player at another machine does not come along to another game. */
        if (tri_game_seat(game, colour).player != TRI_REMOTE_PLAYER)
            t.seats[side] = tri_game_seat(game, colour);
    }
    return t;
}

bool match_rematch(const match *m, const offer *o, match *next, tri_error *error)
{
    terms t = terms_of(m, !o->keeps_colours);
    t.swap |= o->adds_swap;
    t.clock = o->clock;
    t.handicap = o->handicap;
    t.places_freely = o->places_freely || o->names_stones;
    if (!match_begin(next, &t, error))
        return false;
    for (int i = 0; o->names_stones && i < o->handicap; i++)
        if (!tri_game_place_stone(next->game, o->stones[i], error)) {
            match_clear(next);
            return false;
        }
    next->is_live = m->is_live;
    next->places_freely = o->places_freely;
    next->round = m->round + 1;
    return true;
}

/* Each kind of terms lists what it allows, so that it forbids any need that is added later. */
const char *match_forbids(const match *m, unsigned needs)
{
    const unsigned rated = NEEDS_SIGHT | NEEDS_NOTES | NEEDS_ABSENCE;
    const unsigned shared = NEEDS_SIGHT | NEEDS_HISTORY | NEEDS_OTHER_SEATS;
    if (m->is_rated && needs & ~rated)
        return needs & NEEDS_ADVICE && !(needs & NEEDS_ABSENCE) ? _("A rated game has no hints")
               : needs & NEEDS_HISTORY ? _("A rated game has no going back until it is over")
                                       : _("Finish the rated game first, or resign");
    if (match_is_shared(m) && needs & ~shared)
        return needs & NEEDS_ABSENCE  ? _("Finish the live game first, or leave it")
               : needs & NEEDS_ADVICE ? _("A live game has no hints or analysis until it is over")
               : needs & NEEDS_NOTES  ? _("A live game takes comments and marks once it is over")
                                      : _("Finish the live game first, or leave it");
    return m->is_paused && needs & NEEDS_SIGHT ? _("The game is paused: resume it first") : NULL;
}
