#include "attempt.h"

#include "game_rules.h"
#include "markup.h"
#include "problems.h"
#include "set_up.h"
#include "study/marking.h"
#include "study/style.h"

#include <math.h>

/* A proof ends the search, and the built-in puzzles always have one. */
static const double judging_seconds = 1.5, proving_seconds = 20;
static const double reply_delay = 0.45;
/* In an unproved position, a move that loses no more than this of the chance is as good. */
static const float tolerance = 0.12F;

static bool is_built_in(const puzzle_run *run)
{
    return run->theme != OWN_THEME && run->theme != BROUGHT_THEME;
}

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
    tri_engine_set_seconds(run->engine, is_built_in(run) ? proving_seconds : judging_seconds);
    run->mode.is_busy =
        start_engine(run->engine, run->mode.env, run->mode.game, TRI_TASK_LINE, &error);
    if (!run->mode.is_busy)
        change_warn(c, error.message);
}

/* The stored line's next move, or TRI_NO_MOVE once the player has left it. */
static int stored_move(const puzzle_run *run)
{
    const tri_node *next = run->on_line ? answer_after(tri_game_current(run->puzzle.game)) : NULL;
    return next ? tri_node_move(next) : TRI_NO_MOVE;
}

/* Only a built-in puzzle's line is known to be the best play. Of any other the computer finds the
 * rest, when it is played out. */
