#include "batch_export.h"

#include "files.h"
#include "game_rules.h"
#include "import.h"
#include "memory_or_exit.h"
#include "picture.h"
#include "presenter.h"

#include <stdlib.h>
#include <string.h>

static tri_game *load_first_game(const char *source, tri_error *remark, tri_error *error)
{
    tri_import_report report = {""};
    bool is_text = tri_path_type_of(source) == TRI_PATH_MISSING && tri_is_link_or_list(source);
    tri_collection *games = is_text
                                ? tri_import(source, strlen(source), (tri_import_options){0}, error)
                                : tri_import_file(source, (tri_import_options){0}, error);
    tri_game *game = games ? tri_import_game(games, 0, &report, error) : NULL;
    tri_set_error(remark, "%s", report.notice);
    tri_collection_free(games);
    return game;
}

static bool set_style(tri_game *game, const tri_game_options *options, tri_error *error)
{
    if (options->style_given)
        return tri_game_set_style(game, options->style, error);
    return tri_game_style(game) != TRI_STYLE_HEX ||
           tri_game_set_style(game, tri_game_rules(game)->style, error);
}

static view *view_of(const tri_game *game, const look_options *look)
{
    tri_way way;
    tri_find_way(tri_game_position(game), tri_game_turn(game), &way);
    view *v = must_have(calloc(1, sizeof *v));
    view_start(v, look->view == NOT_GIVEN ? TRI_VIEW_NORTH : (tri_view)look->view, false);
    view_set_board(v, tri_game_board(game), false, 0);
    give_path(v, game, &way, 0);
    view_set_apron(v, look->apron == TRI_APRON_ON ? TRI_APRON_ON : TRI_APRON_OFF, 0);
    v->tiled = is_tiled(game);
    return v;
}

bool export_record(const host *h, const launch *start, const export_options *options,
                   tri_error *remark, tri_error *error)
{
    tri_game *game = load_first_game(start->play.file, remark, error);
    bool saved = game && set_style(game, &start->play.game, error);
    if (saved && tri_board_stays_flat(tri_game_board(game)) && start->look.view != NOT_GIVEN &&
        start->look.view != TRI_VIEW_NORTH)
        saved = TRI_FAIL(error, "--view: %s", _("This board is only shown flat"));
    if (saved) {
        marking *marks = must_have(malloc(sizeof *marks));
        marking_follow(marks, game);
        tri_ground ground = options->ground != NOT_GIVEN          ? (tri_ground)options->ground
                            : start->look.theme == TRI_THEME_DARK ? TRI_GROUND_DARK
                                                                  : TRI_GROUND_LIGHT;
        scene sc = {.game = game,
                    .pointed = -1,
                    .hint = TRI_NO_MOVE,
                    .marks = marks->marks,
                    .mark_count = marks->count};
        picture p = {h, view_of(game, &start->look), sc, ground, options->answer, options->caption};
        saved = save_picture(&p, options->path, error);
        free(p.view);
        free(marks);
    }
    tri_game_free(game);
    return saved;
}
