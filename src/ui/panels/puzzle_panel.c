/* A puzzle's side panel. */
#include "modes/puzzle_mode.h"
#include "parts.h"
#include "side_panel.h"

#include <stdio.h>

static void draw_grade(widgets *w, const puzzle_run *run, rect row)
{
    char text[64];
    snprintf(text, sizeof text, "%d of %d%s", run->at + 1, run->count,
             is_solved(&run->set, &run->puzzle) ? "  ✓" : "");
    label(w, row, ALIGN_LEFT, small_text(w), text);
    snprintf(text, sizeof text, "Grade %d of 5", run->puzzle.grade);
    if (run->puzzle.grade > 0)
        label(w, row, ALIGN_RIGHT, small_text(w), text);
}

void draw_puzzle_panel(side_panel *panel, widgets *w, const model *m, rect box)
{
    (void)panel;
    const session *s = m->session;
    const puzzle_run *run = (const puzzle_run *)session_mode(s);
    bool missed = run->stage == PUZZLE_MISSED;
    bool solved = run->stage == PUZZLE_SOLVED;
    panel_heading(
        w, &box, "Puzzle", "Leave",
        (widget){.request = {TO_SESSION, {ACT_ENTER, 0, MODE_GAME}}, .tip = "Back to your game"});
    label(w, cut_top(&box, 24), ALIGN_LEFT, (pen){FONT_BOLD, 15, w->theme->win},
          theme_title(run->theme));
    draw_grade(w, run, cut_top(&box, 22));
    cut_top(&box, 10);
    rect lower = cut_bottom(&box, 30);
    cut_bottom(&box, 6);
    rect upper = cut_bottom(&box, 30);
    paragraph(w, box,
              (pen){FONT_SANS, box.w < 250 ? 14 : 15, missed ? w->theme->trouble : w->theme->text},
              tri_buffer_text(&run->text));
    button(w, session_widget(s, (action){PUZZLE_RETRY}, rect_column(upper, 0, 2, 4)),
           missed ? LOOK_PRIMARY : LOOK_PLAIN, "Try again");
    button(w, session_widget(s, (action){PUZZLE_SHOW}, rect_column(upper, 1, 2, 4)), LOOK_PLAIN,
           "Show me");
    button(w, session_widget(s, (action){PUZZLE_TURN, -1}, rect_column(lower, 0, 3, 4)), LOOK_PLAIN,
           "Back");
    command_button(w, m->commands, DO_PUZZLES, rect_column(lower, 1, 3, 4), LOOK_PLAIN, "Themes");
    button(w, session_widget(s, (action){PUZZLE_TURN, 1}, rect_column(lower, 2, 3, 4)),
           solved ? LOOK_PRIMARY : LOOK_PLAIN, run->at + 1 == run->count ? "Finish" : "Next");
}
