#include "review.h"

#include "advice.h"
#include "describe.h"
#include "game_rules.h"
#include "judgement.h"
#include "memory_or_exit.h"
#include "modes/puzzle/puzzles.h"
#include "naming.h"
#include "players/players.h"
#include "proofs/proof_details.h"
#include "set_up.h"
#include "solved_openings.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_STEPS = 1000 };

/* A short analysis is not sure of smaller losses than this. */
static const float least_mistake = 0.245F;

/* A first move that leaves its player this much is a fair opening, with the swap rule or without.
 */
static const float least_fair = 0.195F;

static const double step_seconds = 0.2, hasty_seconds = 0.04;

const char *review_refusal(const game_line *line)
{
    if (line->count > MOST_STEPS)
        return _("This line has more than 1,000 steps, too many to review");
    return line->count < 3 ? _("There are too few moves to review") : NULL;
}

static void look_at_step(review_step *s, const tri_game *game)
{
    tri_proof proofs[TRI_MAX_MOVES];
    s->node = tri_game_current(game);
    s->style = tri_game_style(game);
    s->turn = tri_game_turn(game);
    memcpy(s->colours, stones_of(game), sizeof s->colours);
    s->is_empty = true;
    for (int move = tri_game_first_free_move(game); move < tri_game_board(game)->move_count; move++)
        s->is_empty &= s->colours[move] == TRI_EMPTY;
    /* When the players change sides, the colours keep their chances. */
    const tri_node *next = tri_node_next(s->node);
    s->may_swap = tri_game_can_swap(game) && !(next && tri_node_move(next) == TRI_SWAP_SIDES);
    s->is_solved = s->is_empty && look_up_openings(game, proofs);
    tri_judgement kept = {.best = TRI_NO_MOVE};
    s->is_known = tri_node_judgement(game, s->node, &kept);
    s->black_chance = (float)kept.black_percent / 100;
    s->best = kept.best;
}

static void pass_known_steps(review *r)
{
    while (r->first_known > 0 && r->steps[r->first_known - 1].is_known)
        r->first_known--;
}

void review_open(review *r, tri_game *game, const game_line *line)
{
    tri_node *current = tri_game_current(game);
    *r = (review){game, must_have(calloc((size_t)line->count, sizeof *r->steps)), line->count,
                  line->count};
    tri_game_go_to(game, tri_game_root(game));
    for (int i = 0; i < r->count; i++, tri_game_redo(game)) {
        look_at_step(&r->steps[i], game);
        r->steps[i].number = line->rows[i].number;
    }
    tri_game_go_to(game, current);
    pass_known_steps(r);
}

void review_close(review *r)
{
    free(r->steps);
    *r = (review){0};
}

tri_game *review_position(const review *r, int index)
{
    const review_step *s = &r->steps[index];
    tri_game *game =
        must_have(tri_game_new(tri_game_kind(r->game), tri_game_size(r->game), s->style, NULL));
    set_up_stones(game, s->colours, s->turn);
    return game;
}

/* Whether the stone that is played from this step may be swapped. */
static bool faces_swap(const review *r, int index)
{
    do
        index++;
    while (index < r->count && tri_node_move(r->steps[index].node) == TRI_NO_MOVE &&
           r->steps[index].is_empty);
    return index < r->count && r->steps[index - 1].is_empty && r->steps[index].may_swap;
}

bool review_start(const review *r, tri_engine *engine, const environment *env, change *c)
{
    tri_error error;
    int index = r->first_known - 1;
    tri_game *position = review_position(r, index);
    tri_engine_set_seconds(engine, r->is_hasty ? hasty_seconds : step_seconds);
    tri_engine_skip_endings(engine, true);
    bool started = start_engine(engine, env, position,
                                faces_swap(r, index) ? TRI_TASK_ANALYSE : TRI_TASK_LINE, &error);
    tri_engine_skip_endings(engine, false);
    tri_game_free(position);
    if (!started)
        change_warn(c, error.message);
    return started;
}

static float chance_of(const review_step *s, tri_colour colour)
{
    return colour == TRI_BLACK ? s->black_chance : 1 - s->black_chance;
}

/* The opponent will take the better side, so the best first move is the most even one. Where all
 * are proved, each loses to the right answer. */
