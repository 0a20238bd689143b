/* Choosing a game: from a file of many, or from those that were replaced. */
#include "app_state.h"
#include "documents.h"
#include "type_names.h"

#include <time.h>

typedef struct summary {
    tri_kind kind;
    int size, moves;
    const char *black, *white, *result, *date;
    const char *file; /* or NULL */
    bool set_up;
} summary;

static void draw_summary(widgets *w, rect box, summary s)
{
    char text[320];
    rect upper = rect_inset(box, 0, 3);
    rect lower = cut_bottom(&upper, upper.h / 2);
    cut_right(&upper, label(w, rect_column(upper, 2, 3, 0), ALIGN_RIGHT, SMALL_TEXT, s.date) + 10);
    if (s.file)
        cut_right(&lower,
                  label(w, rect_column(lower, 1, 2, 0), ALIGN_RIGHT, SMALL_TEXT, s.file) + 10);
    snprintf(text, sizeof text, "%.140s – %.140s", *s.black ? s.black : "Black",
             *s.white ? s.white : "White");
    label(w, upper, ALIGN_LEFT, BODY_TEXT, text);
    const char *outcome = s.result[0] == 'B'   ? ", Black won"
                          : s.result[0] == 'W' ? ", White won"
                                               : "";
    snprintf(text, sizeof text, "%s, size %d, %s%d move%s%s", tri_kind_titles[s.kind], s.size,
             s.set_up ? "set-up and " : "", s.moves, s.moves == 1 ? "" : "s", outcome);
    label(w, lower, ALIGN_LEFT, SMALL_TEXT, text);
}

static void clear_problem(app *a, int row)
{
    (void)row;
    set_text(&a->dialogs.problem, "");
}

static void draw_games(app *a, const char *title, int count, void (*row)(app *, rect, int))
{
    rect inside = dialog_frame(a, 620, 580, title);
    rect buttons = dialog_footer(a, &inside);
    draw_box(&a->widgets.list, inside, 6, INK_WINDOW);
    widget list = {.box = rect_inset(inside, 3, 3),
                   .action = {clear_problem, 0},
                   .scroller = &a->dialogs.scroll};
    list_box(&a->widgets, list, count, 46, row, a);
    dialog_buttons(a, buttons, "Open");
}

static void draw_file_row(app *a, rect box, int index)
{
    const tri_collection *games = a->dialogs.games;
    char number[16];
    snprintf(number, sizeof number, "%d", index + 1);
    label(&a->widgets, cut_left(&box, 54), ALIGN_LEFT, SMALL_TEXT, number);
    summary s = {.moves = tri_collection_move_count(games, index),
                 .black = tri_collection_player(games, index, TRI_BLACK),
                 .white = tri_collection_player(games, index, TRI_WHITE),
                 .result = tri_collection_result(games, index),
                 .date = tri_collection_date(games, index)};
    tri_error error;
    if (tri_collection_board(games, index, &s.kind, &s.size, &error))
        draw_summary(&a->widgets, box, s);
    else
        label(&a->widgets, box, ALIGN_LEFT, (pen){FONT_SANS, 13, INK_TROUBLE}, error.message);
}

static void draw_file_games(app *a)
{
    char title[64];
    int count = tri_collection_count(a->dialogs.games);
    snprintf(title, sizeof title, "Choose one of %d games", count);
    draw_games(a, title, count, draw_file_row);
}

static void accept_file_game(app *a)
{
    tri_error error;
    tri_game *game = tri_collection_game(a->dialogs.games, a->dialogs.scroll.selected, &error);
    if (game)
        open_record(a, game, NULL);
    else
        set_text(&a->dialogs.problem, error.message);
}

void open_game_list(app *a, tri_collection *games)
{
    static const dialog list_dialog = {.draw = draw_file_games, .accept = accept_file_game};
    open_dialog(a, &list_dialog);
    a->dialogs.games = games;
    a->dialogs.scroll.selected = 0;
}

static void draw_recent_row(app *a, rect box, int index)
{
    const tri_recent *game = &a->dialogs.recent[index];
    time_t when = (time_t)game->time;
    const struct tm *local = localtime(&when);
    char date[32] = "";
    if (local)
        strftime(date, sizeof date, "%Y-%m-%d %H:%M", local);
    char names[2][sizeof game->players[0]];
    for (int side = 0; side < 2; side++)
        if (game->levels[side] != TRI_HUMAN && !*game->players[side])
            snprintf(names[side], sizeof names[side], "Computer, level %d", game->levels[side]);
        else
            snprintf(names[side], sizeof names[side], "%s", game->players[side]);
    draw_summary(&a->widgets, box,
                 (summary){game->kind, game->size, game->move_count, names[0], names[1],
                           game->result, date, *game->file ? game->file : "not saved as a file",
                           game->set_up});
}

static void draw_recent(app *a)
{
    draw_games(a, "Recent games", a->dialogs.recent_count, draw_recent_row);
}

static void accept_recent(app *a)
{
    tri_error error;
    tri_document session = {0};
    if (tri_store_reopen(a->store, a->dialogs.recent[a->dialogs.scroll.selected].id, &session,
                         &error))
        replace_game(a, session, (sitting){0});
    else
        set_text(&a->dialogs.problem, error.message);
}

void open_recent(app *a, int unused)
{
    static const dialog recent_dialog = {.draw = draw_recent, .accept = accept_recent};
    (void)unused;
    a->dialogs.recent_count = tri_store_recent(a->store, a->dialogs.recent);
    if (a->dialogs.recent_count == 0) {
        notify(a, "There are no earlier games yet");
        return;
    }
    open_dialog(a, &recent_dialog);
    a->dialogs.scroll.selected = 0;
}
