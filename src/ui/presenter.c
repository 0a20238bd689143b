#include "presenter.h"

#include "modes/theorem/proof.h"

static player_marks all_marks(const outlook *o)
{
    return (player_marks){&o->way, o->wins, o->win_count, o->bridges, o->bridge_count};
}

static coach_point coach_point_of(const model *m)
{
    return is_coached(m) && !is_analysed(m)
               ? choose_coach_point(session_outlooks(m->session), session_game(m->session))
               : (coach_point){0};
}

static player_marks marks_of(const model *m, int side)
{
    const outlook *o = &session_outlooks(m->session)[side];
    bool pinned = m->display->pinned_ways[side] && m->settings->needs &&
                  !tri_game_is_over(session_game(m->session));
    coach_point point = coach_point_of(m);
    if (point.whose != (side ? TRI_WHITE : TRI_BLACK))
        point = (coach_point){0};
    return (player_marks){pinned ? &o->way : point.way, o->wins, point.win_count, o->bridges,
                          point.bridge_count};
}

void single_out_way(scene *sc, const session *s, tri_colour colour)
{
    (colour == TRI_BLACK ? &sc->black : &sc->white)->way =
        &session_outlooks(s)[colour == TRI_WHITE].way;
    *(colour == TRI_BLACK ? &sc->white : &sc->black) = (player_marks){0};
    sc->region = NULL;
}

static void show_line_alone(scene *sc, const sequence *line)
{
    if (!line || !sc->advice || line->length == 0)
        return;
    sc->sequence = line;
    sc->advice = NULL;
    sc->targets = sc->region = NULL;
    sc->black = sc->white = (player_marks){0};
    sc->hint = TRI_NO_MOVE;
    sc->pointed = -1;
}

void single_out_line(scene *sc, const session *s, int point)
{
    show_line_alone(sc, point >= 0 ? adviser_line(session_adviser(s), tri_move_of(point)) : NULL);
}

void single_out_candidate(scene *sc, const session *s, int move)
{
    show_line_alone(sc, move >= 0 ? &session_adviser(s)->lines[move] : NULL);
}

/* A diagram stands alone, so that the coach's marks are not taken for its own. */
static void add_diagram(scene *sc, const diagram *d)
{
    sc->hint = d->has_move ? d->move : sc->hint;
    sc->region = d->targets;
    sc->black = all_marks(&d->sides[0]);
    sc->white = all_marks(&d->sides[1]);
    sc->sequence = &d->sequence;
}

scene scene_of(const model *m)
{
    static const theme *const themes[] = {&dark_theme, &light_theme, &contrast_theme};
    const session *s = m->session;
    const tri_settings *settings = m->settings;
    const adviser *adv = session_adviser(s);
    scene sc = {.game = session_game(s),
                .theme = themes[settings->theme],
                .black = marks_of(m, 0),
                .white = marks_of(m, 1),
                .numbers = settings->move_numbers,
                .coordinates = settings->coordinates,
                .borders = *session_mode(s)->borders,
                .far_side = settings->far_side,
                .marks = session_marking(s)->marks,
                .mark_count = session_marking(s)->count,
                .teaches = teaches_the_sphere(session_mode(s)),
                .branches = true,
                .pointed = -1,
                .hint = session_marking(s)->arrow_from,
                .targets = session_mode(s)->targets,
                .region = coach_point_of(m).region,
                .advice = is_analysed(m) ? adv->marks : NULL};
    sc.fairness = session_fairness(s);
    sc.proof = session_mode(s)->proof;
    sc.hide_answer = sc.proof && !proof_shows_loop(sc.proof);
    if (session_diagram(s))
        add_diagram(&sc, session_diagram(s));
    return sc;
}

static void restart(const view *v, tween *progress, double seconds, double now)
{
    tween_set(progress, 0);
    tween_go(progress, 1, now, 0, view_duration(v, seconds));
}

bool is_tiled(const tri_game *game)
{
    return tri_game_style(game) == TRI_STYLE_TILE && !tri_game_rules(game)->has_one_look;
}

/* A win unfolds as the loop that the other views show, and an open game as the mover's way. */
void give_path(view *v, const tri_game *game, const tri_way *way, double now)
{
    const tri_position *position = tri_game_position(game);
    int loop[TRI_MAX_POINTS];
    int length = tri_position_loop(position, loop, TRI_MAX_POINTS);
    if (length > 0)
        view_set_path(v, tri_position_winner(position), loop, length / 2 + 1, now);
    else
        view_set_path(v, tri_game_turn(game), way->points, way->length, now);
}

static void show_position(view *v, const session *s, position_change how, double now)
{
    const tri_game *game = session_game(s);
    if (how == POSITION_REPLACED || v->mesh.board != tri_game_board(game))
        view_set_board(v, tri_game_board(game), how != POSITION_REPLACED, now);
    v->stays_level = session_mode(s)->kind->directs && !session_mode(s)->may_turn;
    if (v->stays_level && how == POSITION_REPLACED)
        tween_set(&v->framing.steps, 0);
    give_path(v, game, &session_outlooks(s)[tri_game_turn(game) == TRI_WHITE].way, now);
    v->tiled = is_tiled(game);
    v->lens.shown_until = 0;
    v->lens.held = session_mode(s)->lens ? *session_mode(s)->lens : -1;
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
    if (tri_position_winner(tri_game_position(game)) != TRI_EMPTY) {
        restart(v, &v->trace, 2 * SHORT_MOTION, now);
        view_follow_loop(v, loop, length, now);
    }
}

void present_change(view *v, const session *s, const change *c, double now)
{
    const mode *m = session_mode(s);
    bool stepped = c->position == POSITION_MOVED || c->position == POSITION_REDONE;
    bool relinked = c->position == POSITION_RESTYLED && v->mesh.board != tri_game_board(m->game);
    int move = tri_node_move(tri_game_current(m->game));
    if (c->position)
        show_position(v, s, c->position, now);
    direct_gaze(v, c, now);
    if (stepped && (move >= 0 || move == TRI_SWAP))
        restart(v, &v->landing, (move == TRI_SWAP ? 4 : 1) * SHORT_MOTION, now);
    if (stepped && move >= 0 && !m->kind->paints)
        view_show_crossing(v, tri_game_position(m->game), move, now);
    if (m->proof && c->position && proof_slide(m->proof).kind != SLIDE_CUT_OFF)
        restart(v, &v->trace, 4 * SHORT_MOTION, now);
    else if ((stepped || relinked) && !m->kind->paints)
        show_win(v, m->game, now);
}

void sound_move(const host *h, const tri_game *game)
{
    if (h->play_sound && tri_node_move(tri_game_current(game)) != TRI_RESIGN)
        h->play_sound(h->context, SOUND_STONE);
    if (h->play_sound && tri_game_is_over(game))
        h->play_sound(h->context, SOUND_WIN);
}
