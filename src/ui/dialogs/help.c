#include "app_state.h"
#include "commands.h"
#include "count.h"
#include "memory_or_exit.h"

#include <stdlib.h>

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
    "The style can change at any time. The Hex and Tile styles are the same game. Diamond links "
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

static void make_example(dialogs *d)
{
    d->example = must_have(tri_game_new(TRI_KIND_TRI, 5, TRI_STYLE_HEX, NULL));
    for (int i = 0; i < TRI_COUNT(example_moves); i++)
        tri_game_play(d->example, tri_game_find_move(d->example, example_moves[i]), NULL);
    d->example_view = must_have(calloc(1, sizeof *d->example_view));
    view_start(d->example_view, TRI_VIEW_BOTH, false);
    view_set_board(d->example_view, tri_game_board(d->example), false, 0);
}

static void draw_rules(app *a, rect box)
{
    widgets *w = &a->widgets;
    dialogs *d = &a->dialogs;
    rect picture = cut_top(&box, box.h * 0.47F);
    cut_top(&box, 10);
    stage st;
    view_stage(d->example_view, picture, a->now, &st);
    draw_box(&w->list, picture, 8, INK_WINDOW);
    draw_scene(&w->list, &st, &(scene){.game = d->example, .pointed = -1, .hint = TRI_NO_MOVE});
    widget area = {.box = box, .scroller = &d->scroll};
    paragraph(w, scroll_begin(w, area, paragraph_height(w, box.w - 12, BODY_TEXT, rules)),
              BODY_TEXT, rules);
    scroll_end(w, area);
}

static void draw_key(widgets *w, rect content, int index, int rows, const char *keys,
                     const char *what)
{
    int columns = content.w > 700 ? 2 : 1;
    rect row = rect_column(content, index / rows, columns, 12);
    row.y += 22 * (float)(index % rows);
    row.h = 22;
    label(w, cut_left(&row, 116), ALIGN_LEFT, (pen){FONT_BOLD, 13, INK_TEXT}, keys);
    label(w, row, ALIGN_LEFT, SMALL_TEXT, what);
}

static void draw_keys(app *a, rect box)
{
    widgets *w = &a->widgets;
    int count = TRI_COUNT(other_keys);
    for (int id = 0; id < COMMAND_COUNT; id++)
        count += (commands[id].key != KEY_NONE) + (commands[id].other_key != KEY_NONE);
    int rows = box.w - 12 > 700 ? (count + 1) / 2 : count;
    widget area = {.box = box, .scroller = &a->dialogs.scroll};
    rect content = scroll_begin(w, area, 22 * (float)rows);
    int index = 0;
    for (; index < TRI_COUNT(other_keys); index++)
        draw_key(w, content, index, rows, other_keys[index][0], other_keys[index][1]);
    for (int i = 0; i < 2 * COMMAND_COUNT; i++) {
        const command *c = &commands[i / 2];
        char keys[32];
        key_name(i % 2 ? c->other_key : c->key, keys, sizeof keys);
        if (*keys)
            draw_key(w, content, index++, rows, keys, c->tip);
    }
    scroll_end(w, area);
}

static void draw_lessons(app *a, rect box)
{
    widgets *w = &a->widgets;
    const lesson_script *script = &a->lesson.script;
    cut_top(&box, 10 + paragraph(w, box, BODY_TEXT,
                                 "Short lessons, played on the board. Your game stays as it is."));
    for (int i = 0; i < script->count; i++) {
        char text[96];
        snprintf(text, sizeof text, "%d.  %s", i + 1, script->lessons[i].title);
        rect row = cut_top(&box, 36);
        cut_top(&box, 6);
        draw_box(&w->list, row, 7, INK_BUTTON);
        menu_entry(w, (widget){.box = row, .action = {lesson_start, i}},
                   a->settings.lessons_done >> i & 1, text);
    }
}

static void turn_to(app *a, int page)
{
    a->dialogs.page = (help_page)page;
    a->dialogs.scroll.offset = 0;
}

static void draw_help(app *a)
{
    static const char *const tabs[] = {"Rules", "Keys", "Lessons"};
    static void (*const pages[])(app *, rect) = {draw_rules, draw_keys, draw_lessons};
    rect inside = dialog_frame(a, 880, 740, "How to play Tri");
    rect top = {inside.x, inside.y - 40, inside.w, 34};
    rect close = cut_right(&top, 108);
    choices(&a->widgets, cut_right(&top, 250), tabs, TRI_COUNT(tabs), (int)a->dialogs.page,
            turn_to);
    cut_top(&inside, 4);
    pages[a->dialogs.page](a, inside);
    dialog_buttons(a, close, NULL);
}

void open_help(app *a, int page)
{
    static const dialog help_dialog = {.draw = draw_help, .key = KEY_F1};
    if (!a->dialogs.example)
        make_example(&a->dialogs);
    open_dialog(a, &help_dialog);
    turn_to(a, page);
}
