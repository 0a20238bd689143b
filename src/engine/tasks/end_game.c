/* Moves in a proved position. The search values all wins alike, and all losses, but a person
 * expects a quick win and a real defence. */
#include "games/pairing.h"
#include "searcher.h"

enum { MOST_TRIED = 16, ENOUGH_VISITS = 30 };

/* The moves on a player's shortest loops; first those that are shortest with bridges too. */
static int list_loop_moves(tri_searcher *searcher, int measure, int *moves)
{
    tri_features *features = &searcher->evaluators[0]->features;
    tri_features_extract(features, &searcher->real);
    const tri_distances *plain = &features->distances[measure];
    const tri_distances *bridging = &features->distances[measure + TRI_OWN_BRIDGING];
    int count = 0;
    for (int detour = 0; detour < 2; detour++)
        for (int node = 0; node < features->graph.empty_count && count < MOST_TRIED; node++)
            if (plain->through[node] == plain->least &&
                (bridging->through[node] > bridging->least) == detour)
                moves[count++] = features->graph.move[node];
    return count;
}

static int direct_win(tri_searcher *searcher, int proved)
{
    int moves[MOST_TRIED];
    int count = list_loop_moves(searcher, TRI_OWN, moves);
    for (int i = 0; i < count && !atomic_load(searcher->stop); i++) {
        tri_search_position next = tri_search_position_after(&searcher->real, moves[i]);
        if (moves[i] == proved ||
            tri_evaluator_prove(searcher->evaluators[0], &next)->proof == TRI_PROVED_LOSS)
            return moves[i];
    }
    return proved;
}

/* The larger the carrier of the winner's proof, the harder the win is to play. */
static int carrier_size_after(tri_searcher *searcher, int move)
{
    tri_search_position next = searcher->real;
    tri_search_position_place(&next, move);
    const tri_tactics *tactics = tri_evaluator_prove(searcher->evaluators[0], &next);
    return tactics->proof ? tri_set_count(&tactics->carrier) : TRI_MAX_MOVES;
}

static int best_defence(tri_searcher *searcher, const tri_entry *root)
{
    const tri_branch *longest = root->branches;
    for (int i = 1; i < root->branch_count; i++)
        longest = root->branches[i].visits > longest->visits ? &root->branches[i] : longest;
    if (root->branch_count > 0 && longest->visits >= ENOUGH_VISITS)
        return longest->move;
    if (searcher->job.adjacency.method->misere) {
        tri_features_extract(&searcher->evaluators[0]->features, &searcher->real);
        return tri_idlest_move(&searcher->evaluators[0]->features);
    }
    if (!searcher->job.adjacency.method->has_carriers) {
        int danger =
            tri_set_first(&tri_evaluator_prove(searcher->evaluators[0], &searcher->real)->carrier);
        if (danger != TRI_NO_MOVE)
            return danger;
    }
    int moves[MOST_TRIED] = {0};
    int count = list_loop_moves(searcher, TRI_OPPONENT, moves);
    int best = moves[0];
    int most = -1;
    for (int i = 0; i < count && !atomic_load(searcher->stop); i++) {
        int size = carrier_size_after(searcher, moves[i]);
        best = size > most ? moves[i] : best;
        most = size > most ? size : most;
    }
    return best;
}

int tri_end_game_move(tri_searcher *searcher)
{
    tri_evaluator *evaluator = searcher->evaluators[0];
    int moves[2];
    tri_features_extract(&evaluator->features, &searcher->real);
    if (tri_features_wins(&evaluator->features, TRI_OWN, moves) ||
        tri_features_wins(&evaluator->features, TRI_OPPONENT, moves))
        return moves[0];
    const tri_entry *root = tri_searcher_root(searcher);
    if (root->proof == TRI_PROVED_LOSS)
        return best_defence(searcher, root);
    int proved = tri_entry_best(root)->move;
    return searcher->job.adjacency.method->has_carriers ? direct_win(searcher, proved) : proved;
}
