/* Choosing a move: by first impression at the low levels, else by search; and the swap rule. */
#include "mind.h"

#include <stdlib.h>

#define FAIR_MARGIN 0.03F /* openings this much less fair than the fairest are played too */

enum { FINALISTS = 4 };

/* `count` is at least 1, and some weight is above 0. */
static int draw(tri_random *random, const float *weights, int count)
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

static bool is_near_stone(const tri_field *field, int move)
{
    for (int i = 0; i < field->adjacency->degree[move]; i++)
        if (field->colours[tri_move_of(field->adjacency->ring[move][i].point)] != TRI_EMPTY)
            return true;
    return false;
}

/* A careless player sees the board as it stands, and takes a threat for a move like any other. */
static int draw_by_impression(tri_mind *mind)
{
    const tri_effort *effort = &mind->job.effort;
    tri_judge *judge = mind->judges[0];
    const tri_graph *graph = &judge->survey.graph;
    float weights[TRI_MAX_MOVES];
    tri_survey_take(&judge->survey, effort->careless ? &mind->real : &mind->root);
    tri_net_run(&mind->net, &judge->survey, &judge->trace, false, &judge->opinion);
    tri_opinion_priors(&judge->opinion, graph->empty_count, 1 / effort->temperature, weights);
    for (int node = 0; node < graph->empty_count; node++)
        if (effort->careless && !is_near_stone(&mind->real, graph->move[node]))
            weights[node] /= 20;
    return graph->move[draw(&mind->random, weights, graph->empty_count)];
}

/* While most points are far from any stone, more is given up to vary the game. */
static bool is_opening(const tri_field *field)
{
    int empties = 0;
    int touched = 0;
    for (int move = 0; move < field->adjacency->move_count; move++) {
        empties += field->colours[move] == TRI_EMPTY;
        touched += field->colours[move] == TRI_EMPTY && is_near_stone(field, move);
    }
    return 2 * touched < empties;
}

/* Among the moves that the search likes about as well as the best. */
static int draw_by_search(tri_mind *mind, const tri_entry *root)
{
    const tri_branch *best = tri_entry_best(root);
    float tolerance = mind->job.effort.tolerance * (is_opening(&mind->real) ? 3.0F : 1.0F);
    tolerance *= 4 * best->value * (1 - best->value);
    float weights[TRI_MAX_MOVES];
    for (int i = 0; i < root->branch_count; i++) {
        const tri_branch *branch = &root->branches[i];
        bool close = !branch->proof && branch->visits >= best->visits / 3 &&
                     branch->value >= best->value - tolerance;
        weights[i] = branch == best ? (float)best->visits + 1 : close ? (float)branch->visits : 0;
    }
    return root->branches[draw(&mind->random, weights, root->branch_count)].move;
}

/* The search goes on in parts, so that it can end once a single move is left. */
static void search_root(tri_mind *mind, double share)
{
    enum { PARTS = 8 };
    const tri_entry *root = tri_search_root(&mind->search, mind->judges[0], &mind->root);
    for (int part = 0; part < PARTS && !root->proof; part++) {
        int open = 0;
        for (int i = 0; i < root->branch_count; i++)
            open += !root->branches[i].proof;
        if (open == 1 && !mind->job.can_swap)
            break;
        root = tri_mind_search(mind, &mind->root, share / PARTS);
    }
}

/* A win or a block in one move, or TRI_NO_MOVE. */
static int forced_move(tri_mind *mind)
{
    tri_survey *survey = &mind->judges[0]->survey;
    int moves[2] = {TRI_NO_MOVE};
    tri_survey_take(survey, &mind->real);
    if (!tri_survey_wins(survey, TRI_OWN, moves) && !mind->job.effort.careless)
        tri_survey_wins(survey, TRI_RIVAL, moves);
    return moves[0];
}

static int choose_on_board(tri_mind *mind, double share)
{
    const tri_effort *effort = &mind->job.effort;
    int forced = forced_move(mind);
    if (forced == TRI_NO_MOVE)
        search_root(mind, share);
    tri_mind_report_root(mind);
    if (forced != TRI_NO_MOVE)
        return forced;
    const tri_entry *root = tri_search_root(&mind->search, mind->judges[0], &mind->root);
    if (root->proof && !effort->careless)
        return tri_end_game_move(mind);
    return effort->temperature > 0 ? draw_by_impression(mind) : draw_by_search(mind, root);
}

static int choose_or_swap(tri_mind *mind)
{
    tri_field swapped;
    tri_field_load(&swapped, &mind->job.adjacency, mind->job.swapped, tri_opponent(mind->job.turn));
    tri_field_fill(&swapped);
    float chance = 1 - tri_mind_search(mind, &swapped, 0.5)->value;
    int move = choose_on_board(mind, 0.5);
    float staying = tri_search_root(&mind->search, mind->judges[0], &mind->root)->value;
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

/* Where every opening is proved, the one that looks closest is the fairest. */
static void weigh_opening(tri_mind *mind, opening *candidate, double share)
{
    tri_field next = tri_field_after(&mind->real, candidate->move);
    const tri_entry *entry = share > 0 ? tri_mind_search(mind, &next, share)
                                       : tri_search_peek(&mind->search, mind->judges[0], &next);
    candidate->unfairness = 0.9F * fabsf(entry->value - 0.5F) + 0.1F * fabsf(entry->guess - 0.5F);
}

/* The opponent will take the better side, so the best opening is the one nearest to even. After a
 * glance at each, the fairer half is searched again and again. */
static int open_fairly(tri_mind *mind)
{
    enum { ROUNDS = 3 };
    opening all[TRI_MAX_MOVES] = {{0}};
    int count = 0;
    for (int move = 0; move < mind->job.adjacency.move_count; move++)
        if (mind->root.colours[move] == TRI_EMPTY)
            all[count++] = (opening){move, 1};
    for (int round = 0; round <= ROUNDS && !atomic_load(mind->halt); round++) {
        int kept = FINALISTS << (ROUNDS - round);
        count = round > 0 && count > kept ? kept : count;
        double share = round > 0 && mind->job.effort.work > 0 ? 1.0 / ROUNDS / count : 0;
        for (int i = 0; i < count && !atomic_load(mind->halt); i++)
            weigh_opening(mind, &all[i], share);
        qsort(all, count, sizeof *all, by_fairness);
    }
    while (count > 1 && all[count - 1].unfairness > all[0].unfairness + FAIR_MARGIN)
        count--;
    tri_mind_report_root(mind);
    return all[tri_random_below(&mind->random, count)].move;
}

void tri_choose_move(tri_mind *mind)
{
    int move;
    if (mind->job.can_swap)
        move = choose_or_swap(mind);
    else if (mind->job.can_be_swapped && forced_move(mind) == TRI_NO_MOVE)
        move = open_fairly(mind);
    else
        move = choose_on_board(mind, 1);
    mind->report.move = move;
}
