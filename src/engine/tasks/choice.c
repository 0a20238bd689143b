/* Choosing a move: from the priors at the low strengths, else by search; and the swap rule. */
#include "attention.h"
#include "searcher.h"

#include <stdlib.h>

#define FAIR_MARGIN 0.03F   /* openings this much less fair than the fairest are played too */
#define OPENING_LEEWAY 3.0F /* how many times the usual tolerance the opening has */
#define CLOSE_CASE 0.28F    /* between the chances with the swap and without */

enum { FINALISTS = 4 };

/* `count` is at least 1, and some weight is above 0. */
static int sample(tri_random *random, const float *weights, int count)
{
    float total = 0;
    int chosen = 0;
    for (int i = 0; i < count; i++) {
        total += weights[i];
        if (weights[i] > 0 && tri_random_unit(random) * total <= weights[i])
            chosen = i;
    }
    return chosen;
}

static bool is_near_stone(const tri_search_position *position, int move)
{
    for (int i = 0; i < position->adjacency->degree[move]; i++)
        if (position->colours[tri_move_of(position->adjacency->ring[move][i].point)] != TRI_EMPTY)
            return true;
    return false;
}

/* A player of short sight does not fill in, and so may play dead or captured points. In misère
 * nobody joins while there is another move. */
static int sample_priors(tri_searcher *searcher)
{
    const tri_effort *effort = &searcher->job.effort;
    tri_evaluator *evaluator = searcher->evaluators[0];
    const tri_features *features = &evaluator->features;
    const tri_graph *graph = &features->graph;
    float weights[TRI_MAX_MOVES];
    tri_features_extract(&evaluator->features,
                         effort->sight > 0 ? &searcher->real : &searcher->root);
    tri_net_run(&searcher->net, &evaluator->features, &evaluator->trace, false, &evaluator->output);
    tri_net_priors(&evaluator->output, graph->empty_count, 1 / effort->temperature, weights);
    int16_t moves[TRI_MAX_MOVES];
    int count = 0;
    for (int node = 0; node < graph->empty_count; node++)
        if (!features->is_misere || features->distances[TRI_OWN].through[node] > 1) {
            weights[count] = weights[node];
            moves[count++] = graph->move[node];
        }
    if (count == 0)
        return graph->move[0];
    if (effort->sight > 0)
        tri_attention_overlook(searcher->job.distances, effort->sight, moves, count,
                               &searcher->random, weights);
    return moves[sample(&searcher->random, weights, count)];
}

/* Whether most empty points touch no stone. The play is then varied more. */
static bool is_opening(const tri_search_position *position)
{
    int empties = 0;
    int touched = 0;
    for (int move = 0; move < position->adjacency->move_count; move++) {
        empties += position->colours[move] == TRI_EMPTY;
        touched += position->colours[move] == TRI_EMPTY && is_near_stone(position, move);
    }
    return 2 * touched < empties;
}

/* Among the moves whose values and visits are close to the best one's. */
static int sample_visits(tri_searcher *searcher, const tri_entry *root)
{
    const tri_branch *best = tri_entry_best(root);
    float tolerance =
        searcher->job.effort.tolerance * (is_opening(&searcher->real) ? OPENING_LEEWAY : 1.0F);
    tolerance *= 4 * best->value * (1 - best->value);
    float weights[TRI_MAX_MOVES];
    for (int i = 0; i < root->branch_count; i++) {
        const tri_branch *branch = &root->branches[i];
        bool close = !branch->proof && branch->visits >= best->visits / 3 &&
                     branch->value >= best->value - tolerance;
        weights[i] = branch == best ? (float)best->visits + 1 : close ? (float)branch->visits : 0;
    }
    return root->branches[sample(&searcher->random, weights, root->branch_count)].move;
}

/* The search goes on in parts, so that it can end once a single move is left. */
static void search_root(tri_searcher *searcher, double share)
{
    enum { PARTS = 8 };
    const tri_entry *root = tri_searcher_root(searcher);
    for (int part = 0; part < PARTS && !root->proof; part++) {
        int open = 0;
        for (int i = 0; i < root->branch_count; i++)
            open += root->branches[i].proof != TRI_PROVED_LOSS;
        if (open == 1 && !searcher->job.can_swap)
            break;
        root = tri_searcher_search(searcher, &searcher->root, share / PARTS);
    }
}

