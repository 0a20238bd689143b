#include "openings.h"
#include "errors.h"

#include <tri/engine.h>

#include <math.h>

enum { JUDGING_SIMULATIONS = 2000 };
#define FAIR_MARGIN 0.2

bool openings_first_moves(opening_list *list, const tri_game_options *rules, tri_random *random,
                          tri_error *error)
{
    tri_game *game = tri_game_new(rules->kind, rules->size, rules->style, error);
    if (!game)
        return false;
    list->count = 0;
    for (int move = 0; move < tri_board_move_count(tri_game_board(game)); move++)
        if (tri_position_at(tri_game_position(game), move) == TRI_EMPTY) {
            int place = tri_random_below(random, list->count + 1);
            list->items[list->count++] = list->items[place];
            list->items[place] = (opening){1, {move}};
        }
    tri_game_free(game);
    return true;
}

static bool add_if_even(opening_list *list, const tri_game_options *rules, opening pair,
                        tri_engine *engine, tri_error *error)
{
    tri_game *game = tri_game_new(rules->kind, rules->size, rules->style, error);
    bool started = game && tri_game_play(game, pair.moves[0], error) &&
                   tri_game_play(game, pair.moves[1], error) &&
                   tri_engine_start(engine, game, TRI_BLACK, TRI_TASK_ANALYSE, error);
    tri_game_free(game);
    if (!started)
        return false;
    tri_engine_wait(engine, -1);
    if (fabs(tri_engine_chance(engine) - 0.5) <= FAIR_MARGIN)
        list->items[list->count++] = pair;
    return true;
}

/* Pairs each point with the next in the shuffled list, then with the one after, and so on. */
static bool add_even_pairs(opening_list *list, const tri_game_options *rules, int wanted,
                           const opening_list *points, tri_engine *engine, tri_error *error)
{
    for (int step = 1; step < points->count; step++)
        for (int i = 0; i < points->count && list->count < wanted; i++) {
            int reply = points->items[(i + step) % points->count].moves[0];
            if (!add_if_even(list, rules, (opening){2, {points->items[i].moves[0], reply}}, engine,
                             error))
                return false;
        }
    return list->count > 0 || TRI_FAIL(error, "Every opening of two moves decides this board");
}

bool openings_even(opening_list *list, const tri_game_options *rules, int wanted,
                   tri_random *random, tri_error *error)
{
    opening_list points;
    if (!openings_first_moves(&points, rules, random, error))
        return false;
    tri_engine *engine = tri_engine_new(error);
    if (!engine)
        return false;
    tri_engine_set_threads(engine, 1);
    tri_engine_set_simulations(engine, JUDGING_SIMULATIONS);
    list->count = 0;
    bool found = add_even_pairs(list, rules, wanted < TRI_MAX_MOVES ? wanted : TRI_MAX_MOVES,
                                &points, engine, error);
    tri_engine_free(engine);
    return found;
}
