/* A search of a few dozen simulations cannot be read from its visits. So a few moves are drawn by
 * their priors and halved round by round, and the lesson is the priors shifted by the values that
 * were found: the "Gumbel" form of planning. */
#include "self_play.h"
#include "position_internal.h"

#include <math.h>
#include <string.h>

#define DECIDED 0.03F /* a chance below which a game gets little more thought */

enum { MOST_CANDIDATES = 16, DECIDED_SIMULATIONS = 16 };

static float logit_of(float chance)
{
    chance = fminf(fmaxf(chance, 0.002F), 0.998F);
    return logf(chance / (1 - chance));
}

/* As the network gave it. */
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
    return (root->guess + (visits - 1) * sum / weight) / visits;
}

static void score_moves(const course *plan, const tri_entry *root, float *scores)
{
    float untried = untried_value(root);
    for (int i = 0; i < root->branch_count; i++) {
        const tri_branch *branch = &root->branches[i];
        float value = branch->visits || branch->proof ? branch->value : untried;
        scores[i] = plan->prior_weight * prior_logit(branch) + plan->value_weight * logit_of(value);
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

/* Returns the branch to play, and leaves the root in the judge's entry. */
static int halve(self_play *play, int simulations, float *scores)
{
    const tri_entry *root = play->judge->entry;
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
            tri_search_simulate(&play->search, play->judge, &play->field, moves[order[i % count]]);
        score_moves(play->boards->course, tri_search_root(&play->search, play->judge, &play->field),
                    scores);
        rank(order, count, (count + 1) / 2, scores, noise);
    }
    return order[0];
}

static void note_lesson(sample *lesson, const tri_entry *root, const float *scores)
{
    float most = -INFINITY;
    lesson->value = root->value;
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
        lesson->policy[branch->move] = (uint16_t)(share * UINT16_MAX);
        value += share * (float)branch->visits * branch->value;
        weight += share * (float)branch->visits;
    }
    if (weight > 0 && !root->proof)
        lesson->value = value / weight;
}

/* Any move will do in a position that is known to be lost, but a block is the most natural. */
static int last_resort(self_play *play)
{
    tri_survey *survey = &play->judge->survey;
    tri_survey_take(survey, &play->field);
    const tri_distances *rival = &survey->distances[TRI_RIVAL];
    int node = 0;
    while (rival->through[node] != rival->least)
        node++;
    return survey->graph.move[node];
}

/* Fills in the lesson and returns the move, or TRI_NO_MOVE if the game is over. */
static int think(self_play *play, int simulations, sample *lesson)
{
    const tri_entry *root = tri_search_root(&play->search, play->judge, &play->field);
    float scores[TRI_MAX_MOVES] = {0};
    lesson->value = root->value;
    if (root->branch_count == 0) {
        bool open = tri_survey_take(&play->judge->survey, &play->field);
        return open ? last_resort(play) : TRI_NO_MOVE;
    }
    bool decided = fabsf(root->value - 0.5F) > 0.5F - DECIDED;
    int chosen = halve(play, decided ? DECIDED_SIMULATIONS : simulations, scores);
    note_lesson(lesson, root, scores);
    return root->proof == TRI_PROVED_WIN ? tri_entry_best(root)->move : root->branches[chosen].move;
}

/* Most games start with a few stones at random, as the swap rule and weak players have it. */
static void open_game(self_play *play, int board)
{
    static const int lengths[] = {0, 1, 1, 1, 1, 1, 2, 2, 3, 4};
    const tri_adjacency *adjacency = &play->boards->adjacencies[board];
    tri_field *field = &play->field;
    tri_field_load(field, adjacency, play->boards->starts[board], TRI_BLACK);
    for (int left = lengths[tri_random_below(play->random, 10)]; left > 0;) {
        int move = tri_random_below(play->random, adjacency->move_count);
        if (field->colours[move] == TRI_EMPTY) {
            tri_field_place(field, move);
            left--;
        }
    }
    tri_field_fill(field);
}

static int add_lessons(self_play *play, int board, int length, samples *all)
{
    tri_position end;
    tri_position_load(&end, play->boards->boards[board], play->field.colours);
    int loop[TRI_MAX_POINTS];
    int loop_length = tri_position_loop(&end, loop, TRI_MAX_POINTS);
    float later = end.winner == play->field.turn;
    float hindsight = play->boards->course->hindsight;
    int added = 0;
    while (length-- > 0) {
        sample *lesson = &play->game[length];
        bool decided = fabsf(lesson->value - 0.5F) > 0.5F - DECIDED;
        later = lesson->value = hindsight * (1 - later) + (1 - hindsight) * lesson->value;
        for (int i = 0; i < loop_length; i++)
            lesson->loop[tri_move_of(loop[i])] = (uint8_t)end.winner;
        if (decided && tri_random_below(play->random, 3) > 0)
            continue;
        samples_add(all, lesson);
        added++;
    }
    return added;
}

int self_play_game(self_play *play, int board, int simulations, samples *all)
{
    tri_field *field = &play->field;
    tri_table_clear(&play->search.table);
    open_game(play, board);
    for (int length = 0;; length++) {
        sample *lesson = &play->game[length];
        *lesson = (sample){.board = (uint8_t)board, .turn = (uint8_t)field->turn};
        memcpy(lesson->colours, field->colours, TRI_MAX_MOVES);
        int move = think(play, simulations, lesson);
        if (move == TRI_NO_MOVE)
            return add_lessons(play, board, length, all);
        tri_field_play(field, move);
    }
}
