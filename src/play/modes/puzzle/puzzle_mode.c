#include "puzzle_mode.h"

#include "game_rules.h"
#include "markup.h"
#include "memory_or_exit.h"
#include "problems.h"
#include "set_up.h"
#include "study/marking.h"
#include "study/style.h"

#include <math.h>
#include <stdlib.h>

static const double judging_seconds = 1;
static const double reply_delay = 0.45;
/* In an unproved position, a move that loses no more than this of the chance is as good. */
static const float tolerance = 0.12F;

static void set_stage(puzzle_run *run, puzzle_stage stage)
{
    tri_engine_cancel(run->engine);
    run->stage = stage;
    run->showing = run->mode.is_busy = false;
    run->mode.poll_time = 0;
    run->diagram = (diagram){0};
}

static void think(puzzle_run *run, change *c)
{
    tri_error error;
    tri_engine_set_seconds(run->engine, judging_seconds);
    run->mode.is_busy =
        start_engine(run->engine, run->mode.env, run->mode.game, TRI_TASK_ANALYSE, &error);
    if (!run->mode.is_busy)
        change_warn(c, error.message);
}

/* The stored line's next move, or TRI_NO_MOVE once the player has left it. */
static int stored_move(const puzzle_run *run)
{
    const tri_node *next = run->on_line ? answer_after(tri_game_current(run->puzzle.game)) : NULL;
    return next ? tri_node_move(next) : TRI_NO_MOVE;
}

static void play(puzzle_run *run, int move, change *c)
{
    tri_node *stored =
        run->on_line ? variation_with(tri_game_current(run->puzzle.game), move) : NULL;
    if (stored && (*tri_node_comment(stored) || tri_node_colour(stored) == run->solver))
        run->comment = tri_node_comment(stored);
    else if (!stored)
        run->comment = "";
    run->on_line = stored && (move == stored_move(run) || is_called_right(stored));
    if (run->on_line)
        tri_game_go_to(run->puzzle.game, stored);
    tri_game_play(run->mode.game, move, NULL);
    c->position = POSITION_MOVED;
}

static const char *task_of(const tri_game *stored)
{
    const tri_node *node = tri_game_current(stored);
    while (!*tri_node_comment(node) && tri_node_parent(node))
        node = tri_node_parent(node);
    return tri_node_comment(node);
}

/* The move that was played, in one of the player's own; or TRI_NO_MOVE. */
static int mistake_of(const puzzle_run *run)
{
    const tri_node *best = tri_node_first_child(tri_game_current(run->puzzle.game));
    const tri_node *played = run->theme == OWN_THEME && best ? tri_node_next_sibling(best) : NULL;
    return played ? tri_node_move(played) : TRI_NO_MOVE;
}

/* A problem's own marks may be its question. The move that was played gets a cross. */
static void add_marks(const puzzle_run *run)
{
    tri_markup marks[MAX_MARKS];
    const tri_game *stored = run->puzzle.game;
    int count = tri_node_markup(stored, tri_game_current(stored), marks, MAX_MARKS - 1);
    if (mistake_of(run) >= 0)
        marks[count++] = (tri_markup){TRI_MARKUP_CROSS, mistake_of(run)};
    for (int i = 0; i < count; i++)
        tri_node_add_markup(run->mode.game, run->mode.start, &marks[i], NULL);
}

static void pose(puzzle_run *run, int at, change *c)
{
    tri_game_free(run->puzzle.game);
    tri_game_free(run->mode.game);
    run->at = at;
    run->puzzle = puzzle_at(&run->set, run->order[at]);
    const tri_game *stored = run->puzzle.game;
    run->solver = run->puzzle.solver;
    run->mode.game = copy_position(stored, stones_of(stored), run->solver);
    /* Other programs' records name no style. */
    if (run->theme == BROUGHT_THEME && tri_game_rules(stored)->foreign_records &&
        tri_game_style(stored) == TRI_STYLE_HEX &&
        style_for_new_game(run->mode.env->settings, tri_game_kind(stored)) == TRI_STYLE_TILE)
        tri_game_set_style(run->mode.game, TRI_STYLE_TILE, NULL);
    run->mode.start = run->before_move = tri_game_current(run->mode.game);
    run->on_line = true;
    run->helped = false;
    run->comment = task_of(stored);
    add_marks(run);
    set_stage(run, PUZZLE_ASKS);
    run->remark =
        (puzzle_remark){run->theme == OWN_THEME ? REMARK_MISTAKE : REMARK_TASK, mistake_of(run)};
    c->position = POSITION_REPLACED;
}

