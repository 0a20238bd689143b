#include "presenter.h"

scene scene_of(const session *s, const tri_settings *settings)
{
    const adviser *adv = session_adviser(s);
    return (scene){.game = session_game(s),
                   .numbers = settings->move_numbers,
                   .coordinates = settings->coordinates,
                   .borders = *session_mode(s)->borders,
                   .far_side = settings->far_side,
                   .pointed = -1,
                   .hint = adv->hint,
                   .targets = session_mode(s)->targets,
                   .advice = adv->analysing ? adv->moves : NULL};
}

static void restart(const view *v, tween *progress, double seconds, double now)
{
    tween_set(progress, 0);
    tween_go(progress, 1, now, 0, view_duration(v, seconds));
}

static void show_position(view *v, const tri_game *game, position_change how, double now)
{
    if (how == POSITION_REPLACED || v->mesh.board != tri_game_board(game))
        view_set_board(v, tri_game_board(game), how != POSITION_REPLACED, now);
    v->tiled = tri_game_style(game) == TRI_STYLE_TILE;
    tween_set(&v->landing, 1);
    tween_set(&v->trace, 1);
    camera_end_tour(&v->camera, now);
}

static void direct_gaze(view *v, const change *c, double now)
{
    if (c->reset_globe)
        camera_reset(&v->camera, now, 0);
    if (c->face_point >= 0)
        camera_face(&v->camera, v->to[c->face_point].sphere, now, 0);
    if (c->view != KEEP_VIEW)
        view_set_mode(v, (tri_view)c->view, now);
    if (c->reveal_move >= 0)
        view_reveal_move(v, c->reveal_move, now);
    if (c->reveal_point >= 0)
        view_reveal_point(v, c->reveal_point, now);
}

static void show_win(view *v, const tri_game *game, double now)
{
    int loop[TRI_MAX_POINTS];
    int length = tri_position_loop(tri_game_position(game), loop, TRI_MAX_POINTS);
    if (length > 0) {
        restart(v, &v->trace, 2 * SHORT_MOTION, now);
        view_follow_loop(v, loop, length, now);
    }
}

void present_change(view *v, const mode *m, const change *c, double now)
{
    bool stepped = c->position == POSITION_MOVED || c->position == POSITION_REDONE;
    bool relinked = c->position == POSITION_RESTYLED && v->mesh.board != tri_game_board(m->game);
    int move = tri_node_move(tri_game_current(m->game));
    if (c->position)
        show_position(v, m->game, c->position, now);
    direct_gaze(v, c, now);
    if (stepped && (move >= 0 || move == TRI_SWAP))
        restart(v, &v->landing, SHORT_MOTION, now);
    if ((stepped || relinked) && !m->kind->paints)
        show_win(v, m->game, now);
}