static sequence stored_line(const puzzle_run *run)
{
    return is_built_in(run) ? recorded_sequence(run->puzzle.game)
                            : (sequence){run->solver, 1, {(int16_t)stored_move(run)}};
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

static int mistake_of(const puzzle_run *run)
{
    return run->theme == OWN_THEME ? mistake_in(&run->puzzle) : TRI_NO_MOVE;
}

/* A problem's marks may be its question. */
static void copy_marks(const puzzle_run *run)
{
    tri_markup marks[MAX_MARKS];
    const tri_game *stored = run->puzzle.game;
    int count = tri_node_markup(stored, tri_game_current(stored), marks, MAX_MARKS);
    for (int i = 0; i < count; i++)
        tri_node_add_markup(run->mode.game, run->mode.start, &marks[i], NULL);
}

static tri_game *copy_task(const puzzle_run *run)
{
    const tri_game *stored = run->puzzle.game;
    tri_game *game = copy_position(stored, stones_of(stored), run->solver);
    if (run->theme == OWN_THEME)
        tri_game_set_player(game, run->solver, tri_game_player(stored, run->solver), NULL);
    /* Other programs' records name no style. */
    if (run->theme == BROUGHT_THEME && tri_game_rules(stored)->foreign_records &&
        tri_game_style(stored) == TRI_STYLE_HEX &&
        style_for_new_game(run->mode.env->settings, tri_game_kind(stored)) == TRI_STYLE_TILE)
        tri_game_set_style(game, TRI_STYLE_TILE, NULL);
    return game;
}

void pose_puzzle(puzzle_run *run, int at, change *c)
{
    tri_game_free(run->puzzle.game);
    tri_game_free(run->mode.game);
    tri_game_free(run->task);
    run->at = at;
    run->puzzle = puzzle_at(&run->set, run->order[at]);
    run->solver = run->puzzle.solver;
    run->mode.game = copy_task(run);
    run->task = copy_task(run);
    run->mode.start = run->before_move = tri_game_current(run->mode.game);
    run->on_line = true;
    run->helped = false;
    run->comment = task_of(run->puzzle.game);
    copy_marks(run);
    set_stage(run, PUZZLE_ASKS);
    mark_mistake(&run->diagram, run->solver, mistake_of(run));
    run->remark =
        (puzzle_remark){run->theme == OWN_THEME ? REMARK_MISTAKE : REMARK_TASK, mistake_of(run)};
    c->position = POSITION_REPLACED;
}

void reload_progress(puzzle_run *run, change *c)
{
    progress_free(&run->set.learned);
    run->set.learned = load_progress(run->mode.env->person_folder, c);
}

/* Only the first try at each puzzle of the mixed run moves the level. */
static void note(puzzle_run *run, bool passed, change *c)
{
    reload_progress(run, c);
    if (!run->mix || run->is_noted[run->at])
        return;
    note_try(&run->set.learned, run->mode.env->person_folder, run->puzzle.id, passed, c);
    run->is_noted[run->at] = true;
}

static void succeed(puzzle_run *run, puzzle_remark remark, change *c)
{
    set_stage(run, PUZZLE_SOLVED);
    run->remark = run->helped ? (puzzle_remark){REMARK_HELPED} : remark;
    run->remark.line = run->diagram.offered[0] = run->solution;
    run->diagram.offered_at = run->mode.start;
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

static void miss(puzzle_run *run, puzzle_remark remark, change *c)
{
    set_stage(run, PUZZLE_MISSED);
    run->remark = remark;
    note(run, false, c);
    c->next = (action){PUZZLE_RETRY};
}

/* The game has ended with that move, which either player may have made. */
static void conclude(puzzle_run *run, int move, change *c)
{
    tri_colour winner = tri_game_winner(run->mode.game);
    bool has_joined = stones_of(run->mode.game)[move] == run->solver;
    if (winner == run->solver)
        succeed(run, (puzzle_remark){REMARK_SOLVED}, c);
    else
        miss(run,
             (puzzle_remark){!winner      ? REMARK_DRAWN
                             : has_joined ? REMARK_JOINED
                                          : REMARK_LOST,
                             move},
             c);
}

static void refute(puzzle_run *run, int reply, change *c)
{
    tri_colour other = tri_opponent(run->solver);
    sequence refutation = expected_sequence(run->engine, other, reply);
    bool proved = tri_engine_proof(run->engine) == TRI_PROVED_WIN || is_built_in(run);
    refutation.winner = proved ? other : refutation.winner;
    int chance = percent_left(run);
    if (tri_engine_proof(run->engine) == TRI_PROVED_DRAW) {
        miss(run, (puzzle_remark){REMARK_DRAWN}, c);
        return;
    }
    miss(run,
         (puzzle_remark){proved                    ? REMARK_REFUTED
                         : run->theme == OWN_THEME ? REMARK_WORSE
                                                   : REMARK_UNPROVED,
                         reply, chance, refutation},
         c);
    run->diagram.sequence = refutation;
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
                                     : proof != TRI_PROVED_LOSS;
    if (run->theme != OWN_THEME)
        return run->before_move == run->mode.start || proof == TRI_PROVED_WIN ||
               proof == TRI_PROVED_DRAW;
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
    set_stage(run, PUZZLE_ASKS);
    run->remark = (puzzle_remark){REMARK_ANSWERED, reply};
    if (tri_game_is_over(run->mode.game))
        conclude(run, reply, c);
    else if (run->on_line && stored_move(run) == TRI_NO_MOVE)
        succeed(run, (puzzle_remark){REMARK_SOLVED}, c);
}

static void show_line(puzzle_run *run, sequence line, change *c)
{
    set_stage(run, PUZZLE_ASKS);
    run->remark = (puzzle_remark){REMARK_SHOWN, line.moves[0], .line = line};
    tri_buffer unused = {0};
    explain_line(run->mode.game, &line, &run->diagram, &unused);
    tri_buffer_free(&unused);
    run->diagram.offered[0] = line;
    c->reveal_move = line.moves[0];
}

void poll_attempt(mode *m, change *c)
{
    puzzle_run *run = (puzzle_run *)m;
    bool stored = stored_move(run) != TRI_NO_MOVE;
    if (m->env->now < m->poll_time || (!stored && tri_engine_poll(run->engine) != TRI_ENGINE_DONE))
        return;
    int move = stored ? stored_move(run) : tri_engine_move(run->engine);
    if (run->showing)
        show_line(run, expected_sequence(run->engine, run->solver, move), c);
    else if (was_wrong(run))
        refute(run, move, c);
    else if (run->theme == OWN_THEME || (run->theme == BROUGHT_THEME && !stored))
        succeed(run, praise(run), c);
    else
        defend(run, move, c);
}

void try_answer(puzzle_run *run, int move, change *c)
{
    run->before_move = tri_game_current(run->mode.game);
    run->was_on_line = run->on_line;
    if (run->before_move == run->mode.start)
        run->solution = move == stored_move(run) ? stored_line(run)
                                                 : (sequence){run->solver, 1, {(int16_t)move}};
    play(run, move, c);
    if (tri_game_is_over(run->mode.game)) {
        conclude(run, move, c);
        return;
    }
    if (run->on_line && stored_move(run) == TRI_NO_MOVE) {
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

void retry_attempt(puzzle_run *run, change *c)
{
    bool helped = run->helped && run->stage != PUZZLE_SOLVED;
    if (run->stage != PUZZLE_MISSED || run->before_move == run->mode.start) {
        pose_puzzle(run, run->at, c);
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

void show_answer(puzzle_run *run, change *c)
{
    if (run->stage == PUZZLE_MISSED)
        retry_attempt(run, c);
    run->helped = run->showing = true;
    note(run, false, c);
    if (stored_move(run) != TRI_NO_MOVE)
        show_line(run, stored_line(run), c);
    else
        think(run, c);
}