/* Only the first try at a puzzle that the mixed run has just chosen moves the level. */
static void note(puzzle_run *run, bool passed, change *c)
{
    if (run->mix && !run->is_noted && run->at + 1 == run->count)
        note_try(&run->set.learned, run->mode.env->person_folder, run->puzzle.id, passed, c);
    run->is_noted |= run->at + 1 == run->count;
}

static void add_to_mix(puzzle_run *run)
{
    int next = next_in_mix(&run->set, run->mix, run->order, run->count, &run->mode.env->random);
    run->order = must_have(realloc(run->order, ((size_t)run->count + 1) * sizeof *run->order));
    run->order[run->count++] = next;
    run->is_noted = false;
    run->level_before = level_of(&run->set.learned);
}

static void succeed(puzzle_run *run, puzzle_remark remark, change *c)
{
    set_stage(run, PUZZLE_SOLVED);
    run->remark = run->helped ? (puzzle_remark){REMARK_HELPED} : remark;
    note(run, true, c);
    if (!run->helped)
        mark_solved(&run->set.learned, run->mode.env->person_folder, run->puzzle.id, c);
    c->next = (action){PUZZLE_TURN, 1};
}

/* The solver's, once the engine has looked at the position for the defender. */
static int percent_left(const puzzle_run *run)
{
    return (int)round(100 - 100 * tri_engine_chance(run->engine));
}

static void refute(puzzle_run *run, int reply, change *c)
{
    tri_colour other = tri_opponent(run->solver);
    sequence refutation = expected_sequence(run->engine, other, reply);
    bool is_built_in = run->theme != OWN_THEME && run->theme != BROUGHT_THEME;
    bool proved = tri_engine_proof(run->engine) == TRI_PROVED_WIN || is_built_in;
    int chance = percent_left(run);
    set_stage(run, PUZZLE_MISSED);
    run->diagram.sequence = refutation;
    run->remark = (puzzle_remark){proved                    ? REMARK_REFUTED
                                  : run->theme == OWN_THEME ? REMARK_WORSE
                                                            : REMARK_UNPROVED,
                                  reply, chance};
    note(run, false, c);
    c->next = (action){PUZZLE_RETRY};
}

/* Whether the record had an answer where the player left it. */
static bool has_answer(const puzzle_run *run)
{
    return answer_after(tri_game_current(run->puzzle.game)) != NULL;
}

/* The engine has looked at the position for the defender. */
static bool was_wrong(const puzzle_run *run)
{
    tri_proof proof = tri_engine_proof(run->engine);
    if (run->on_line)
        return false;
    if (run->theme == BROUGHT_THEME)
        return proof == TRI_UNPROVED ? has_answer(run) || percent_left(run) < 50
                                     : proof == TRI_PROVED_WIN;
    if (run->theme != OWN_THEME)
        return run->before_move == run->mode.start || proof == TRI_PROVED_WIN;
    return mistake_of(run) == tri_game_last_move(run->mode.game) ||
           1 - tri_engine_chance(run->engine) < run->puzzle.chance - tolerance;
}

/* For a good move that is not the stored one. */
static puzzle_remark praise(const puzzle_run *run)
{
    if (run->theme == BROUGHT_THEME && tri_engine_proof(run->engine) == TRI_UNPROVED)
        return (puzzle_remark){REMARK_LOOKS_GOOD, .chance = percent_left(run)};
    return (puzzle_remark){run->theme == BROUGHT_THEME && has_answer(run) ? REMARK_WINS_TOO
                                                                          : REMARK_SOLVED};
}

