/* Choosing one game from a file of many. The dialog takes over the request's games. */
#include "game_list.h"
#include "games/opener.h"

typedef struct chooser {
    dialog dialog;
    tri_collection *games;
    int problem_count;
} chooser;

static void open_collection(dialog *d, const model *m, request r, change *c)
{
    (void)m, (void)c;
    ((chooser *)d)->games = r.action.games;
    d->scroll.selected = 0;
    problem_list problems = find_problems(r.action.games);
    ((chooser *)d)->problem_count = problems.count;
    problem_list_free(&problems);
}

static void add_row(widgets *w, const tri_collection *games, int index)
{
    add_text(w, small_text(w), tree_text(w, "%d", index + 1))->least.x = 28;
    game_summary s = {.moves = tri_collection_move_count(games, index),
                      .black = tri_collection_player(games, index, TRI_BLACK),
                      .white = tri_collection_player(games, index, TRI_WHITE),
                      .result = tri_collection_result(games, index),
                      .date = tri_collection_date(games, index)};
    tri_error error;
    if (tri_collection_board(games, index, &s.kind, &s.size, &error))
        add_summary(w, s);
    else
        add_text(w, trouble_text(w), error.message);
}

static void build(dialog *d, widgets *w, const model *m)
{
    (void)m;
    const tri_collection *games = ((chooser *)d)->games;
    int count = tri_collection_count(games);
    open_dialog(d, w, 660,
                tree_text(w, P_("Choose one of %d game", "Choose one of %d games", count), count));
    list_rows rows = open_dialog_list(d, w, count, count < 8 ? count : 8, summary_height(w));
    while (next_row(w, &rows))
        add_row(w, games, rows.index);
    open_footer(d, w);
    int problems = ((chooser *)d)->problem_count;
    if (problems > 0)
        add_dialog_button(
            w,
            control(DIALOG_CONTROL, 0,
                    tree_text(w, P_("Solve %d problem", "Solve %d problems", problems), problems)));
    close_dialog(w, _("Open"));
}

static request respond(dialog *d, const model *m, action act)
{
    (void)m;
    set_text(&d->problem, "");
    action chosen = {ACT_OPEN_ONE, d->scroll.selected, .games = ((chooser *)d)->games};
    chosen.value = act.kind == DIALOG_CONTROL ? ALL_PROBLEMS : chosen.value;
    return act.kind == DIALOG_ACCEPT || act.kind == DIALOG_CONTROL ? dialog_result(chosen)
                                                                   : NO_REQUEST;
}

static void close_collection(dialog *d)
{
    tri_collection_free(((chooser *)d)->games);
}

const dialog_kind collection_dialog = {sizeof(chooser), open_collection,           build,
                                       respond,         .close = close_collection, .accepts = true};
