/* A row for each game. */
#include "borders.h"
#include "pairing.h"
#include "ring_threats.h"
#include "rules.h"
#include "search/evaluator.h"
#include "switching.h"

static void search_connections(tri_evaluator *evaluator, tri_colour turn, bool to_move)
{
    tri_connections_prove(&evaluator->connections, &evaluator->features, turn, to_move,
                          &evaluator->tactics);
}

/* One call decides the position, whichever player it is asked about. */
static void solve_switching(tri_evaluator *evaluator, tri_colour turn, bool to_move)
{
    (void)to_move;
    tri_switching_prove(&evaluator->features.graph, turn, &evaluator->tactics);
}

static const tri_method loops = {.has_carriers = true,
                                 .measure = tri_measure_loops,
                                 .find_tactics = tri_find_immediate_wins,
                                 .find_connections = search_connections};

static const tri_method posts = {.has_carriers = true,
                                 .measure = tri_measure_loops,
                                 .find_tactics = tri_find_immediate_wins,
                                 .find_connections = solve_switching};

static const tri_method y = {.weights = TRI_WEIGHTS_Y,
                             .has_carriers = true,
                             .measure = tri_measure_borders,
                             .find_tactics = tri_find_pairings};

static const tri_method havannah = {.weights = TRI_WEIGHTS_HAVANNAH,
                                    .filling = TRI_FILL_NOTHING,
                                    .has_draws = true,
                                    .measure = tri_measure_rings,
                                    .find_tactics = tri_find_double_threats};

static const tri_method misere_loops = {.weights = TRI_WEIGHTS_MISERE,
                                        .filling = TRI_FILL_PAIRS,
                                        .misere = true,
                                        .measure = tri_measure_loops,
                                        .find_tactics = tri_find_forced_joins};

static const tri_method misere_y = {.weights = TRI_WEIGHTS_MISERE,
                                    .filling = TRI_FILL_PAIRS,
                                    .misere = true,
                                    .measure = tri_measure_borders,
                                    .find_tactics = tri_find_forced_joins};

const tri_method *tri_method_of(tri_kind kind)
{
    static const tri_method *const methods[][2] = {
        [TRI_QUEST_LOOP] = {&loops, &misere_loops},
        [TRI_QUEST_SIDES] = {&y, &misere_y},
        [TRI_QUEST_FIGURE] = {&havannah},
        [TRI_QUEST_POSTS] = {&posts},
    };
    return methods[tri_rules_of(kind)->quest][tri_kind_is_misere(kind)];
}