static void defend(puzzle_run *run, int reply, change *c)
{
    play(run, reply, c);
    c->reveal_move = reply;
    bool lost = tri_game_winner(run->mode.game) != TRI_EMPTY;
    set_stage(run, lost ? PUZZLE_MISSED : PUZZLE_ASKS);
    run->remark = (puzzle_remark){lost ? REMARK_LOST : REMARK_ANSWERED, reply};
    if (lost)
        note(run, false, c);
    else if (run->on_line && stored_move(run) == TRI_NO_MOVE)
        succeed(run, (puzzle_remark){REMARK_SOLVED}, c);
}

static void show_move(puzzle_run *run, int move, change *c)
{
    set_stage(run, PUZZLE_ASKS);
    run->remark = (puzzle_remark){REMARK_SHOWN, move};
    tri_buffer unused = {0};
    explain_move(run->mode.game, move, &run->diagram, &unused);
    tri_buffer_free(&unused);
    c->reveal_move = move;
}

static void poll_engine(mode *m, change *c)
{
    puzzle_run *run = (puzzle_run *)m;
    bool stored = stored_move(run) != TRI_NO_MOVE;
    if (m->env->now < m->poll_time || (!stored && tri_engine_poll(run->engine) != TRI_ENGINE_DONE))
        return;
    int move = stored ? stored_move(run) : tri_engine_move(run->engine);
    if (run->showing)
        show_move(run, move, c);
    else if (was_wrong(run))
        refute(run, move, c);
    else if (run->theme == OWN_THEME || (run->theme == BROUGHT_THEME && !stored))
        succeed(run, praise(run), c);
    else
        defend(run, move, c);
}

static void wait_for_engine(const mode *m)
{
    tri_engine_wait(((const puzzle_run *)m)->engine, -1);
}

static void answer(puzzle_run *run, int move, change *c)
{
    run->before_move = tri_game_current(run->mode.game);
    run->was_on_line = run->on_line;
    play(run, move, c);
    if (tri_game_winner(run->mode.game) != TRI_EMPTY ||
        (run->on_line && stored_move(run) == TRI_NO_MOVE)) {
        succeed(run, (puzzle_remark){REMARK_SOLVED}, c);
        return;
    }
    set_stage(run, PUZZLE_JUDGES);
    run->remark = (puzzle_remark){REMARK_WAITING};
    run->mode.poll_time = run->mode.env->now + reply_delay;
    run->mode.is_busy = true;
    if (stored_move(run) == TRI_NO_MOVE)
        think(run, c);
}

static void retry(puzzle_run *run, change *c)
{
    bool helped = run->helped && run->stage != PUZZLE_SOLVED;
    if (run->stage != PUZZLE_MISSED || run->before_move == run->mode.start) {
        pose(run, run->at, c);
        run->helped = helped;
        return;
    }
    tri_game_go_to(run->mode.game, run->before_move);
    run->on_line = run->was_on_line;
    run->comment = "";
    set_stage(run, PUZZLE_ASKS);
    run->remark = (puzzle_remark){REMARK_RETRY};
    c->position = POSITION_JUMPED;
}

static void pick(puzzle_run *run, const int *indices, int count, change *c)
{
    int picked = 0;
    for (int i = 0; i < count && picked < run->set.count; i++)
        if (indices[i] < run->set.count)
            run->order[picked++] = indices[i];
    run->count = picked > 0 ? picked : run->count;
    pose(run, 0, c);
}

