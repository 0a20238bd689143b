/* Gumbel planning, because a few dozen visits make a poor policy target. Some moves are sampled
 * from the priors and searched by sequential halving. The target is the priors, shifted by the
 * values that were found. */
#include "self_play.h"
#include "games/pairing.h"
#include "position_internal.h"

#include <math.h>
#include <string.h>

#define DECIDED 0.03F /* a chance below which a game gets fewer simulations */

enum { MOST_CANDIDATES = 16, DECIDED_SIMULATIONS = 16 };

static float logit_of(float chance)
{
    chance = fminf(fmaxf(chance, 0.002F), 0.998F);
    return logf(chance / (1 - chance));
}

/* Without the evaluator's sharpening. */
static float prior_logit(const tri_branch *branch)
{
    return logf(branch->prior) / TRI_SHARPNESS;
}

/* What a move that was never tried is taken to be worth. */
static float untried_value(const tri_entry *root)
{
    float sum = 0;
    float weight = 1e-9F;
    for (int i = 0; i < root->branch_count; i++)
        if (root->branches[i].visits) {
            sum += root->branches[i].prior * root->branches[i].value;
            weight += root->branches[i].prior;
        }
    float visits = (float)root->visits;
    return (root->net_value + (visits - 1) * sum / weight) / visits;
}

static void score_moves(target_weights weights, const tri_entry *root, float *scores)
{
    float untried = untried_value(root);
    for (int i = 0; i < root->branch_count; i++) {
        const tri_branch *branch = &root->branches[i];
        float value = branch->visits || branch->proof ? branch->value : untried;
        scores[i] = weights.prior * prior_logit(branch) + weights.value * logit_of(value);
    }
}

/* Brings the `keep` best of the first `count` branches in `order` to its front. */
static void rank(int *order, int count, int keep, const float *scores, const float *noise)
{
    for (int i = 0; i < keep; i++)
        for (int j = i + 1; j < count; j++)
            if (scores[order[j]] + noise[order[j]] > scores[order[i]] + noise[order[i]]) {
                int better = order[j];
                order[j] = order[i];
                order[i] = better;
            }
}

/* Returns the branch to play, and leaves the root in the evaluator's entry. */
static int sequential_halving(self_play *play, int simulations, float *scores)
{
    const tri_entry *root = play->evaluator->entry;
    float noise[TRI_MAX_MOVES] = {0};
    int order[TRI_MAX_MOVES] = {0};
    int moves[TRI_MAX_MOVES] = {0};
    for (int i = 0; i < root->branch_count; i++) {
        noise[i] = -logf(-logf(fmaxf(tri_random_unit(play->random), 1e-9F)));
        scores[i] = prior_logit(&root->branches[i]);
        order[i] = i;
        moves[i] = root->branches[i].move;
    }
    int count = simulations / 6 > MOST_CANDIDATES ? MOST_CANDIDATES : simulations / 6;
    count = count > root->branch_count ? root->branch_count : count;
    rank(order, root->branch_count, count, scores, noise);
    int rounds = (int)ceilf(log2f((float)count));
    for (; count > 1; count = (count + 1) / 2) {
        for (int i = 0; i < simulations / rounds / count * count; i++)
            tri_search_simulate(&play->search, play->evaluator, &play->position,
                                moves[order[i % count]]);
        score_moves(target_weights_for(play->position.adjacency->move_count),
                    tri_search_root(&play->search, play->evaluator, &play->position), scores);
        rank(order, count, (count + 1) / 2, scores, noise);
    }
    return order[0];
}

static void set_targets(training_sample *sample, const tri_entry *root, const float *scores)
{
    float most = -INFINITY;
    sample->value = root->value;
    for (int i = 0; i < root->branch_count; i++)
        most = fmaxf(most, scores[i]);
    float sum = 0;
    for (int i = 0; i < root->branch_count; i++)
        sum += expf(scores[i] - most);
    float value = 0;
    float weight = 0;
    for (int i = 0; i < root->branch_count; i++) {
        const tri_branch *branch = &root->branches[i];
        float share = expf(scores[i] - most) / sum;
        sample->policy[branch->move] = (uint16_t)(share * UINT16_MAX);
        value += share * (float)branch->visits * branch->value;
        weight += share * (float)branch->visits;
    }
    if (weight > 0 && !root->proof)
        sample->value = value / weight;
}

/* Any move will do in a position that is known to be lost, but a block is the most natural. */
static int last_resort(self_play *play)
{
    tri_features *features = &play->evaluator->features;
    tri_features_extract(features, &play->position);
    if (features->is_misere)
        return tri_idlest_move(features);
    const tri_distances *opponent = &features->distances[TRI_OPPONENT];
    int node = 0;
    while (opponent->through[node] != opponent->least)
        node++;
    return features->graph.move[node];
}

