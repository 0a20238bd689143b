#include "evaluator.h"
#include "network/aligned.h"

#define FAR_BEHIND 0.3F /* a chance of winning at which H-search seldom finds a threat */

/* Most positions are never visited again, so at first only the likeliest moves are kept. */
enum { FEW_BRANCHES = 6 };

tri_evaluator *tri_evaluator_new(const tri_net *net)
{
    size_t entry_bytes = sizeof(tri_entry) + TRI_MAX_MOVES * sizeof(tri_branch);
    tri_evaluator *evaluator = tri_aligned_new(sizeof *evaluator + entry_bytes);
    if (!evaluator)
        return NULL;
    evaluator->net = net;
    evaluator->entry = (tri_entry *)(evaluator + 1);
    return evaluator;
}

void tri_evaluator_free(tri_evaluator *evaluator)
{
    tri_aligned_free(evaluator);
}

static void find_tactics(tri_evaluator *evaluator, const tri_search_position *position)
{
    tri_tactics *tactics = &evaluator->tactics;
    *tactics = (tri_tactics){.proof = TRI_UNPROVED, .move = TRI_NO_MOVE};
    if (tri_features_extract(&evaluator->features, position))
        position->adjacency->method->find_tactics(&evaluator->features, position->turn, tactics);
    else
        tactics->proof = tri_final_proof(position, evaluator->features.graph.winner);
}

static void find_connections(tri_evaluator *evaluator, const tri_search_position *position,
                             bool to_move)
{
    if (position->adjacency->method->find_connections)
        position->adjacency->method->find_connections(evaluator, position->turn, to_move);
}

const tri_tactics *tri_evaluator_prove(tri_evaluator *evaluator,
                                       const tri_search_position *position)
{
    find_tactics(evaluator, position);
    find_connections(evaluator, position, true);
    find_connections(evaluator, position, false);
    return &evaluator->tactics;
}

/* Keeps the branches in order of their priors, and no more of them than `limit`. */
static void insert_branch(tri_entry *entry, int limit, int move, float prior)
{
    int place = entry->branch_count;
    if (place < limit) {
        entry->branch_count++;
    } else {
        entry->complete = false;
        if (prior <= entry->branches[--place].prior)
            return;
    }
    for (; place > 0 && entry->branches[place - 1].prior < prior; place--)
        entry->branches[place] = entry->branches[place - 1];
    entry->branches[place] = (tri_branch){.prior = prior, .move = (int16_t)move};
}

static void add_branches(tri_evaluator *evaluator, int limit)
{
    const tri_graph *graph = &evaluator->features.graph;
    tri_entry *entry = evaluator->entry;
    float priors[TRI_MAX_MOVES];
    tri_net_priors(&evaluator->output, graph->empty_count, TRI_SHARPNESS, priors);
    entry->net_value = entry->value = evaluator->output.chance;
    float sum = 0;
    for (int node = 0; node < graph->empty_count; node++)
        if (tri_set_has(&evaluator->tactics.must_play, graph->move[node])) {
            insert_branch(entry, limit, graph->move[node], priors[node]);
            sum += priors[node];
        }
    for (int i = 0; i < entry->branch_count; i++)
        entry->branches[i].prior /= sum;
}

tri_entry *tri_evaluate(tri_evaluator *evaluator, const tri_search_position *position,
                        tri_expansion expansion)
{
    const tri_tactics *tactics = &evaluator->tactics;
    if (expansion == TRI_EXPAND_HSEARCH)
        tri_evaluator_prove(evaluator, position);
    else
        find_tactics(evaluator, position);
    if (tactics->proof)
        return tri_evaluate_proved(evaluator, position, tactics);
    tri_net_run(evaluator->net, &evaluator->features, &evaluator->trace, false, &evaluator->output);
    if (expansion == TRI_EXPAND_LIKELY && evaluator->output.chance > FAR_BEHIND)
        find_connections(evaluator, position, true);
    if (expansion == TRI_EXPAND_LIKELY && evaluator->output.chance < 1 - FAR_BEHIND)
        find_connections(evaluator, position, false);
    if (tactics->proof)
        return tri_evaluate_proved(evaluator, position, tactics);
    *evaluator->entry = (tri_entry){.key = position->key,
                                    .visits = 1,
                                    .carrier = tactics->carrier,
                                    .complete = true,
                                    .expanded = expansion != TRI_EXPAND_FEW};
    add_branches(evaluator, expansion == TRI_EXPAND_FEW ? FEW_BRANCHES : TRI_MAX_MOVES);
    return evaluator->entry;
}

tri_entry *tri_evaluate_proved(tri_evaluator *evaluator, const tri_search_position *position,
                               const tri_tactics *tactics)
{
    tri_entry *entry = evaluator->entry;
    *entry = (tri_entry){.key = position->key,
                         .visits = 1,
                         .proof = (uint8_t)tactics->proof,
                         .carrier = tactics->carrier,
                         .complete = true,
                         .expanded = true};
    entry->net_value = entry->value = tri_proof_value(tactics->proof);
    if (tactics->move != TRI_NO_MOVE)
        entry->branches[entry->branch_count++] = (tri_branch){.prior = 1,
                                                              .value = entry->value,
                                                              .move = (int16_t)tactics->move,
                                                              .proof = entry->proof};
    return entry;
}
