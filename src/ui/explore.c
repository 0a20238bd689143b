#include "app_state.h"

#include "memory_or_exit.h"
#include "position_internal.h"
#include "set_up.h"

#include <stdlib.h>
#include <string.h>

static char *painting_path(const app *a)
{
    return must_have(tri_path_join(a->folder, "painting.trisgf"));
}

static bool shows_fill(const exploration *e)
{
    return tri_game_current(e->game) == e->fill;
}

void toggle_explore(app *a, int unused)
{
    if (a->explore.game) {
        explore_leave(a, unused);
        return;
    }
    lesson_leave(a, 0);
    const tri_game *game = a->session.game;
    a->explore = (exploration){
        .brush = TRI_BLACK, .borders = a->settings.borders, .random = a->explore.random};
    a->explore.game =
        game_from_stones(game, tri_game_style(game), stones_of(game), tri_game_turn(game));
    char *path = painting_path(a);
    a->explore.earlier = tri_sgf_load(path, NULL);
    free(path);
    game_changed(a, CHANGE_GAME);
}

bool is_exploring(const app *a, int unused)
{
    (void)unused;
    return a->explore.game != NULL;
}

bool explore_save(app *a, tri_error *error)
{
    if (!a->explore.unsaved)
        return true;
    a->explore.unsaved = false;
    char *path = painting_path(a);
    /* A filling can be made again; the strokes under it cannot. */
    const exploration *e = &a->explore;
    tri_game *position = shows_fill(e) ? game_from_stones(e->game, tri_game_style(e->game),
                                                          e->tallied, tri_game_turn(e->game))
                                       : explore_position(e);
    bool saved = tri_sgf_save(position, path, error);
    tri_game_free(position);
    free(path);
    return saved;
}

void explore_recall(app *a, int unused)
{
    (void)unused;
    exploration *e = &a->explore;
    *e = (exploration){.game = e->earlier,
                       .earlier = e->game,
                       .brush = e->brush,
                       .borders = e->borders,
                       .random = e->random,
                       .unsaved = true};
    game_changed(a, CHANGE_GAME);
}

tri_game *explore_position(const exploration *e)
{
    return game_from_stones(e->game, tri_game_style(e->game), stones_of(e->game),
                            tri_game_turn(e->game));
}

void explore_leave(app *a, int unused)
{
    (void)unused;
    if (!a->explore.game)
        return;
    tri_error error;
    if (!explore_save(a, &error))
        notify_trouble(a, error.message);
    tri_game_free(a->explore.earlier);
    a->explore.earlier = NULL;
    tri_game_free(a->explore.game);
    a->explore.game = NULL;
    game_changed(a, CHANGE_GAME);
}

static int first_free_move(const tri_game *game)
{
    return tri_game_kind(game) == TRI_KIND_HEX ? tri_game_board(game)->equator_count : 0;
}

static void paint(app *a, const uint8_t *colours)
{
    set_up_stones(a->explore.game, colours, tri_game_turn(a->explore.game));
    game_changed(a, CHANGE_JUMP);
}

void explore_paint(app *a, int point)
{
    const exploration *e = &a->explore;
    uint8_t colours[TRI_MAX_MOVES];
    memcpy(colours, stones_of(e->game), sizeof colours);
    if (point < 0 || colours[tri_move_of(point)] == e->brush)
        return;
    colours[tri_move_of(point)] = (uint8_t)e->brush;
    if (tri_move_of(point) < first_free_move(e->game))
        notify(a, "In Hex the equator keeps its colours");
    else
        paint(a, colours);
}

void explore_clear(app *a, int unused)
{
    (void)unused;
    uint8_t colours[TRI_MAX_MOVES] = {0};
    memcpy(colours, stones_of(a->explore.game), (size_t)first_free_move(a->explore.game));
    paint(a, colours);
}

bool explore_has_tally(const exploration *e)
{
    const tri_board *board = tri_game_board(e->game);
    return board == e->tallied_board && (shows_fill(e) || memcmp(e->tallied, stones_of(e->game),
                                                                 (size_t)board->move_count) == 0);
}

void explore_fill(app *a, int times)
{
    exploration *e = &a->explore;
    const tri_board *board = tri_game_board(e->game);
    if (!explore_has_tally(e)) {
        e->tallied_board = board;
        memcpy(e->tallied, stones_of(e->game), sizeof e->tallied);
        memset(e->tally, 0, sizeof e->tally);
    }
    /* A filling takes the place of the last, so that one undo goes back to the painting. */
    if (shows_fill(e))
        tri_game_delete(e->game, tri_game_current(e->game));
    uint8_t colours[TRI_MAX_MOVES] = {0};
    for (int i = 0; i < times; i++) {
        for (int move = 0; move < board->move_count; move++)
            colours[move] = e->tallied[move]
                                ? e->tallied[move]
                                : (uint8_t)(TRI_BLACK + tri_random_below(&e->random, 2));
        tri_position full;
        tri_position_load(&full, board, colours);
        e->tally[full.winner]++;
    }
    paint(a, colours);
    e->fill = tri_game_current(e->game);
}

const char *explore_play_refusal(const exploration *e)
{
    if (tri_game_winner(e->game) == TRI_EMPTY)
        return NULL;
    return shows_fill(e) ? "A full board is already won. Undo takes the random filling away"
                         : "This position is already won";
}

void explore_play_on(app *a, int turn)
{
    const tri_game *painted = a->explore.game;
    tri_document session = {.game = game_from_stones(painted, tri_game_style(painted),
                                                     stones_of(painted), (tri_colour)turn),
                            .levels = {a->session.levels[0], a->session.levels[1]}};
    bool kept = !tri_game_is_untouched(a->session.game);
    replace_game(a, session, (sitting){0});
    if (a->session.game == session.game)
        notify(a, "A new game starts here%s", kept ? ". The one before is under Recent games" : "");
}
