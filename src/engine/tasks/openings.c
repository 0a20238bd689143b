#include "openings.h"

#include "network/aligned.h"
#include "position_internal.h"
#include "search/evaluator.h"

typedef struct workspace {
    tri_net net;
    tri_rings rings;
    tri_adjacency adjacency;
} workspace;

static void estimate(workspace *w, tri_evaluator *evaluator, const tri_game *game, float *chances)
{
    tri_search_position empty;
    int16_t classes[TRI_MAX_MOVES];
    tri_rings_build(&w->rings);
    tri_adjacency_build(&w->adjacency, tri_game_board(game), tri_game_kind(game), &w->rings);
    tri_search_position_load(&empty, &w->adjacency, tri_game_position(game)->colours, TRI_BLACK);
    tri_symmetry_classes(&empty, classes);
    for (int move = 0; move < w->adjacency.move_count; move++) {
        if (empty.colours[move] != TRI_EMPTY || classes[move] < move) {
            chances[move] = empty.colours[move] != TRI_EMPTY ? -1 : chances[classes[move]];
            continue;
        }
        tri_search_position next = tri_search_position_after(&empty, move);
        chances[move] = 1 - tri_evaluate(evaluator, &next, TRI_EXPAND_FEW)->value;
    }
}

bool tri_estimate_openings(const tri_game *game, float *chances)
{
    workspace *w = tri_aligned_new(sizeof *w);
    tri_evaluator *evaluator = w ? tri_evaluator_new(&w->net) : NULL;
    bool is_ready = evaluator && tri_net_load_game(&w->net, tri_game_kind(game), NULL);
    if (is_ready)
        estimate(w, evaluator, game, chances);
    tri_evaluator_free(evaluator);
    tri_aligned_free(w);
    return is_ready;
}