static advice judge_opening(review_step *s, const tri_engine *engine)
{
    advice best = {.chance = -1};
    s->best = TRI_NO_MOVE;
    for (int move = 0; move < TRI_MAX_MOVES && !s->is_solved; move++) {
        float chance = (float)tri_engine_move_chance(engine, move);
        if (chance >= 0 && fminf(chance, 1 - chance) > best.chance) {
            best.chance = fminf(chance, 1 - chance);
            s->best = move;
        }
    }
    if (s->best != TRI_NO_MOVE)
        return best;
    float chance = chance_of(s + 1, s->turn);
    return (advice){.chance = chance, .proof = chance == 0 ? TRI_PROVED_LOSS : TRI_UNPROVED};
}

void review_record(review *r, const tri_engine *engine)
{
    int index = r->first_known - 1;
    review_step *s = &r->steps[index];
    advice told = {.chance = (float)tri_engine_chance(engine), .proof = tri_engine_proof(engine)};
    s->best = tri_engine_move(engine) >= 0 ? tri_engine_move(engine) : TRI_NO_MOVE;
    if (faces_swap(r, index)) {
        told = judge_opening(s, engine);
    } else if (s->may_swap && told.chance < 0.5F) {
        told.chance = 1 - told.chance;
        s->best = TRI_SWAP;
    }
    float percent = told.proof ? 100 * told.chance : roundf(shown_percent(told));
    s->black_chance = (s->turn == TRI_BLACK ? percent : 100 - percent) / 100;
    s->is_known = true;
    pass_known_steps(r);
}

bool review_keep(const review *r)
{
    for (int i = 0; i < r->count && r->first_known == 0; i++) {
        const review_step *s = &r->steps[i];
        tri_judgement judgement = {(int)roundf(100 * s->black_chance), s->best};
        tri_node_set_judgement(r->game, s->node, judgement, NULL);
        if (is_mistake(r, i))
            tri_node_call_bad(s->node, NULL);
    }
    return r->first_known == 0;
}

/* What the move that led to this step cost its player. An opening that is not hopeless costs
 * nothing, since those who play for an even game choose it on purpose. */
static float cost_of(const review *r, int index)
{
    const review_step *s = &r->steps[index];
    tri_colour colour = tri_node_colour(s->node);
    if (s[-1].is_empty && (chance_of(s, colour) >= least_fair || s[-1].best == TRI_NO_MOVE))
        return 0;
    return chance_of(s - 1, colour) - chance_of(s, colour);
}

/* In a game that ends level it is the player who led last. */
static tri_colour loser_of(const review *r)
{
    const review_step *s = &r->steps[r->count - 1];
    if (s->black_chance != 0.5F)
        return s->black_chance < 0.5F ? TRI_BLACK : TRI_WHITE;
    while (s > r->steps && s->black_chance == 0.5F)
        s--;
    return s->black_chance < 0.5F ? TRI_WHITE : TRI_BLACK;
}

int review_turning_point(const review *r)
{
    if (r->count == 0 || r->first_known > 0)
        return -1;
    tri_colour loser = loser_of(r);
    int last_lead = r->count - 1;
    while (last_lead > 0 && chance_of(&r->steps[last_lead], loser) <= 0.5F)
        last_lead--;
    /* A lead that vanishes with the winner's reply was an illusion, and the move before lost. */
    while (last_lead > 0 && r->steps[last_lead].turn != loser)
        last_lead--;
    int worst = -1;
    float most = 0;
    for (int i = last_lead + 1; i < r->count; i++) {
        float cost = cost_of(r, i);
        if (tri_node_colour(r->steps[i].node) == loser && cost > most) {
            most = cost;
            worst = i;
        }
    }
    return worst;
}

/* Whether the computer would have played another move than the one that led to this step. */
static bool has_better(const review *r, int index)
{
    if (index <= r->first_known || index >= r->count)
        return false;
    const review_step *s = &r->steps[index];
    tri_colour colour = tri_node_colour(s->node);
    int move = tri_node_move(s->node);
    return (move >= 0 || (move == TRI_SWAP && s[-1].may_swap)) && colour == s[-1].turn &&
           s[-1].best != TRI_NO_MOVE && s[-1].best != move;
}

bool is_mistake(const review *r, int index)
{
    return has_better(r, index) && cost_of(r, index) >= least_mistake;
}

static int index_of(const review *r, const tri_node *node)
{
    for (int i = 0; i < r->count; i++)
        if (r->steps[i].node == node)
            return i;
    return -1;
}

bool review_holds(const review *r, const tri_node *node)
{
    return index_of(r, node) >= 0;
}

int next_mistake(const review *r, const tri_node *node)
{
    int first = index_of(r, node) + 2;
    for (int i = 0; i < r->count; i++)
        if (is_mistake(r, (first + i) % r->count))
            return (first + i) % r->count;
    return -1;
}

