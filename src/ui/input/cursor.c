#include "cursor.h"

#include "commands/view_commands.h"
#include "describe.h"
#include "game_rules.h"

void focus_board(widgets *w)
{
    w->focus = board_widget();
    w->focus_shown = true;
}

void cursor_lead_back(const cursor *cur, widgets *w)
{
    if (!cur->is_used || is_board(&w->focus))
        return;
    const widget *focused = widget_focused(w);
    if (!focused || (focused->refusal && !w->focus_shown)) {
        focus_board(w);
        w->is_unsettled = true;
    }
}

bool cursor_can_reach(const tri_game *game, int point)
{
    return point >= 0 && point < tri_board_point_count(tri_game_board(game)) &&
           tri_move_of(point) >= tri_game_first_free_move(game);
}

int sheet_showing(const stage *st, int point, vec2s near)
{
    int best = -1;
    float least = INFINITY;
    for (int i = 0; i < st->sheet_count; i++) {
        projected seen = sheet_point(&st->sheets[i], point);
        if (seen.facing > 0 && (!st->sheets[i].in_lens || lens_holds(st->lens, seen.at)) &&
            glms_vec2_distance(seen.at, near) < least) {
            least = glms_vec2_distance(seen.at, near);
            best = i;
        }
    }
    return best;
}

/* The stage as it will be once all has come to rest, with the lens open for that point. */
static void stage_at_rest(view *v, rect area, int point, double now, stage *st)
{
    view_settle(v, now);
    view_stage(v, area, now, st);
    view_aim_lens(v, st, v2(-1, -1), point, now);
    view_settle(v, now);
    view_stage(v, area, now, st);
}

/* Along the equator at one of its points, on the flat board. */
static vec2s equator_direction(const mesh *m, int point)
{
    int count = m->board->equator_count;
    int index = tri_move_of(point) + (point & 1) * count;
    return v2_direction(m->points[tri_board_rim_point(m->board, index + 2 * count - 1)].flat,
                        m->points[tri_board_rim_point(m->board, index + 1)].flat);
}

/* The angle of a link on the screen. One into the other hemisphere is folded out, as in the apron.
 */
static float link_angle(const view *v, const sheet *s, int point, int slot)
{
    const tri_board *board = v->mesh.board;
    spot from = v->mesh.points[point];
    spot to = mesh_along_edge(&v->mesh, board->ring_edge[slot], 0.5F);
    if (v->mode == TRI_VIEW_GLOBE) {
        vec3s seen = glms_mat3_mulv(camera_rotation(&v->camera, INFINITY, 1),
                                    glms_vec3_sub(to.sphere, from.sphere));
        return atan2f(-seen.y, seen.x);
    }
    vec2s way = glms_vec2_sub(to.flat, from.flat);
    tri_zone zone = board->edges[board->ring_edge[slot]].zone;
    if (tri_board_zone(board, point) == TRI_EQUATOR && zone != TRI_EQUATOR && zone != s->side) {
        vec2s outwards = v2_left(equator_direction(&v->mesh, point));
        way = v2_along(way, outwards, -2 * glms_vec2_dot(way, outwards));
    }
    way = v2_along(glms_vec2_scale(s->across, way.x), s->down, way.y);
    return atan2f(way.y, way.x);
}

/* An arrow takes the link that is nearest to its direction, and with Shift the next one clockwise.
 * It leans a little the other way, so that of two equal links the opposite arrow leads back. */
static int neighbour_by_key(const view *v, const sheet *s, int point, int code)
{
    const tri_board *board = v->mesh.board;
    int arrow = code & ~SHIFT;
    float quarters = arrow == KEY_RIGHT ? 0 : arrow == KEY_DOWN ? 1 : arrow == KEY_LEFT ? 2 : 3;
    float aim = quarters * GLM_PI_2f - 0.1F;
    int best = -1;
    for (int round = 0; round < (code & SHIFT ? 2 : 1); round++) {
        int passed = best;
        float least = INFINITY;
        for (int slot = board->ring_start[point]; slot < board->ring_start[point + 1]; slot++) {
            float turn = remainderf(link_angle(v, s, point, slot) - aim, 2 * GLM_PIf);
            float cost = round == 0 ? fabsf(turn) : turn < 0 ? turn + 2 * GLM_PIf : turn;
            if (slot != passed && cost < least) {
                least = cost;
                best = slot;
            }
        }
        /* A flat board ends, and there no link may lead that way. */
        if (tri_board_is_flat(board) && least > 1.3F)
            return point;
        aim = link_angle(v, s, point, best);
    }
    return board->ring[best];
}

