/* A lesson's side panel: its text, its steps and its buttons. */
#include "modes/lesson/lesson_mode.h"
#include "side_panel.h"

#include <string.h>

/* What became of the step before, until the learner has tried this one. */
static const char *verdict_on_answer(widgets *w, const lesson_run *run)
{
    int move = run->step > 0 && run->misses == 0 ? run->answers[run->step - 1] : TRI_NO_MOVE;
    if (move == TRI_NO_MOVE)
        return "";
    if (!run->skipped[run->step - 1])
        return C_("the answer in a lesson", "Right.");
    return move == TRI_SWAP ? _("Skipped. The answer is to take the stone.")
                            : tree_text(w, _("Skipped. A right move is %s."),
                                        tri_game_move_name(run->mode.game, move));
}

/* What went wrong comes first, where no scrolling can hide it. On a phone the task, which is the
 * last paragraph, is returned for a place that does not scroll. */
static const char *add_lesson_text(widgets *w, const lesson_run *run)
{
    const lesson_step *s = lesson_current_step(run);
    tri_buffer say = {0};
    tri_buffer trouble = {0};
    translate_paragraphs(s->say, &say);
    if (run->misses > 0) {
        tri_buffer_add(&trouble, _("Not that one."));
        tri_buffer_next_sentence(&trouble);
    }
    if (run->misses > 0 || (lesson_is_game(run) && tri_game_winner(run->mode.game) == TRI_WHITE))
        translate_paragraphs(s->wrong, &trouble);
    if (offered_line(run->mode.diagram)) {
        tri_buffer_next_sentence(&trouble);
        /* TRANSLATORS: It starts with the name of a button. */
        tri_buffer_add(&trouble, _("Play it out shows how your move is answered."));
    }
    add_text(w, (pen){FONT_SANS, reading_text(w).size, w->theme->trouble},
             tri_buffer_text(&trouble));
    add_text(w, (pen){FONT_BOLD, reading_text(w).size, w->theme->win}, verdict_on_answer(w, run));
    const char *last = is_small(w) && s->goal ? strrchr(tri_buffer_text(&say), '\n') : NULL;
    const char *task = last ? tree_text(w, "%s", last + 1) : "";
    if (last)
        tri_buffer_cut(&say, (size_t)(last - say.bytes));
    add_passage(w, _(run->script.lessons[run->index].title), tri_buffer_text(&say));
    tri_buffer_free(&say);
    tri_buffer_free(&trouble);
    return task;
}

/* Whether the lesson has its tick, and if not, why and what earns it. */
static void add_tick(widgets *w, const model *m, const lesson_run *run)
{
    if (run->has_tick) {
        IN_ROW (w, .gap = 6) {
            add_icon(w, ICON_CHECK, w->theme->dim);
            add_text(w, small_text(w), _("This lesson has its tick."));
        }
        return;
    }
    int step = lesson_first_skipped(run);
    bool was_game = run->script.lessons[run->index].steps[step].goal == GOAL_GAME;
    add_text(w, body_text(w),
             was_game ? _("No tick yet: you skipped the game. Win it to earn the tick.")
                      : tree_text(w,
                                  _("No tick yet: you skipped step %d. Make each move yourself to "
                                    "earn the tick."),
                                  step + 1));
    add_button(w, session_widget(m->session, (action){LESSON_MAKE_UP}, _("Try that step")))->hugs =
        true;
}

static void add_buttons(widgets *w, const session *s, const lesson_run *run)
{
    bool is_last = lesson_is_done(run) && run->index + 1 == run->script.count;
    widget next = session_widget(s, (action){LESSON_NEXT}, is_last ? _("Finish") : _("Next"));
    next.look = LOOK_PRIMARY;
    add_wide_button(w, lesson_is_game(run)
                           ? session_widget(s, (action){ACT_ENTER, run->index, MODE_LESSON},
                                            C_("start the lesson over", "Again"))
                           : session_widget(s, (action){LESSON_BACK}, _("Back")));
    /* Skip never stands where Next has just been. */
    if (next.refusal)
        add_wide_button(w, (widget){.name = _("Skip"),
                                    .request = {TO_SESSION, {LESSON_SKIP}},
                                    .tip = _("Skip this step")});
    else
        add_space(w);
    /* Only White can swap, and is asked only when that is allowed. */
    add_wide_button(w, next.refusal && lesson_side(run) == TRI_WHITE
                           ? session_widget(s, (action){ACT_PLAY, TRI_SWAP}, _("Take the stone"))
                           : next);
}

void add_lesson_panel(side_panel *panel, widgets *w, const model *m)
{
    const lesson_run *run = (const lesson_run *)session_mode(m->session);
    const lesson *l = &run->script.lessons[run->index];
    const course *taken = &run->script.courses[l->course];
    int number = run->index - taken->first + 1;
    add_mode_heading(w, tree_text(w, _("Lesson %d of %d"), number, taken->count));
    IN_COLUMN (w, .padding.x = 12)
        add_progress(w, (float)(run->step + 1) / (float)l->step_count)->hugs = false;
    const char *task = "";
    WITHIN (w, passage_body(panel, 100 * run->step + run->misses)) {
        /* Where the text scrolls, a missing tick must not be hidden below it. */
        bool is_first = is_small(w) && !run->has_tick;
        if (lesson_is_done(run) && is_first)
            add_tick(w, m, run);
        task = add_lesson_text(w, run);
        if (lesson_is_done(run) && !is_first)
            add_tick(w, m, run);
        if (lesson_is_done(run) && number == taken->count)
            IN_WRAP (w, .gap = 4) {
                add_wide_button(w, command_widget(m->commands, DO_PUZZLES));
                if (tri_game_rules(run->mode.game)->has_ladder)
                    add_wide_button(w, command_widget(m->commands, DO_RATED));
            }
    }
    add_text(w, (pen){FONT_BOLD, 14, w->theme->text}, task)->padding.x = 12;
    WITHIN (w, panel_footer())
        add_buttons(w, m->session, run);
}
