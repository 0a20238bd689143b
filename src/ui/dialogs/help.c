/* Help: the rules with a picture, the keys, and the list of lessons. */
#include "board/scene.h"
#include "count.h"
#include "dialog.h"
#include "dialog_list.h"
#include "memory_or_exit.h"
#include "modes/lesson_script.h"

#include <stdio.h>
#include <stdlib.h>

/* The rules of one game, and the moves of their picture, on size 5. */
typedef struct guide {
    const char *title, *rules;
    tri_kind kind;
    tri_style style;
    tri_view view;
    const char *moves[22];
} guide;

typedef struct help {
    dialog dialog;
    help_page page;
    const guide *guide;
    tri_game *example;
    view view;
    lesson_script script;
} help;

#define CLOCK_AND_HANDICAP                                                                         \
    "A clock of 5:00+3 gives each player 5 minutes, and 3 seconds more with each move. It starts " \
    "after the first move, a click on it pauses, and whoever reaches 0:00 loses. With a handicap " \
    "the weaker player takes Black and starts with up to 5 stones, and then White moves."

static const char tri_rules[] =
    "The board is a sphere, and every point has a twin exactly opposite it, its antipode. Black "
    "starts. A move colours an empty point and its twin. You win when a path of your colour joins "
    "any point to its twin. There is never a draw.\n\n"
    "North and South are the sphere's two halves, glued together along their lettered rim, the "
    "equator. The apron round one half is the nearest rows of the other, folded out so that you "
    "see a path cross over. You can play there too.\n\n"
    "“Needs 4 more” on a player's card counts the fewest stones that would win, if the other did "
    "not block. Point at it to see them.\n\n"
    "On the equator, a is opposite A. Inside, c4 is column c and row 4 of the north, and c4' is "
    "its twin. The south is seen from above, through the sphere, so each letter keeps its "
    "place.\n\n"
    "Your words are listed under the board: the letters of the equator that one group of your "
    "stones joins. A word with some letter both small and capital is the win. In the picture, b "
    "leads to e in the north, e to h in the south, and h to B in the north again: Black has won, "
    "with BEHbeh.\n\n"
    "The style can change at any time. The Mesh and Tile styles are the same game. Diamond links "
    "other points, so changing to or from it can give a win or take one away.\n\n"
    "To play someone far away, send them Copy link's line after each move, and paste theirs. "
    "Or play live: one of you chooses Menu, Live, Host a game, and the other pastes the "
    "invitation. Across the internet the host needs a forwarded port or a VPN.\n\n"
    "New game offers a computer opponent, and the swap rule, by which White may answer the first "
    "move by taking that stone over. It also has a round, geodesic board, and the game of Hex, "
    "where the equator is already divided: Black joins top to bottom, and White left to "
    "right.\n\n" CLOCK_AND_HANDICAP;

static const char hex_rules[] =
    "Black starts, and a move colours one empty cell. Black wins by joining the top to the bottom "
    "with a chain of black cells, as in the picture, and White by joining the left to the right. "
    "There is never a draw.\n\n"
    "A cell is named by its column and row: c4 is column c, row 4.\n\n"
    "“Needs 4 more” on a player's card counts the fewest stones that would win, if the other did "
    "not block. Point at it to see them.\n\n"
    "New game offers a computer opponent, and the swap rule, by which White may answer the first "
    "move by taking that stone over, with its column and row exchanged.\n\n" CLOCK_AND_HANDICAP
    "\n\n"
    "Copy link gives the game as a HexWorld link; paste the answer to play on. Other engines lets "
    "a GTP program, such as MoHex, play or analyse.\n\n"
    "Hex is a special case of Tri, a game on a sphere. The lessons teach that, and their blocks, "
    "bridges, forks and ladders work in Hex too.";

static const guide tri_guide = {"How to play Tri",
                                tri_rules,
                                TRI_KIND_TRI,
                                TRI_STYLE_HEX,
                                TRI_VIEW_BOTH,
                                {"b",  "c3", "b1", "c2", "c1", "d2", "d1", "b3", "e",  "b4", "h",
                                 "e2", "e3", "c4", "e4", "i",  "d5", "b2", "a5", "d3", "a4"}};
static const guide hex_guide = {
    "How to play Hex", hex_rules,      TRI_KIND_HEX,
    TRI_STYLE_TILE,    TRI_VIEW_NORTH, {"c3", "c2", "d2", "d1", "e1", "c4", "b4", "b5", "a5"}};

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
    const char *rules = h->guide->rules;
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
    int rows = (script->count + 1) / 2;
    for (int i = 0; i < script->count; i++) {
        char text[96];
        snprintf(text, sizeof text, "%d.  %s", i + 1, script->lessons[i].title);
        rect row = rect_column(box, i / rows, 2, 8);
        row.y += 42 * (float)(i % rows);
        row.h = 36;
        draw_box(&w->list, row, 7, w->theme->button);
        menu_entry(w, (widget){.box = row, .request = {TO_SESSION, {ACT_ENTER, i, MODE_LESSON}}},
                   done & script->lessons[i].tick, text);
    }
}

static void draw(dialog *d, widgets *w, const model *m)
{
    static const char *const tabs[] = {"Rules", "Keys", "Lessons"};
    help *h = (help *)d;
    rect inside = dialog_frame(d, w, 880, 740, h->guide->title);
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
    (void)c;
    help *h = (help *)d;
    h->page = (help_page)r.action.value;
    bool hex = tri_game_kind(session_game(m->session)) == TRI_KIND_HEX &&
               !session_mode(m->session)->kind->directs;
    h->guide = hex ? &hex_guide : &tri_guide;
    h->example = must_have(tri_game_new(h->guide->kind, 5, h->guide->style, NULL));
    for (const char *const *move = h->guide->moves; *move; move++)
        tri_game_play(h->example, tri_game_find_move(h->example, *move), NULL);
    view_start(&h->view, h->guide->view, false);
    h->view.tiled = h->guide->style == TRI_STYLE_TILE;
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