/* A win or a block in one move, or TRI_NO_MOVE. */
static int forced_move(tri_searcher *searcher)
{
    tri_features *features = &searcher->evaluators[0]->features;
    int moves[2] = {TRI_NO_MOVE};
    tri_features_extract(features, &searcher->real);
    if (!tri_features_wins(features, TRI_OWN, moves) && searcher->job.effort.sight == 0)
        tri_features_wins(features, TRI_OPPONENT, moves);
    return moves[0];
}

static int choose_on_board(tri_searcher *searcher, double share)
{
    const tri_effort *effort = &searcher->job.effort;
    int forced = forced_move(searcher);
    if (forced == TRI_NO_MOVE)
        search_root(searcher, share);
    tri_searcher_score_root(searcher);
    if (forced != TRI_NO_MOVE)
        return forced;
    const tri_entry *root = tri_searcher_root(searcher);
    if (root->proof && effort->sight == 0)
        return tri_end_game_move(searcher);
    return effort->temperature > 0 ? sample_priors(searcher) : sample_visits(searcher, root);
}

static int choose_or_swap(tri_searcher *searcher)
{
    tri_search_position swapped;
    tri_search_position_load(&swapped, &searcher->job.adjacency, searcher->job.swapped,
                             tri_opponent(searcher->job.turn));
    tri_search_position_fill(&swapped);
    float chance = 1 - tri_searcher_search(searcher, &swapped, 0.5)->value;
    int move = choose_on_board(searcher, 0.5);
    float staying = tri_searcher_root(searcher)->value;
    /* A player who chooses moves by chance judges a close case no better. */
    float temperature = searcher->job.effort.temperature;
    if (temperature > 0 && fabsf(chance - staying) < CLOSE_CASE && chance > 0) {
        const float weights[] = {powf(staying, 1 / temperature), powf(chance, 1 / temperature)};
        return sample(&searcher->random, weights, 2) ? TRI_SWAP : move;
    }
    /* Each of the two values is as unsure as one of an opening move. */
    if (fabsf(chance - staying) <= 2 * OPENING_LEEWAY * searcher->job.effort.tolerance)
        return tri_random_below(&searcher->random, 2) ? TRI_SWAP : move;
    return chance > staying ? TRI_SWAP : move;
}

typedef struct opening {
    int move;
    float unfairness;
} opening;

static int by_fairness(const void *first, const void *second)
{
    const opening *a = first;
    const opening *b = second;
    if (a->unfairness != b->unfairness)
        return a->unfairness < b->unfairness ? -1 : 1;
    return a->move - b->move;
}

/* The network's own value breaks the tie where every opening is proved. */
static void score_opening(tri_searcher *searcher, opening *candidate, double share)
{
    tri_search_position next = tri_search_position_after(&searcher->real, candidate->move);
    const tri_entry *entry =
        share > 0 ? tri_searcher_search(searcher, &next, share)
                  : tri_search_peek(&searcher->search, searcher->evaluators[0], &next);
    candidate->unfairness =
        0.9F * fabsf(entry->value - 0.5F) + 0.1F * fabsf(entry->net_value - 0.5F);
}

/* The opponent will take the better side, so the best opening is the one nearest to even. The
 * network scores them all; then each round searches the fairer half of the last. */
static int open_fairly(tri_searcher *searcher)
{
    enum { ROUNDS = 3 };
    opening all[TRI_MAX_MOVES] = {{0}};
    int count = 0;
    for (int move = 0; move < searcher->job.adjacency.move_count; move++)
        if (searcher->root.colours[move] == TRI_EMPTY)
            all[count++] = (opening){move, 1};
    for (int round = 0; round <= ROUNDS && !atomic_load(searcher->stop); round++) {
        int kept = FINALISTS << (ROUNDS - round);
        count = round > 0 && count > kept ? kept : count;
        double share = round > 0 && searcher->job.effort.work > 0 ? 1.0 / ROUNDS / count : 0;
        for (int i = 0; i < count && !atomic_load(searcher->stop); i++)
            score_opening(searcher, &all[i], share);
        qsort(all, count, sizeof *all, by_fairness);
    }
    while (count > 1 && all[count - 1].unfairness > all[0].unfairness + FAIR_MARGIN)
        count--;
    tri_searcher_score_root(searcher);
    return all[tri_random_below(&searcher->random, count)].move;
}

void tri_choose_move(tri_searcher *searcher)
{
    if (searcher->job.can_swap)
        searcher->result.move = choose_or_swap(searcher);
    else if (searcher->job.can_be_swapped && forced_move(searcher) == TRI_NO_MOVE)
        searcher->result.move = open_fairly(searcher);
    else
        searcher->result.move = choose_on_board(searcher, 1);
}
