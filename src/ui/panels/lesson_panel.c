/* A lesson's side panel: its text, its steps and its buttons. */
#include "modes/lesson_mode.h"
#include "parts.h"
#include "passage.h"
#include "side_panel.h"

#include <stdio.h>
#include <string.h>

/* Where a miss leaves no room for the whole text, the task stays: its last paragraph. */
static void draw_text_area(widgets *w, const lesson_run *run, scroller *scroll, rect box)
{
    const lesson_step *s = lesson_current_step(run);
    passage p = {run->script.lessons[run->index].title, s->say};
    char trouble[256];
    if (run->misses > 0) {
        snprintf(trouble, sizeof trouble, "Not that one. %s", s->wrong);
        p.trouble = trouble;
    } else if (lesson_is_game(run) && tri_game_winner(run->mode.game) == TRI_WHITE) {
        p.trouble = s->wrong;
    }
    if (p.trouble && strrchr(s->say, '\n') && !passage_fits(w, p, box))
        p.text = strrchr(s->say, '\n') + 1;
    draw_passage(w, p, scroll, &box);
}

/* A dot for each step of the lesson, filled once it is reached. */
static void draw_steps(widgets *w, const lesson_run *run, rect box)
{
    int count = run->script.lessons[run->index].step_count;
    rect row = rect_around(rect_centre(box), 12 * (float)count, box.h);
    for (int i = 0; i < count; i++) {
        vec2s at = rect_centre(cut_left(&row, 12));
        if (i <= run->step)
            draw_disc(&w->list, at, 3.5F, w->theme->win);
        else
            draw_ring(&w->list, at, 3, 1, w->theme->dim);
    }
}

void draw_lesson_panel(side_panel *panel, widgets *w, const model *m, rect box)
{
    const lesson_run *run = (const lesson_run *)session_mode(m->session);
    char title[48];
    snprintf(title, sizeof title, "Lesson %d of %d", run->index + 1, run->script.count);
    panel_heading(
        w, &box, title, "Leave",
        (widget){.request = {TO_SESSION, {ACT_ENTER, 0, MODE_GAME}}, .tip = "Back to your game"});
    rect row = cut_bottom(&box, 30);
    draw_steps(w, run, cut_bottom(&box, 18));
    bool finished = lesson_is_done(run) && run->index + 1 == run->script.count;
    if (finished) {
        rect onward = cut_bottom(&box, 30);
        command_button(w, m->commands, DO_PUZZLES, rect_column(onward, 0, 2, 4), LOOK_PLAIN, NULL);
        command_button(w, m->commands, DO_RATED, rect_column(onward, 1, 2, 4), LOOK_PLAIN, NULL);
        cut_bottom(&box, 4);
    }
    draw_text_area(w, run, &panel->text, box);
    /* Skip never stands where Next has just been. */
    widget skip = {.box = rect_column(row, 1, 3, 4),
                   .request = {TO_SESSION, {LESSON_SKIP}},
                   .tip = "Pass this step"};
    widget next = session_widget(m->session, (action){LESSON_NEXT}, rect_column(row, 2, 3, 4));
    action again = {ACT_ENTER, run->index, MODE_LESSON};
    button(w, session_widget(m->session, again, rect_column(row, 0, 3, 4)), LOOK_PLAIN, "Again");
    if (next.refusal)
        button(w, skip, LOOK_PLAIN, "Skip");
    button(w, next, LOOK_PRIMARY, finished ? "Finish" : "Next");
}
