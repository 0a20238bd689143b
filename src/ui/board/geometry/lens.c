#include "lens.h"

float lens_radius(const mesh *m, int point)
{
    if (m->board->round)
        return most_apron_rows(m) > 1 ? 2.1F * m->flat_room[point] : 1.9F;
    bool square = !m->rim.blunt[m->rim.corners[0]] && !m->rim.blunt[m->rim.corners[1]];
    return (square ? 2.48F : 2.24F) * (most_apron_rows(m) == 1 ? 0.8F : 1);
}

/* By the edge of the area it is smaller, and then slides in under the board, so that it stays
 * round. Where a zoomed board runs out of the area, it does so too. */
static lens_place place_about(vec2s middle, float whole, float unit, rect area)
{
    rect inner = rect_inset(area, LENS_CLEARANCE, LENS_CLEARANCE);
    vec2s off = glms_vec2_sub(middle, rect_centre(inner));
    vec2s room = v2(inner.w / 2 - fabsf(off.x), inner.h / 2 - fabsf(off.y));
    lens_place l = {middle, glm_clamp(fminf(room.x, room.y), 0.8F * whole, whole)};
    for (int axis = 0; axis < 2; axis++)
        l.centre.raw[axis] -=
            copysignf(fmaxf(0, l.radius - fmaxf(room.raw[axis], 0.5F * unit)), off.raw[axis]);
    return l;
}

static bool crosses_side(const sheet *s, int side, lens_place l)
{
    const rim *r = &s->mesh->rim;
    if (s->mesh->board->round)
        return true;
    vec2s from = sheet_point(s, r->corners[side]).at;
    vec2s to = sheet_point(s, r->corners[side + 1]).at;
    vec2s way = v2_direction(from, to);
    float along = glm_clamp(glms_vec2_dot(glms_vec2_sub(l.centre, from), way), 0,
                            glms_vec2_distance(from, to));
    return glms_vec2_distance(v2_along(from, way, along), l.centre) < l.radius;
}

/* A point just beyond the rim is only borrowed, so that lines still run towards it. The pole of a
 * round board has no one place outside it. */
static void keep_near(sheet *flap, int side, unsigned char *presence, lens_place l)
{
    const mesh *m = flap->mesh;
    for (int point = 0; point < tri_board_point_count(m->board); point++) {
        spot place = m->points[point];
        float beyond = glms_vec2_distance(sheet_project(flap, place).at, l.centre) - l.radius;
        float room = m->flat_room[point] * flap->unit;
        if (m->rim.row[side][point] == 0)
            presence[point] = POINT_BORROWED;
        else if (tri_board_zone(m->board, point) != flap->side ||
                 (m->board->round && glms_vec2_norm(place.flat) < 0.01F))
            presence[point] = POINT_ABSENT;
        else
            presence[point] = beyond < (flap->tiled ? 0.9F : 0.45F) * room ? POINT_OWNED
                              : beyond < 2.5F * room                       ? POINT_BORROWED
                                                                           : POINT_ABSENT;
    }
    flap->presence = presence;
    flap->in_lens = true;
}

int lens_attach(lens *l, const apron *a, rect area, double now, sheet *sheets, lens_place *out)
{
    float open = tween_value(&l->open, now);
    if (open == 0 && l->open.to == 0)
        return 0;
    const sheet alone = sheets[0];
    spot middle = {.flat = v2(tween_value(&l->x, now), tween_value(&l->y, now))};
    lens_place whole =
        place_about(sheet_project(&alone, middle).at,
                    lens_radius(alone.mesh, l->point) * alone.unit, alone.unit, area);
    /* In a flip it shuts as its flaps fold in. */
    *out = (lens_place){whole.centre, open * (1 - alone.inward) * whole.radius,
                        l->open.to * whole.radius};
    int sides = apron_attach(a, 1, fmaxf(0.02F, 1 - alone.inward), sheets);
    sheets[0] = alone;
    int count = 0;
    for (int side = 0; side < sides; side++)
        if (crosses_side(&alone, side, whole)) {
            count++;
            sheets[count] = sheets[1 + side];
            keep_near(&sheets[count], side, l->presence[side], whole);
        }
    return count;
}

bool lens_moving(const lens *l, double now)
{
    return tween_running(&l->open, now) || tween_running(&l->x, now) || tween_running(&l->y, now) ||
           now < l->shown_until;
}
