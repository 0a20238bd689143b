/* What follows every change to the game: motion, the autosave, the move list and the computer. */
#include "app_state.h"

static void restart(const app *a, tween *progress, double seconds)
{
    tween_set(progress, 0);
    tween_go(progress, 1, a->now, 0, view_duration(&a->view, seconds));
}

static void show_win(app *a, const tri_game *game)
{
    int loop[TRI_MAX_POINTS];
    int length = tri_position_loop(tri_game_position(game), loop, TRI_MAX_POINTS);
    if (length > 0 && !a->explore.game) {
        restart(a, &a->view.trace, 2 * SHORT_MOTION);
        view_follow_loop(&a->view, loop, length, a->now);
    }
}

static void update_view(app *a, const tri_game *game, change kind)
{
    view *v = &a->view;
    bool new_board = kind == CHANGE_GAME || v->mesh.board != tri_game_board(game);
    if (new_board)
        view_set_board(v, tri_game_board(game), kind != CHANGE_GAME, a->now);
    v->tiled = tri_game_style(game) == TRI_STYLE_TILE;
    tween_set(&v->landing, 1);
    tween_set(&v->trace, 1);
    camera_end_tour(&v->camera, a->now);
    int move = tri_node_move(tri_game_current(game));
    bool stepped = kind == CHANGE_MOVE || kind == CHANGE_REDO;
    if (stepped && (move >= 0 || move == TRI_SWAP))
        restart(a, &v->landing, SHORT_MOTION);
    if (stepped || (kind == CHANGE_STYLE && new_board))
        show_win(a, game);
}

/* The computer waits while the player looks back over the game. Two of them wait too when their
 * game comes back on the board, since they would play it out unasked. */
static bool computer_waits(const app *a, const tri_game *game, change kind)
{
    return (kind != CHANGE_MOVE && tri_node_first_child(tri_game_current(game))) ||
           (kind == CHANGE_GAME && has_two_computers(a) && tri_game_last_move(game) >= 0);
}

void game_changed(app *a, change kind)
{
    const tri_game *game = shown_game(a);
    update_view(a, game, kind);
    if (kind == CHANGE_GAME) {
        a->typed[0] = '\0';
        a->gesture.on_board = false;
    }
    a->game_unsaved |= shows_own_game(a);
    a->explore.unsaved |= a->explore.game && kind != CHANGE_GAME;
    a->frame_is_stale = true;
    move_list_follow(&a->move_list, a->session.game);
    if (kind != CHANGE_STYLE)
        a->computer.paused = computer_waits(a, game, kind);
    computer_rethink(a);
}
