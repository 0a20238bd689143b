#include "judge.h"
#include "block.h"

#include <stdlib.h>
#include <string.h>

/* Most positions are never visited again, so a glance keeps only the likeliest moves. */
enum { GLANCE_BRANCHES = 6 };

tri_judge *tri_judge_new(const tri_net *net)
{
    tri_judge *judge = tri_block_new(sizeof *judge);
    if (!judge)
        return NULL;
    judge->net = net;
    judge->connections = tri_connections_new();
    judge->entry = malloc(sizeof(tri_entry) + TRI_MAX_MOVES * sizeof(tri_branch));
    if (judge->connections && judge->entry)
        return judge;
    tri_judge_free(judge);
    return NULL;
}

void tri_judge_free(tri_judge *judge)
{
    if (!judge)
        return;
    tri_connections_free(judge->connections);
    free(judge->entry);
    tri_block_free(judge);
}

/* Wins and blocks in one move. */
static void judge_threats(const tri_survey *survey, tri_verdict *verdict)
{
    int moves[2];
    if (tri_survey_wins(survey, TRI_OWN, moves) > 0) {
        verdict->proof = TRI_PROVED_WIN;
        verdict->move = moves[0];
        tri_set_add(&verdict->carrier, moves[0]);
        return;
    }
    int threats = tri_survey_wins(survey, TRI_RIVAL, moves);
    for (int i = 0; i < threats; i++)
        tri_set_add(&verdict->carrier, moves[i]);
    if (threats == 2)
        verdict->proof = TRI_PROVED_LOSS;
    else if (threats == 1)
        verdict->must_play = verdict->carrier;
    else
        memset(&verdict->must_play, 0xFF, sizeof verdict->must_play);
}

static void reach_verdict(tri_judge *judge, const tri_field *field, bool study)
{
    tri_verdict *verdict = &judge->verdict;
    *verdict = (tri_verdict){.proof = TRI_UNPROVED, .move = TRI_NO_MOVE};
    if (!tri_survey_take(&judge->survey, field)) {
        bool won = judge->survey.graph.winner == field->turn;
        verdict->proof = won ? TRI_PROVED_WIN : TRI_PROVED_LOSS;
        return;
    }
    judge_threats(&judge->survey, verdict);
    if (study && !verdict->proof)
        tri_connections_judge(judge->connections, &judge->survey, field->turn, verdict);
}

const tri_verdict *tri_judge_prove(tri_judge *judge, const tri_field *field)
{
    reach_verdict(judge, field, true);
    return &judge->verdict;
}

/* Keeps the branches in order, and no more of them than `limit`. */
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

static void ask_net(tri_judge *judge, int limit)
{
    const tri_graph *graph = &judge->survey.graph;
    tri_entry *entry = judge->entry;
    float priors[TRI_MAX_MOVES];
    tri_net_run(judge->net, &judge->survey, &judge->trace, false, &judge->opinion);
    tri_opinion_priors(&judge->opinion, graph->empty_count, TRI_SHARPNESS, priors);
    entry->guess = entry->value = judge->opinion.chance;
    float sum = 0;
    for (int node = 0; node < graph->empty_count; node++)
        if (tri_set_has(&judge->verdict.must_play, graph->move[node])) {
            insert_branch(entry, limit, graph->move[node], priors[node]);
            sum += priors[node];
        }
    for (int i = 0; i < entry->branch_count; i++)
        entry->branches[i].prior /= sum;
}

tri_entry *tri_judge_position(tri_judge *judge, const tri_field *field, tri_care care)
{
    const tri_verdict *verdict = &judge->verdict;
    tri_entry *entry = judge->entry;
    reach_verdict(judge, field, care == TRI_STUDY);
    *entry = (tri_entry){.key = field->key,
                         .visits = 1,
                         .proof = (uint8_t)verdict->proof,
                         .carrier = verdict->carrier,
                         .complete = true,
                         .studied = care != TRI_GLANCE || verdict->proof};
    if (!verdict->proof) {
        ask_net(judge, care == TRI_GLANCE ? GLANCE_BRANCHES : TRI_MAX_MOVES);
        return entry;
    }
    entry->guess = entry->value = verdict->proof == TRI_PROVED_WIN;
    if (verdict->move != TRI_NO_MOVE)
        entry->branches[entry->branch_count++] = (tri_branch){
            .prior = 1, .value = 1, .move = (int16_t)verdict->move, .proof = TRI_PROVED_WIN};
    return entry;
}
