/* A proof is a tree, and much of it is only implied. This walks one branch of it to the connection,
 * proving each position again, with the defence that the computer would play. */
#include "searcher.h"

/* In simulations. A step is part of a proof that was found, so it seldom needs any of this. */
enum { MOST_STEP_WORK = 100000 };

enum { MOST_TRIED = 16 };

/* How many points the mover still needs after that move, by H-search; all if it finds no win. */
static int points_needed_after(tri_searcher *searcher, int move)
{
    tri_search_position next = searcher->real;
    tri_search_position_place(&next, move);
    const tri_tactics *tactics = tri_evaluator_prove(searcher->evaluators[0], &next);
    return tactics->proof == TRI_PROVED_LOSS ? tri_set_count(&tactics->carrier) : TRI_MAX_MOVES;
}

int tri_clearest_move(tri_searcher *searcher)
{
    int best = tri_end_game_move(searcher);
    if (tri_searcher_root(searcher)->proof != TRI_PROVED_WIN ||
        !searcher->job.adjacency.method->has_carriers)
        return best;
    tri_features *features = &searcher->evaluators[0]->features;
    const tri_distances *loops = &features->distances[TRI_OWN];
    int moves[MOST_TRIED];
    int count = 0;
    tri_features_extract(features, &searcher->real);
    for (int node = 0; node < features->graph.empty_count && count < MOST_TRIED; node++)
        if (loops->through[node] == loops->least)
            moves[count++] = features->graph.move[node];
    int fewest = points_needed_after(searcher, best);
    for (int i = 0; i < count && !atomic_load(searcher->stop); i++) {
        int needed = points_needed_after(searcher, moves[i]);
        best = needed < fewest ? moves[i] : best;
        fewest = needed < fewest ? needed : fewest;
    }
    return best;
}

/* Leaves the searcher at the last position. Returns the length, or 0 if the line did not end. */
static int walk(tri_searcher *searcher, int move, int16_t *line)
{
    tri_budget budget = {TRI_ENDLESS_WORK, INFINITY, searcher->stop};
    for (int length = 1; !tri_budget_is_spent(&budget); length++) {
        line[length - 1] = (int16_t)move;
        searcher->root = tri_searcher_after(searcher, move);
        tri_search_position_place(&searcher->real, move);
        if (!tri_searcher_check_root(searcher))
            return length;
        if (!tri_solve(&searcher->search, searcher->evaluators[0], &searcher->root, &budget,
                       MOST_STEP_WORK) ||
            !tri_searcher_root(searcher)->proof)
            break;
        move = tri_clearest_move(searcher);
    }
    return 0;
}

int tri_play_out(tri_searcher *searcher, int move)
{
    tri_job_result *result = &searcher->result;
    if (!searcher->job.plays_out || result->endings[move].length != 0 ||
        result->ending_count + TRI_MAX_MOVES > TRI_ENDING_MOVES)
        return 0;
    const tri_search_position real = searcher->real;
    const tri_search_position root = searcher->root;
    int length = walk(searcher, move, result->ending_moves + result->ending_count);
    searcher->real = real;
    searcher->root = root;
    result->endings[move] =
        (tri_ending){(int16_t)result->ending_count, (int16_t)(length > 0 ? length : -1)};
    result->ending_count += length;
    return length;
}
