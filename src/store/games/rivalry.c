#include "rivalry.h"

#include "result.h"

#include <stdlib.h>

static bool is_computer(const tri_summary *game, int side)
{
    return game->seats[side].player == TRI_ENGINE_PLAYER ||
           game->seats[side].player == TRI_PROGRAM_PLAYER;
}

static bool is_unnamed(const tri_summary *game, int side)
{
    return !is_computer(game, side) && tri_person_id(game->players[side]) == FIRST_PERSON;
}

uint64_t tri_player_of(const tri_summary *game, int side)
{
    uint64_t named = tri_person_id(game->players[side]);
    if (is_computer(game, side))
        return named + ((uint64_t)(game->seats[side].strength + 1) << TRI_ID_BITS);
    if (named != FIRST_PERSON)
        return named;
    return side == game->is_exchanged || is_computer(game, !side) ? FIRST_PERSON : SECOND_PERSON;
}

/* Opposite someone with a name, there is only one person without. */
static uint64_t half_of_pair(const tri_summary *game, int side)
{
    return is_unnamed(game, side) && !is_unnamed(game, !side) ? FIRST_PERSON
                                                              : tri_player_of(game, side);
}

uint64_t tri_pair_of(const tri_summary *game)
{
    if (game->is_damaged || game->is_rated || game->rated.colour ||
        (game->is_set_up && game->handicap == 0) ||
        (game->is_apart && !is_computer(game, 0) && !is_computer(game, 1) &&
         (is_unnamed(game, 0) || is_unnamed(game, 1))))
        return 0;
    uint64_t a = half_of_pair(game, 0);
    uint64_t b = half_of_pair(game, 1);
    const uint64_t ordered[] = {a < b ? a : b, a < b ? b : a};
    return tri_id_of_hash(tri_hash(TRI_HASH_START, (const char *)ordered, sizeof ordered));
}

tri_summary tri_summary_of_terms(const match *m)
{
    const tri_game *game = m->game;
    return (tri_summary){
        .is_set_up = tri_game_starts_set_up(game),
        .is_rated = m->is_rated,
        .is_apart = m->is_apart,
        .is_exchanged = m->is_exchanged,
        .series = m->series,
        .handicap = tri_game_handicap(game),
        .rated = m->rated,
        .seats = {tri_game_seat(game, TRI_BLACK), tri_game_seat(game, TRI_WHITE)},
        .players = {tri_game_player(game, TRI_BLACK), tri_game_player(game, TRI_WHITE)}};
}

static int compare_ends(const void *first, const void *second)
{
    const tri_summary *a = first;
    const tri_summary *b = second;
    int64_t one = a->ended ? a->ended : a->time;
    int64_t other = b->ended ? b->ended : b->time;
    return one != other ? (one > other) - (one < other) : (a->id > b->id) - (a->id < b->id);
}

void tri_sort_by_end(tri_game_list *list)
{
    if (list->games)
        qsort(list->games, (size_t)list->count, sizeof *list->games, compare_ends);
}

/* Where both have one name, or none, only the exchange of colours tells them apart. */
static bool has_other_colours(const tri_summary *a, const tri_summary *b)
{
    return half_of_pair(a, 0) == half_of_pair(a, 1) ? a->is_exchanged != b->is_exchanged
                                                    : half_of_pair(a, 0) != half_of_pair(b, 0);
}

tri_rivalry tri_rivalry_of(const tri_game_list *list, const tri_summary *game)
{
    tri_rivalry r = {0};
    uint64_t pair = tri_pair_of(game);
    for (const tri_summary *other = list->games; other < list->games + list->count; other++) {
        tri_colour winner = other->is_damaged ? TRI_EMPTY : tri_result_winner(other->result);
        if (!other->is_damaged && other->was_played && *other->result == '0') {
            bool is_of_pair = pair && tri_pair_of(other) == pair;
            r.series_draws += game->series.goal && other->series.id == game->series.id;
            r.draws += is_of_pair;
            r.streak = is_of_pair ? 0 : r.streak;
        }
        if (winner == TRI_EMPTY || !other->was_played)
            continue;
        if (game->series.goal && other->series.id == game->series.id) {
            int side = (winner == TRI_WHITE) != (other->is_exchanged != game->is_exchanged);
            int before = r.series_wins[0] + r.series_wins[1];
            if (before < MOST_SERIES_GAMES)
                r.series_winners[before] = (uint8_t)side;
            r.series_wins[side]++;
            r.series_last = other->id;
        }
        if (pair && tri_pair_of(other) == pair) {
            int side = (winner == TRI_WHITE) != has_other_colours(game, other);
            r.wins[side]++;
            r.streak = side == r.streak_side ? r.streak + 1 : 1;
            r.streak_side = side;
        }
    }
    return r;
}

int tri_series_winner(const tri_rivalry *r, series s)
{
    int leader = r->series_wins[1] > r->series_wins[0];
    return s.goal > 0 && r->series_wins[leader] >= s.goal ? leader : -1;
}

static tri_summary summary_of(const terms *t)
{
    return (tri_summary){.is_exchanged = t->is_exchanged,
                         .series = t->series,
                         .seats = {t->seats[0], t->seats[1]},
                         .players = {t->names[0], t->names[1]}};
}

/* An open series has no end, so it lasts only until the two play a game outside it. */
static const tri_summary *last_of_series(const tri_game_list *list, uint64_t pair)
{
    bool is_latest = true;
    for (int i = list->count; i-- > 0;) {
        const tri_summary *game = &list->games[i];
        if (tri_pair_of(game) != pair || !game->was_played || game->is_apart)
            continue;
        if (game->series.goal)
            return game->series.goal > 0 || is_latest ? game : NULL;
        is_latest = false;
    }
    return NULL;
}

bool tri_continue_series(const tri_game_list *list, terms *t, tri_rivalry *r)
{
    tri_summary game = summary_of(t);
    const tri_summary *last = last_of_series(list, tri_pair_of(&game));
    if (!last)
        return false;
    *r = tri_rivalry_of(list, last);
    if (!r->series_last || tri_series_winner(r, last->series) >= 0)
        return false;
    bool turns = tri_result_winner(last->result) != TRI_EMPTY;
    if (has_other_colours(&game, last) != turns) {
        const terms was = *t;
        for (int side = 0; side < 2; side++) {
            t->names[side] = was.names[!side];
            t->seats[side] = was.seats[!side];
        }
    }
    t->series = last->series;
    t->is_exchanged = last->is_exchanged != turns;
    game = summary_of(t);
    *r = tri_rivalry_of(list, &game);
    return true;
}
