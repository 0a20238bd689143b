#include "attempt.h"

#include "describe.h"
#include "memory_or_exit.h"
#include "set_up.h"

#include <stdlib.h>

static void add_to_mix(puzzle_run *run)
{
    int next = next_in_mix(&run->set, run->mix, run->order, run->count, &run->mode.env->random);
    run->order = must_have(realloc(run->order, ((size_t)run->count + 1) * sizeof *run->order));
    run->is_noted =
        must_have(realloc(run->is_noted, ((size_t)run->count + 1) * sizeof *run->is_noted));
    run->is_noted[run->count] = false;
    run->order[run->count++] = next;
    run->level_before = level_of(&run->set.learned);
}

static void wait_for_engine(const mode *m)
{
    tri_engine_wait(((const puzzle_run *)m)->engine, -1);
}

static void pick(puzzle_run *run, const int *indices, int count, change *c)
{
    int picked = 0;
    for (int i = 0; i < count && picked < run->set.count; i++)
        if (indices[i] < run->set.count)
            run->order[picked++] = indices[i];
    run->count = picked > 0 ? picked : run->count;
    pose_puzzle(run, 0, c);
}

static action apply(mode *m, action act, change *c)
{
    puzzle_run *run = (puzzle_run *)m;
    if (act.kind == PUZZLE_TURN) {
        reload_progress(run, c);
        run->level_before = level_of(&run->set.learned);
    }
    if (act.kind == PUZZLE_TURN && run->at + act.value == run->count && run->mix)
        add_to_mix(run);
    if (act.kind == PUZZLE_TURN && run->at + act.value == run->count)
        return (action){ACT_ENTER, 0, MODE_GAME};
    if (act.kind == PUZZLE_TURN) {
        pose_puzzle(run, run->at + act.value, c);
    } else if (act.kind == PUZZLE_PICK) {
        pick(run, act.indices, act.value, c);
    } else if (act.kind == PUZZLE_RETRY) {
        retry_attempt(run, c);
    } else if (act.kind == PUZZLE_SHOW) {
        show_answer(run, c);
    } else if (stones_of(m->game)[tri_move_of(act.value)] != TRI_EMPTY) {
        say_occupied(c, m->game, act.value);
    } else {
        try_answer(run, tri_move_of(act.value), c);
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
        pose_puzzle(run, run->mix ? 0 : first_unsolved(&run->set), c);
    else
        change_refuse(c, _("There are none yet: review a game, and choose Try again"));
}

static void leave(mode *m)
{
    puzzle_run *run = (puzzle_run *)m;
    tri_engine_free(run->engine);
    tri_game_free(m->game);
    tri_game_free(run->puzzle.game);
    tri_game_free(run->task);
    puzzle_set_free(&run->set);
    free(run->mix);
    free(run->is_noted);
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
                               .poll = poll_attempt,
                               .wait = wait_for_engine};
