/* Settings: every switch, each of which acts at once. */
#include "commands/window_commands.h"
#include "count.h"
#include "dialog.h"

#include <stdio.h>

static void draw_switches(widgets *w, const model *m, rect *box, const char *title, const int *ids,
                          int count)
{
    label(w, cut_top(box, 28), ALIGN_LEFT, (pen){FONT_BOLD, 13, w->theme->dim}, title);
    for (int i = 0; i < count; i++)
        check_box(w, command_widget(m->commands, ids[i], cut_top(box, 30)), m->commands[ids[i]].on,
                  command_of(ids[i]).label);
    cut_top(box, 10);
}

static void draw_window_rows(widgets *w, const model *m, rect *box)
{
    static const char *const themes[] = {"Dark", "Light"};
    rect row = cut_top(box, 32);
    label(w, cut_left(&row, 60), ALIGN_LEFT, body_text(w), "Theme");
    choices(w, (widget){row, {TO_WINDOW, {WINDOW_THEME, (int)m->settings->theme}}}, themes, NULL,
            TRI_COUNT(themes));
    cut_top(box, 8);
    row = cut_top(box, 32);
    label(w, cut_left(&row, 60), ALIGN_LEFT, body_text(w), "Size");
    char size[16];
    snprintf(size, sizeof size, "%.0f%%", m->settings->scale * 100);
    command_button(w, m->commands, DO_SMALLER, rect_column(row, 0, 3, 4), LOOK_PLAIN, "−");
    command_button(w, m->commands, DO_NORMAL_SIZE, rect_column(row, 1, 3, 4), LOOK_PLAIN, size);
    command_button(w, m->commands, DO_LARGER, rect_column(row, 2, 3, 4), LOOK_PLAIN, "+");
}

static void draw(dialog *d, widgets *w, const model *m)
{
    static const int board[] = {DO_NUMBERS, DO_COORDINATES, DO_BORDERS, DO_FAR_SIDE};
    static const int help[] = {DO_NEEDS, DO_COACH, DO_UNFOLD_WINS};
    static const int window[] = {DO_MOTION, DO_SOUND};
    static const int computer[] = {DO_PONDER};
    rect inside = dialog_frame(d, w, 560, 388, "Settings");
    rect buttons = dialog_footer(d, w, &inside);
    rect left = rect_column(inside, 0, 2, 24);
    rect right = rect_column(inside, 1, 2, 24);
    draw_switches(w, m, &left, "On the board", board, TRI_COUNT(board));
    draw_switches(w, m, &left, "Help in play", help, TRI_COUNT(help));
    draw_switches(w, m, &right, "Window", window, TRI_COUNT(window));
    draw_window_rows(w, m, &right);
    cut_top(&right, 10);
    draw_switches(w, m, &right, "The computer", computer, TRI_COUNT(computer));
    dialog_buttons(w, buttons, NULL);
}

const dialog_kind settings_dialog = {sizeof(dialog), .draw = draw};
