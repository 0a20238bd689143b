/* Help: the rules with a picture, the keys, and the list of lessons. */
#include "board/scene.h"
#include "count.h"
#include "dialog.h"
#include "dialog_list.h"
#include "memory_or_exit.h"
#include "modes/lesson_script.h"

#include <stdio.h>
#include <stdlib.h>

typedef struct help {
    dialog dialog;
    help_page page;
    tri_game *example;
    view view;
    lesson_script script;
} help;

static const char rules[] =
    "The board is a sphere. North and South are its two halves, glued together along their dark "
    "rim, the equator. Every point has a twin exactly opposite it, its antipode.\n\n"
    "Black starts. A move colours an empty point and its twin. You win when a path of your colour "
    "joins any point to its twin. There is never a draw.\n\n"
    "On the equator, a is opposite A. Inside, c4 is column c and row 4 of the north, and c4' is "
    "its twin. The south is seen from above, through the sphere, so each letter keeps its "
    "place.\n\n"
    "Your words are listed under the board: the letters of the equator that one group of your "
    "stones joins. A word with some letter both small and capital is the win. In the picture, b "
    "leads to e in the north, e to h in the south, and h to B in the north again: Black has won, "
    "with BEHbeh.\n\n"
    "The style can change at any time. The Mesh and Tile styles are the same game. Diamond links "
    "other points, so changing to or from it can give a win or take one away.\n\n"
    "New game offers a computer opponent, and the swap rule, by which White may answer the first "
    "move by taking that stone over. It also has a round, geodesic board, and the game of Hex, "
    "where the equator is already divided: Black joins top to bottom, and White left to right.";

static const char *const example_moves[] = {"b",  "c3", "b1", "c2", "c1", "d2", "d1",
                                            "b3", "e",  "b4", "h",  "e2", "e3", "c4",
                                            "e4", "i",  "d5", "b2", "a5", "d3", "a4"};

/* The keys that are no command's. */
static const char *const other_keys[][2] = {
    {"c4, Enter", "Play a move by its name"},
    {"Backspace", "Correct the name"},
    {"Tab", "Move the focus"},
    {"Enter", "Press what has the focus"},
    {"Esc", "Close, or end the computer's thinking"},
};

static void draw_rules(help *h, widgets *w, rect box)
{

    rect picture = cut_top(&box, box.h * 0.47F);
    cut_top(&box, 10);
    stage st;
    view_stage(&h->view, picture, INFINITY, &st);
    draw_box(&w->list, picture, 8, w->theme->window);
    draw_scene(&w->list, &st,
               &(scene){.game = h->example, .theme = w->theme, .pointed = -1, .hint = TRI_NO_MOVE});
    widget area = {.box = box, .scroller = &h->dialog.scroll};
    paragraph(w, scroll_begin(w, area, paragraph_height(w, box.w - 12, body_text(w), rules)),
              body_text(w), rules);
    scroll_end(w, area);
}

static void draw_key(widgets *w, rect content, int index, int rows, const char *keys,
                     const char *what)
{
    int columns = content.w > 700 ? 2 : 1;
    rect row = rect_column(content, index / rows, columns, 12);
    row.y += 22 * (float)(index % rows);
    row.h = 22;
    label(w, cut_left(&row, 116), ALIGN_LEFT, (pen){FONT_BOLD, 13, w->theme->text}, keys);
    label(w, row, ALIGN_LEFT, small_text(w), what);
}

static void draw_keys(help *h, widgets *w, rect box)
{
    int count = TRI_COUNT(other_keys);
    for (int id = 0; id < COMMAND_COUNT; id++)
        count += (command_of(id).key != KEY_NONE) + (command_of(id).other_key != KEY_NONE);
    int rows = box.w - 12 > 700 ? (count + 1) / 2 : count;
    widget area = {.box = box, .scroller = &h->dialog.scroll};
    rect content = scroll_begin(w, area, 22 * (float)rows);
    int index = 0;
    for (; index < TRI_COUNT(other_keys); index++)
        draw_key(w, content, index, rows, other_keys[index][0], other_keys[index][1]);
    for (int i = 0; i < 2 * COMMAND_COUNT; i++) {
        command c = command_of(i / 2);
        char keys[32];
        key_name(i % 2 ? c.other_key : c.key, keys, sizeof keys);
        if (*keys)
            draw_key(w, content, index++, rows, keys, c.tip);
    }
    scroll_end(w, area);
}

static void draw_lessons(const help *h, widgets *w, int done, rect box)
{
    const lesson_script *script = &h->script;
    cut_top(&box, 10 + paragraph(w, box, body_text(w),
                                 "Short lessons, played on the board. Your game stays as it is."));
    for (int i = 0; i < script->count; i++) {
        char text[96];
        snprintf(text, sizeof text, "%d.  %s", i + 1, script->lessons[i].title);
        rect row = cut_top(&box, 36);
        cut_top(&box, 6);
        draw_box(&w->list, row, 7, w->theme->button);
        menu_entry(w, (widget){.box = row, .request = {TO_SESSION, {ACT_ENTER, i, MODE_LESSON}}},
                   done >> i & 1, text);
    }
}

static void draw(dialog *d, widgets *w, const model *m)
{
    static const char *const tabs[] = {"Rules", "Keys", "Lessons"};
    help *h = (help *)d;
    rect inside = dialog_frame(d, w, 880, 740, "How to play Tri");
    rect top = {inside.x, inside.y - 40, inside.w, 34};
    rect close = cut_right(&top, 108);
    choices(w, control(cut_right(&top, 250), DIALOG_CONTROL, (int)h->page), tabs, NULL,
            TRI_COUNT(tabs));
    cut_top(&inside, 4);
    if (h->page == HELP_RULES)
        draw_rules(h, w, inside);
    else if (h->page == HELP_KEYS)
        draw_keys(h, w, inside);
    else
        draw_lessons(h, w, m->settings->lessons_done, inside);
    dialog_buttons(w, close, NULL);
}

static request turn_page(dialog *d, const model *m, action act)
{
    (void)m;
    if (act.kind == DIALOG_CONTROL) {
        ((help *)d)->page = (help_page)act.value;
        d->scroll.offset = 0;
    }
    return NO_REQUEST;
}

static void open_help(dialog *d, const model *m, request r, change *c)
{
    (void)m, (void)c;
    help *h = (help *)d;
    h->page = (help_page)r.action.value;
    h->example = must_have(tri_game_new(TRI_KIND_TRI, 5, TRI_STYLE_HEX, NULL));
    for (int i = 0; i < TRI_COUNT(example_moves); i++)
        tri_game_play(h->example, tri_game_find_move(h->example, example_moves[i]), NULL);
    view_start(&h->view, TRI_VIEW_BOTH, false);
    view_set_board(&h->view, tri_game_board(h->example), false, 0);
    lesson_script_load(&h->script);
}

static void close_help(dialog *d)
{
    tri_game_free(((help *)d)->example);
    free(((help *)d)->script.text);
}

const dialog_kind help_dialog = {sizeof(help), open_help,           draw,
                                 turn_page,    .close = close_help, .key = KEY_F1};
