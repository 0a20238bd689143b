/* A lesson's side panel: its text, its steps and its buttons. */
#include "modes/lesson_mode.h"
#include "parts.h"
#include "side_panel.h"

#include <stdio.h>

static void draw_text_area(widgets *w, const lesson_run *run, scroller *scroll, rect box)
{
    const lesson_step *s = lesson_current_step(run);
    const char *title = run->script.lessons[run->index].title;
    float size = box.w < 250 ? 13 : 15;
    pen heading = {FONT_BOLD, size + 1, w->theme->win};
    pen body = {FONT_SANS, size, w->theme->text};
    if (run->misses > 0) {
        char text[256];
        snprintf(text, sizeof text, "Not that one. %s", s->wrong);
        pen style = {FONT_SANS, size, w->theme->trouble};
        float needed = paragraph_height(w, box.w, style, text);
        float used = paragraph_height(w, box.w - 12, heading, title) + 18 +
                     paragraph_height(w, box.w - 12, body, s->say);
        paragraph(w, cut_bottom(&box, fmaxf(needed, box.h - used)), style, text);
        cut_bottom(&box, 6);
    }
    widget area = {.box = box, .scroller = scroll};
    float height = paragraph_height(w, box.w - 12, heading, title) + 6 +
                   paragraph_height(w, box.w - 12, body, s->say);
    rect content = scroll_begin(w, area, height);
    cut_top(&content, paragraph(w, content, heading, title) + 6);
    paragraph(w, content, body, s->say);
    scroll_end(w, area);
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
    /* After a miss the task, which is the last paragraph, comes into sight. */
    if (run->misses > panel->misses)
        panel->text.offset = panel->text.content_height;
    panel->misses = run->misses;
    draw_text_area(w, run, &panel->text, box);
    bool done = lesson_is_done(run);
    bool last = run->index + 1 == run->script.count;
    /* Skip never stands where Next has just been. */
    widget skip = {.box = rect_column(row, 1, 3, 4),
                   .request = {TO_SESSION, {LESSON_SKIP}},
                   .tip = "Leave out the rest of this lesson"};
    widget next = session_widget(m->session, (action){LESSON_NEXT}, rect_column(row, 2, 3, 4));
    action again = {ACT_ENTER, run->index, MODE_LESSON};
    button(w, session_widget(m->session, again, rect_column(row, 0, 3, 4)), LOOK_PLAIN, "Again");
    if (!done)
        button(w, skip, LOOK_PLAIN, "Skip");
    button(w, next, LOOK_PRIMARY, last ? "Finish" : "Next");
}