/* Returns the change of view that it needs, or none. */
static request bring_into_sight(cursor *cur, view *v, rect area, double now)
{
    stage st;
    stage_at_rest(v, area, cur->point, now, &st);
    view_reveal_point(v, cur->point, now);
    int index = sheet_showing(&st, cur->point, cur->at);
    tri_zone zone = tri_board_zone(v->mesh.board, cur->point);
    if (index >= 0)
        cur->at = sheet_point(&st.sheets[index], cur->point).at;
    if (index >= 0 || v->mode == TRI_VIEW_GLOBE)
        return NO_REQUEST;
    return REQUEST(TO_VIEW, VIEW_SHOW, zone == TRI_SOUTH ? TRI_VIEW_SOUTH : TRI_VIEW_NORTH);
}

static int step(const cursor *cur, view *v, rect area, int code, double now)
{
    stage st;
    stage_at_rest(v, area, cur->point, now, &st);
    view_reveal_point(v, cur->point, now);
    int index = sheet_showing(&st, cur->point, cur->at);
    const sheet *s = &st.sheets[index < 0 ? 0 : index];
    int point = neighbour_by_key(v, s, cur->point, code);
    /* A post is stepped over. */
    int move = tri_move_of(point);
    return move >= v->mesh.board->equator_count && move < v->mesh.board->fixed_count
               ? neighbour_by_key(v, s, point, code & ~SHIFT)
               : point;
}

request cursor_command(cursor *cur, view *v, rect area, const tri_game *game, action act,
                       double now, change *c)
{
    if (act.kind == CURSOR_PLAY)
        return REQUEST(TO_SESSION, ACT_CHOOSE, cur->point);
    if (act.kind == CURSOR_STEP_HELD &&
        tri_board_zone(tri_game_board(game), cur->point) == TRI_EQUATOR)
        return NO_REQUEST;
    int point = act.kind == CURSOR_GO_TO ? act.value : step(cur, v, area, act.value, now);
    bool is_at_the_edge = act.kind != CURSOR_GO_TO && point == cur->point;
    if (cursor_can_reach(game, point) && !is_at_the_edge) {
        cur->point = point;
    } else if (point >= 0) {
        tri_buffer side = {0};
        describe_point(game, point, &side);
        change_say(c, "%s", tri_buffer_text(&side));
        tri_buffer_free(&side);
    }
    cur->asks = cur->is_used = true;
    return bring_into_sight(cur, v, area, now);
}

static int middle_point(const view *v, const tri_game *game)
{
    int best = tri_point_of(tri_game_first_free_move(game));
    for (int point = best; point < tri_board_point_count(tri_game_board(game)); point += 2)
        if (glms_vec2_norm(v->to[point].flat) < glms_vec2_norm(v->to[best].flat) - 0.01F)
            best = point;
    return best;
}

void cursor_follow(cursor *cur, const view *v, const tri_game *game, const change *c)
{
    bool is_lost = c->position == POSITION_REPLACED || !cursor_can_reach(game, cur->point);
    if (is_lost)
        cur->point = middle_point(v, game);
    cur->asks &= !c->position;
    tri_zone shown = view_kinds[v->mode]->side;
    tri_zone zone = tri_board_zone(tri_game_board(game), cur->point);
    if ((is_lost || c->view != KEEP_VIEW) && shown != TRI_EQUATOR && zone != TRI_EQUATOR &&
        zone != shown)
        cur->point = tri_antipode(cur->point);
}

/* Four corners, which no other mark has. */
void draw_cursor(draw_list *list, const stage *st, const cursor *cur, const theme *colours)
{
    int index = sheet_showing(st, cur->point, cur->at);
    if (index < 0)
        return;
    vec2s at = sheet_point(&st->sheets[index], cur->point).at;
    float reach = fmaxf(7, 0.46F * sheet_room(&st->sheets[index], cur->point));
    float width = glm_clamp(reach / 8, 2, 4);
    draw_clip(list, st->area);
    for (int i = 0; i < 8; i++) {
        vec2s way = v2(i & 1 ? reach : -reach, i & 2 ? reach : -reach);
        vec2s corner[] = {v2(at.x + 0.45F * way.x, at.y + way.y), glms_vec2_add(at, way),
                          v2(at.x + way.x, at.y + 0.45F * way.y)};
        draw_line(list, corner, 3, i < 4 ? width + 3 : width,
                  i < 4 ? colours->black : colours->white);
    }
    draw_unclip(list);
}
