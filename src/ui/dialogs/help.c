/* Help: the rules with a picture, the keys, and the list of lessons. */
#include "board/scene.h"
#include "count.h"
#include "dialog.h"
#include "dialog_list.h"
#include "memory_or_exit.h"
#include "modes/lesson_script.h"

#include <stdlib.h>

/* The rules of one game, and the moves of their picture, on size 5. */
typedef struct guide {
    const char *title;
    const char *const *rules; /* its paragraphs, and then NULL */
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

static const char clock_and_handicap[] = N_(
    "A clock of 5:00+3 gives each player 5 minutes, and 3 seconds more with each move. It starts "
    "after the first move, a click on it pauses, and whoever reaches 0:00 loses. With a handicap "
    "the weaker player takes Black and starts with up to 5 stones, and then White moves.");

static const char live_games[] =
    N_("Or play live: one of you chooses Menu, Live, Host a game, and the other pastes the "
       "invitation. Across the internet the host needs a forwarded port or a VPN.");

static const char *const tri_rules[] = {
    N_("The board is a sphere, and every point has a twin exactly opposite it, its antipode. Black "
       "starts. A move colours an empty point and its twin. You win when a path of your colour "
       "joins any point to its twin. There is never a draw."),
    N_("North and South are the sphere's two halves, glued together along their lettered rim, the "
       "equator. The apron round one half is the nearest rows of the other, folded out so that you "
       "see a path cross over. You can play there too."),
    N_("“Needs 4 more” on a player's card counts the fewest stones that would win, if the other "
       "did not block. Point at it to see them."),
    N_("On the equator, a is opposite A. Inside, c4 is column c and row 4 of the north, and c4' is "
       "its twin. The south is seen from above, through the sphere, so each letter keeps its "
       "place."),
    N_("Your words are listed under the board: the letters of the equator that one group of your "
       "stones joins. A word with some letter both small and capital is the win. In the picture, b "
       "leads to e in the north, e to h in the south, and h to B in the north again: Black has "
       "won, with BEHbeh."),
    N_("The style can change at any time. The Mesh and Tile styles are the same game. Diamond "
       "links other points, so changing to or from it can give a win or take one away."),
    N_("To play someone far away, send them Copy link's line after each move, and paste theirs."),
    live_games,
    N_("New game offers a computer opponent, and the swap rule, by which White may answer the "
       "first move by taking that stone over. It also has a round, geodesic board, and the game of "
       "Hex, where the equator is already divided: Black joins top to bottom, and White left to "
       "right."),
    clock_and_handicap,
    NULL};

static const char *const hex_rules[] = {
    N_("Black starts, and a move colours one empty cell. Black wins by joining the top to the "
       "bottom with a chain of black cells, as in the picture, and White by joining the left to "
       "the right. There is never a draw."),
    N_("A cell is named by its column and row: c4 is column c, row 4."),
    N_("“Needs 4 more” on a player's card counts the fewest stones that would win, if the other "
       "did not block. Point at it to see them."),
    N_("New game offers a computer opponent, and the swap rule, by which White may answer the "
       "first move by taking that stone over, with its column and row exchanged."),
    clock_and_handicap,
    N_("To play someone far away, send them Copy link's line after each move, and paste theirs."),
    N_("On a desktop that line is a HexWorld link, and Other engines lets a GTP program, such as "
       "MoHex, play or analyse."),
    N_("Hex is a special case of Tri, a game on a sphere. The lessons teach Tri, and their "
       "blocks, bridges, forks and ladders work in Hex too."),
    NULL};

static const guide tri_guide = {N_("How to play Tri"),
                                tri_rules,
                                TRI_KIND_TRI,
                                TRI_STYLE_HEX,
                                TRI_VIEW_BOTH,
                                {"b",  "c3", "b1", "c2", "c1", "d2", "d1", "b3", "e",  "b4", "h",
                                 "e2", "e3", "c4", "e4", "i",  "d5", "b2", "a5", "d3", "a4"}};
static const guide hex_guide = {
    N_("How to play Hex"), hex_rules,      TRI_KIND_HEX,
    TRI_STYLE_TILE,        TRI_VIEW_NORTH, {"c3", "c2", "d2", "d1", "e1", "c4", "b4", "b5", "a5"}};

/* The keys that are no command's. */
static const char *const other_keys[][2] = {
    {NC_("keys", "c4, Enter"), N_("Play a move by its name")},
    {NC_("key", "Backspace"), N_("Correct the name")},
    {NC_("key", "Tab"), N_("Move the focus")},
    {NC_("key", "Enter"), N_("Press what has the focus")},
    {NC_("key", "Esc"), N_("Close, or end the computer's thinking")},
};

static void draw_rules(help *h, widgets *w, rect box)
{
    tri_buffer text = {0};
    for (const char *const *rule = h->guide->rules; *rule; rule++)
        if (*rule != live_games || offers_command(w->host->traits, DO_HOST))
            tri_buffer_print(&text, "%s%s", text.length > 0 ? "\n\n" : "", _(*rule));
    const char *rules = tri_buffer_text(&text);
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
    tri_buffer_free(&text);
}

typedef struct key_row {
    char keys[64];
    const char *what;
} key_row;

static int list_keys(const widgets *w, key_row *rows)
{
    int count = 0;
    for (; count < TRI_COUNT(other_keys); count++) {
        tri_format(rows[count].keys, sizeof rows->keys, "%s", _(other_keys[count][0]));
        rows[count].what = _(other_keys[count][1]);
    }
    for (int i = 0; i < 2 * COMMAND_COUNT; i++) {
        command c = command_of(i / 2);
        int code = i % 2 ? c.other_key : c.key;
        key_name(w, code, rows[count].keys, sizeof rows->keys);
        rows[count].what = c.tip;
        count += code != KEY_NONE && offers_key(w->host->traits, code) &&
                 offers_command(w->host->traits, i / 2);
    }
    return count;
}

static void draw_keys(help *h, widgets *w, rect box)
{
    key_row keys[TRI_COUNT(other_keys) + 2 * COMMAND_COUNT];
    int count = list_keys(w, keys);
    pen bold = {FONT_BOLD, 13, w->theme->text};
    float names = 0;
    float meanings = 0;
    for (int i = 0; i < count; i++) {
        names = fmaxf(names, text_width(w, bold, keys[i].keys, SIZE_MAX) + 14);
        meanings = fmaxf(meanings, text_width(w, small_text(w), keys[i].what, SIZE_MAX));
    }
    int columns = 2 * (names + meanings) + 24 <= box.w ? 2 : 1;
    int rows = (count + columns - 1) / columns;
    widget area = {.box = box, .scroller = &h->dialog.scroll};
    rect content = scroll_begin(w, area, 22 * (float)rows);
    for (int i = 0; i < count; i++) {
        rect row = rect_column(content, i / rows, columns, 12);
        row.y += 22 * (float)(i % rows);
        row.h = 22;
        label(w, cut_left(&row, names), ALIGN_LEFT, bold, keys[i].keys);
        fitted_label(w, row, ALIGN_LEFT, small_text(w), keys[i].what);
    }
    scroll_end(w, area);
}

static void draw_lessons(const help *h, widgets *w, int done, rect box)
{
    const lesson_script *script = &h->script;
    cut_top(&box,
            10 + paragraph(w, box, body_text(w),
                           _("Short lessons, played on the board. Your game stays as it is.")));
    int rows = (script->count + 1) / 2;
    for (int i = 0; i < script->count; i++) {
        char text[256];
        tri_format(text, sizeof text, "%d.  %s", i + 1, _(script->lessons[i].title));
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
    const char *const tabs[] = {_("Rules"), _("Keys"), _("Lessons")};
    help *h = (help *)d;
    rect inside = dialog_frame(d, w, 880, 740, "");
    rect top = {inside.x, inside.y - 40, inside.w, 34};
    rect close = cut_right(&top, dialog_button_width(w, _("Close")) + 12);
    rect pages = cut_right(&top, fmaxf(250, choices_width(w, tabs, TRI_COUNT(tabs))));
    cut_right(&top, 8);
    fitted_label(w, top, ALIGN_LEFT, heading_text(w), _(h->guide->title));
    choices(w, control(pages, DIALOG_CONTROL, (int)h->page), tabs, NULL, TRI_COUNT(tabs));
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
