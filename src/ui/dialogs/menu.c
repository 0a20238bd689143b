/* The menu: every command that has no button of its own. */
#include "count.h"
#include "dialog.h"
#include "layout.h"

enum { GAP = COMMAND_COUNT, END, LONGEST = 16 };

static const struct {
    const char *title;
    int entries[LONGEST];
} columns[] = {
    {"Game",
     {DO_NEW, DO_REMATCH, DO_PLAYERS, DO_SWAP, DO_RESIGN, DO_COMMENT, GAP, DO_HINT, DO_ANALYSE,
      DO_MOVE_NOW, DO_REVIEW, GAP, DO_EXPLORE, DO_LESSONS, END}},
    {"File",
     {DO_OPEN, DO_RECENT, DO_SAVE, DO_SAVE_AS, GAP, DO_COPY, DO_PASTE, DO_EXPORT, GAP, DO_HELP,
      DO_QUIT, END}},
    {"View",
     {DO_FLIP, DO_MOVE_LIST, DO_NUMBERS, DO_COORDINATES, DO_BORDERS, DO_FAR_SIDE, DO_MOTION, GAP,
      DO_LARGER, DO_SMALLER, DO_NORMAL_SIZE, DO_FULL_SCREEN, END}},
};

static void draw(dialog *d, widgets *w, const model *m)
{
    float width = fminf(720, w->window.w - 12);
    rect box = {w->window.w - width - 6, lay_out_window(w->window, false).board.y + 2, width, 392};
    d->box = box;
    draw_box(&w->list, rect_inset(box, -3, -3), 13, 0x00000060U);
    draw_box(&w->list, box, 10, w->theme->panel);
    draw_frame(&w->list, box, 10, 1, w->theme->hover);
    for (int i = 0; i < TRI_COUNT(columns); i++) {
        rect column = rect_column(rect_inset(box, 8, 8), i, TRI_COUNT(columns), 6);
        label(w, rect_inset(cut_top(&column, 28), column.w < 220 ? 18 : 22, 0), ALIGN_LEFT,
              (pen){FONT_BOLD, 13, w->theme->dim}, columns[i].title);
        for (const int *entry = columns[i].entries; *entry != END; entry++) {
            rect row = cut_top(&column, *entry == GAP ? 11 : 27);
            command_id id = (command_id)*entry;
            if (*entry == GAP)
                draw_box(&w->list, rect_inset(row, 8, 5), 0, w->theme->button);
            else
                menu_entry(w, command_widget(m->commands, id, row), m->commands[id].on,
                           command_of(id).label);
        }
    }
}

const dialog_kind menu_dialog = {sizeof(dialog), .draw = draw, .key = KEY_F10, .is_menu = true};