/* Fills in the sample's targets and returns the move, or TRI_NO_MOVE if the game is over. */
static int search_move(self_play *play, int simulations, training_sample *sample)
{
    const tri_entry *root = tri_search_root(&play->search, play->evaluator, &play->position);
    float scores[TRI_MAX_MOVES] = {0};
    sample->value = root->value;
    if (root->branch_count == 0) {
        bool open = tri_features_extract(&play->evaluator->features, &play->position);
        return open ? last_resort(play) : TRI_NO_MOVE;
    }
    bool decided = fabsf(root->value - 0.5F) > 0.5F - DECIDED;
    int chosen = sequential_halving(play, decided ? DECIDED_SIMULATIONS : simulations, scores);
    set_targets(sample, root, scores);
    return root->proof && root->proof != TRI_PROVED_LOSS ? tri_entry_best(root)->move
                                                         : root->branches[chosen].move;
}

/* Most games start with a few stones at random, to cover the swap rule and weak players. In misère
 * the last to move loses most games, unless the stones make up for it. So there may be many of
 * them there, and their colours are drawn by lot. */
static void deal_opening(self_play *play, int board)
{
    static const int lengths[] = {0, 1, 1, 1, 1, 1, 2, 2, 3, 4};
    const tri_adjacency *adjacency = &play->boards->adjacencies[board];
    const bool misere = adjacency->method->misere;
    uint8_t colours[TRI_MAX_MOVES];
    memcpy(colours, play->boards->starts[board], sizeof colours);
    int count = lengths[tri_random_below(play->random, 10)];
    if (misere && tri_random_below(play->random, 2)) {
        int empties = 0;
        for (int move = 0; move < adjacency->move_count; move++)
            empties += colours[move] == TRI_EMPTY;
        count = 1 + tri_random_below(play->random, empties / 3);
    }
    tri_colour turn = TRI_BLACK;
    while (count > 0) {
        int move = tri_random_below(play->random, adjacency->move_count);
        if (colours[move] == TRI_EMPTY) {
            bool is_turned = misere && tri_random_below(play->random, 2);
            colours[move] = (uint8_t)(is_turned ? tri_opponent(turn) : turn);
            turn = tri_opponent(turn);
            count--;
        }
    }
    tri_search_position_load(&play->position, adjacency, colours, turn);
    tri_search_position_fill(&play->position);
}

/* A game that its first stones decide teaches little, so most such openings are dealt again. */
static void open_game(self_play *play, int board)
{
    float evenness;
    do {
        deal_opening(play, board);
        float chance = tri_search_peek(&play->search, play->evaluator, &play->position)->value;
        evenness = 4 * chance * (1 - chance);
    } while (tri_random_unit(play->random) > 0.1F + evenness * evenness);
}

static void keep_samples(self_play *play, training_game *game, int length)
{
    tri_position end;
    tri_position_load(&end, play->boards->boards[game->board], play->position.colours);
    int loop[TRI_MAX_MOVES];
    int loop_length = tri_position_figure(&end, loop, TRI_MAX_MOVES);
    float later = tri_proof_value(tri_final_proof(&play->position, end.winner));
    float lambda = target_weights_for(play->position.adjacency->move_count).lambda;
    /* The samples that are kept gather at the end. */
    training_sample *kept = &game->samples[length];
    game->sample_count = 0;
    while (length-- > 0) {
        training_sample *sample = &game->samples[length];
        bool decided = fabsf(sample->value - 0.5F) > 0.5F - DECIDED;
        later = sample->value = lambda * (1 - later) + (1 - lambda) * sample->value;
        for (int i = 0; i < loop_length; i++)
            sample->loop[loop[i]] = (uint8_t)end.winner;
        if (decided && tri_random_below(play->random, 3) > 0)
            continue;
        *--kept = *sample;
        game->sample_count++;
    }
    memmove(game->samples, kept, game->sample_count * sizeof *kept);
}

void self_play_game(self_play *play, training_game *game)
{
    tri_search_position *position = &play->position;
    play->random = &game->random;
    tri_table_clear(&play->search.table);
    open_game(play, game->board);
    int length = 0;
    for (;; length++) {
        training_sample *sample = &game->samples[length];
        *sample = (training_sample){.board = (uint8_t)game->board, .turn = (uint8_t)position->turn};
        memcpy(sample->colours, position->colours, TRI_MAX_MOVES);
        int move = search_move(play, game->simulations, sample);
        if (move == TRI_NO_MOVE)
            break;
        tri_search_position_play(position, move);
    }
    keep_samples(play, game, length);
}