static action apply(mode *m, action act, change *c)
{
    puzzle_run *run = (puzzle_run *)m;
    if (act.kind == PUZZLE_TURN && run->at + act.value == run->count && run->mix)
        add_to_mix(run);
    if (act.kind == PUZZLE_TURN && run->at + act.value == run->count)
        return (action){ACT_ENTER, 0, MODE_GAME};
    if (act.kind == PUZZLE_TURN) {
        pose(run, run->at + act.value, c);
    } else if (act.kind == PUZZLE_PICK) {
        pick(run, act.indices, act.value, c);
    } else if (act.kind == PUZZLE_RETRY || act.kind == PUZZLE_SHOW) {
        if (act.kind == PUZZLE_RETRY || run->stage == PUZZLE_MISSED)
            retry(run, c);
        run->helped |= act.kind == PUZZLE_SHOW;
        run->showing = act.kind == PUZZLE_SHOW;
        if (run->showing)
            note(run, false, c);
        if (run->showing && stored_move(run) != TRI_NO_MOVE)
            show_move(run, stored_move(run), c);
        else if (run->showing)
            think(run, c);
    } else if (stones_of(m->game)[tri_move_of(act.value)] != TRI_EMPTY) {
        change_say(c, _("The point %s is occupied"),
                   tri_board_point_name(tri_game_board(m->game), act.value));
    } else {
        answer(run, tri_move_of(act.value), c);
    }
    return (action){ACT_NONE};
}

static const char *refusal(const mode *m, action act)
{
    const char *const stages[] = {[PUZZLE_JUDGES] = _("It is the computer's move"),
                                  [PUZZLE_MISSED] = _("Try again takes the wrong move back"),
                                  [PUZZLE_SOLVED] = _("This puzzle is solved")};
    const puzzle_run *run = (const puzzle_run *)m;
    switch (act.kind) {
    case ACT_CHOOSE:
        return stages[run->stage];
    case PUZZLE_SHOW:
        return run->stage == PUZZLE_MISSED ? NULL : stages[run->stage];
    case PUZZLE_TURN:
        return run->at + act.value < 0 ? _("This is the first puzzle") : NULL;
    case ACT_STEP:
    case ACT_STEP_TO_END:
    case ACT_UNDO:
        return _("In a puzzle, Try again goes back");
    case ACT_STYLE:
        return (act.value == TRI_STYLE_DIAMOND) != (tri_game_style(m->game) == TRI_STYLE_DIAMOND)
                   ? _("That style links other points than the puzzle needs")
                   : NULL;
    default:
        return NULL;
    }
}

static tri_colour colour_to_play(const mode *m)
{
    const puzzle_run *run = (const puzzle_run *)m;
    return run->stage == PUZZLE_ASKS ? run->solver : TRI_EMPTY;
}

static int first_unsolved(const puzzle_set *set)
{
    for (int i = 0; i < set->count; i++) {
        puzzle p = puzzle_at(set, i);
        tri_game_free(p.game);
        if (!is_solved(&set->learned, p.id))
            return i;
    }
    return 0;
}

static void enter(mode *m, const tri_game *in_progress, int theme, change *c)
{
    (void)in_progress;
    puzzle_run *run = (puzzle_run *)m;
    run->theme = theme;
    run->set = theme == BROUGHT_THEME ? read_puzzles(m->env->person_folder, m->env->problems, c)
                                      : load_puzzles(m->env->person_folder, theme, c);
    run->order = must_have(calloc((size_t)run->set.count + 1, sizeof *run->order));
    for (; theme != MIXED_THEME && run->count < run->set.count; run->count++)
        run->order[run->count] = run->count;
    if (theme == MIXED_THEME) {
        run->mix = list_mix(&run->set);
        add_to_mix(run);
    }
    run->engine = new_engine(m->env);
    tri_engine_set_memory(run->engine, 16 << 20);
    m->diagram = &run->diagram;
    m->is_unaided = true;
    if (run->count > 0)
        pose(run, run->mix ? 0 : first_unsolved(&run->set), c);
    else
        change_refuse(c, _("There are none yet: review a game, and choose Try again"));
}

static void leave(mode *m)
{
    puzzle_run *run = (puzzle_run *)m;
    tri_engine_free(run->engine);
    tri_game_free(m->game);
    tri_game_free(run->puzzle.game);
    puzzle_set_free(&run->set);
    free(run->mix);
    free(run->order);
}

const mode_kind puzzle_mode = {.size = sizeof(puzzle_run),
                               .title = N_("Puzzle"),
                               .leave_first = N_("Leave the puzzles first"),
                               .enter = enter,
                               .leave = leave,
                               .refusal = refusal,
                               .apply = apply,
                               .colour_to_play = colour_to_play,
                               .poll = poll_engine,
                               .wait = wait_for_engine};