int mistake_after(const review *r, const tri_node *node)
{
    int index = index_of(r, node) + 1;
    return index > 0 && (is_mistake(r, index) || index == review_turning_point(r)) ? index : -1;
}

static sequence line_of(const review_step *before, int move, const review_step *judged)
{
    return (sequence){before->turn,
                      1,
                      {(int16_t)move},
                      .winner = judged->black_chance == 1   ? TRI_BLACK
                                : judged->black_chance == 0 ? TRI_WHITE
                                                            : TRI_EMPTY};
}

void draw_mistake(const review *r, int index, diagram *d)
{
    const review_step *s = &r->steps[index];
    int move = tri_node_move(s->node);
    *d = (diagram){has_better(r, index) && s[-1].best >= 0, s[-1].best};
    mark_mistake(d, s[-1].turn, move);
    d->sequence.is_mistake = has_better(r, index);
    if (tri_node_colour(s->node) == s[-1].turn && (move >= 0 || has_better(r, index)))
        d->offered[0] = line_of(s - 1, move, s);
    if (has_better(r, index))
        d->offered[1] = line_of(s - 1, s[-1].best, s - 1);
    /* A line knows of no swap after its first move. */
    if (s->may_swap)
        d->offered[0].winner = d->offered[1].winner = TRI_EMPTY;
}

void describe_mistake(const review *r, int index, const tri_game *game, tri_buffer *line)
{
    const review_step *s = &r->steps[index];
    tri_colour colour = tri_node_colour(s->node);
    int move = tri_node_move(s->node);
    /* TRANSLATORS: A player's name, the move's number, its point, and two chances. */
    SAY_WITH(line, game, colour, _("%s's move %d, %s, took the chance from %.0f%% to %.0f%%"),
             _("Move %d, %s, took Black's chance from %.0f%% to %.0f%%"),
             _("Move %d, %s, took White's chance from %.0f%% to %.0f%%"), s->number,
             name_of_move(game, move), chance_of(s - 1, colour) * 100, chance_of(s, colour) * 100);
    if (has_better(r, index) || s[-1].best == move)
        tri_buffer_next_sentence(line);
    if (s[-1].best == move)
        tri_buffer_add(line, _("The computer sees no better move"));
    else if (has_better(r, index) && s[-1].best == TRI_SWAP)
        tri_buffer_add(line, _("It was better to swap"));
    else if (has_better(r, index))
        tri_buffer_print(line, _("Better was %s"), tri_game_move_name(game, s[-1].best));
}

/* A puzzle is a position alone, so it cannot ask about the swap. */
static bool can_be_tried(const review *r, int index)
{
    return is_mistake(r, index) && !r->steps[index].may_swap && !r->steps[index - 1].may_swap;
}

/* The mistake that is shown, or else the next by a human, or by anyone if none played; or -1. */
static int first_to_try(const review *r, const tri_game *game)
{
    int shown = index_of(r, tri_game_current(game)) + 1;
    for (int i = 0; i < r->count; i++) {
        int index = (shown + i) % r->count;
        if (can_be_tried(r, index) &&
            (i == 0 || !has_human(game) || is_humans_seat(game, r->steps[index - 1].turn)))
            return index;
    }
    return -1;
}

const char *mistakes_refusal(const review *r, const tri_game *game)
{
    if (r->first_known > 0)
        return _("The review is not finished");
    if (!game)
        return next_mistake(r, NULL) >= 0 ? NULL : _("The review found no mistake");
    int shown = mistake_after(r, tri_game_current(game));
    if (is_mistake(r, shown) && !can_be_tried(r, shown))
        return _("A choice under the swap rule cannot be tried again");
    return first_to_try(r, game) >= 0 ? NULL : _("The review found no mistake of yours");
}

int keep_mistakes(const review *r, const tri_game *game, const char *folder, int **indices,
                  change *c)
{
    int count = 0;
    int first = first_to_try(r, game);
    *indices = must_have(calloc((size_t)r->count, sizeof **indices));
    for (int i = 0; i < r->count && first >= 0; i++) {
        int step = (first + i) % r->count;
        if (!can_be_tried(r, step) || r->steps[step - 1].turn != r->steps[first - 1].turn)
            continue;
        const review_step *before = &r->steps[step - 1];
        tri_game *position = review_position(r, step - 1);
        tri_game_set_player(position, before->turn, tri_game_player(game, before->turn), NULL);
        int index = add_own_puzzle(folder, position, before->best, tri_node_move(before[1].node),
                                   chance_of(before, before->turn), c);
        if (index >= 0)
            (*indices)[count++] = index;
    }
    return count;
}
