#include "sheet.h"

/* Curves on the globe are drawn as straight pieces of about this angle. */
static const float piece_angle = 0.09F;

static vec2s turned(const sheet *s, vec2s flat)
{
    return v2_along(glms_vec2_scale(s->across, flat.x), s->down, flat.y);
}

void sheet_turn(sheet *s, float angle)
{
    s->across = v2_polar(v2(0, 0), angle, 1);
    s->down = v2(-s->across.y, s->across.x);
}

sheet sheet_fold_out(const sheet *s, hinge line, float amount)
{
    vec2s from = s->mesh->points[line.from].flat;
    vec2s normal = line.from == line.to
                       ? glms_vec2_normalize(from)
                       : v2_left(v2_direction(from, s->mesh->points[line.to].flat));
    vec2s push = glms_vec2_scale(turned(s, normal), 1 + amount);
    sheet other = *s;
    other.side = (tri_zone)(s->side ^ 1);
    other.south = 1 - s->south;
    other.inward = 0;
    other.folded = 1 - amount;
    other.centre = v2_along(s->centre, push, glms_vec2_dot(from, normal) * s->unit);
    other.across = v2_along(s->across, push, -normal.x);
    other.down = v2_along(s->down, push, -normal.y);
    return other;
}

/* A round board's apron lies as far outside the equator as it would lie inside. */
static vec2s spread_out(const sheet *s, spot place)
{
    bool south_is_outside = (s->side == TRI_SOUTH) == (s->role == SHEET_FLAP);
    if (s->spread == 0 || (south_is_outside ? -place.sphere.z : place.sphere.z) < 1e-4F)
        return place.flat;
    float equator = s->mesh->extent.x;
    float radius = equator + (equator - glms_vec2_norm(place.flat)) * s->spread;
    return glms_vec2_scale(glms_vec2_normalize(place.flat), radius);
}

projected sheet_project(const sheet *s, spot place)
{
    if (s->wrap == 0)
        return (projected){v2_along(s->centre, turned(s, spread_out(s, place)), s->unit), 1};
    vec3s position = glms_vec3_scale(place.sphere, s->radius);
    vec3s normal = place.sphere;
    if (s->wrap < 1) {
        /* The two flat hemispheres are a pillow, sewn at the equator, that is being blown up. */
        vec2s lying = turned(s, place.flat);
        vec3s flat = {{lying.x * s->unit, -lying.y * s->unit, 0}};
        vec3s up = {{0, 0, place.sphere.z < -1e-4F ? -1 : 1}};
        position = glms_vec3_lerp(flat, position, s->wrap);
        normal = glms_vec3_normalize(glms_vec3_lerp(up, normal, s->wrap));
    }
    position = glms_mat3_mulv(s->rotation, position);
    float facing = glms_mat3_mulv(s->rotation, normal).z;
    return (projected){v2(s->centre.x + position.x, s->centre.y - position.y),
                       s->far_side ? -facing : facing};
}

static bool holds(const sheet *s, tri_zone zone)
{
    return s->side == TRI_EQUATOR || zone == TRI_EQUATOR || zone == s->side;
}

point_state sheet_presence(const sheet *s, int point)
{
    if (!holds(s, tri_board_zone(s->mesh->board, point)))
        return POINT_ABSENT;
    return s->presence ? (point_state)s->presence[point] : POINT_OWNED;
}

static float slide(const sheet *s, int point)
{
    return tri_board_zone(s->mesh->board, point) == TRI_EQUATOR ? 1 : 1 - s->inward;
}

projected sheet_point(const sheet *s, int point)
{
    spot place = s->mesh->points[point];
    place.flat = glms_vec2_scale(place.flat, slide(s, point));
    projected seen = sheet_project(s, place);
    if (sheet_presence(s, point) != POINT_OWNED)
        seen.facing = -1;
    return seen;
}

float sheet_room(const sheet *s, int point)
{
    float flat =
        s->unit * s->mesh->flat_room[point] * (0.4F + 0.6F * slide(s, point)) * (1 - s->folded);
    return glm_lerp(flat, s->radius * s->mesh->room[point], s->wrap);
}

/* Projects a closed shape. What is round the back of the globe is pressed onto its rim. */
static int project_shape(const sheet *s, const spot *places, int count, vec2s *out)
{
    int visible = 0;
    for (int i = 0; i < count; i++) {
        projected seen = sheet_project(s, places[i]);
        visible += seen.facing > 0;
        bool behind = seen.facing <= 0 && s->wrap == 1;
        out[i] =
            behind ? v2_along(s->centre, v2_direction(s->centre, seen.at), s->radius) : seen.at;
    }
    return visible > (s->wrap == 1 ? 0 : count / 2) ? count : 0;
}

int sheet_circle(const sheet *s, int point, float radius, vec2s *out)
{
    projected middle = sheet_point(s, point);
    float angle = radius / s->radius;
    if (middle.facing < (s->wrap == 1 ? -angle : 0))
        return 0;
    int count = (int)glm_clamp(2 * roundf(3 * sqrtf(radius)), 10, MAX_OUTLINE);
    if (s->wrap < 1) {
        for (int i = 0; i < count; i++)
            out[i] = v2_polar(middle.at, 2 * (float)TRI_PI * (float)i / (float)count, radius);
        return count;
    }
    vec3s centre = s->mesh->points[point].sphere;
    vec3s east;
    vec3s north;
    sphere_axes(centre, &east, &north);
    spot places[MAX_OUTLINE];
    for (int i = 0; i < count; i++) {
        vec2s offset = v2_polar(v2(0, 0), 2 * (float)TRI_PI * (float)i / (float)count, angle);
        vec3s place = glms_vec3_muladds(east, offset.x, glms_vec3_muladds(north, offset.y, centre));
        places[i] = (spot){.sphere = glms_vec3_normalize(place)};
    }
    return project_shape(s, places, count, out);
}

static int pieces(const sheet *s, spot from, spot to, int most)
{
    if (s->wrap == 0)
        return 1;
    return (int)glm_clamp(ceilf(glms_vec3_distance(from.sphere, to.sphere) / piece_angle), 1,
                          (float)most);
}

int sheet_tile(const sheet *s, int point, vec2s *out)
{
    if (sheet_presence(s, point) != POINT_OWNED ||
        sheet_point(s, point).facing < (s->wrap == 1 ? -3 * s->mesh->room[point] : 0))
        return 0;
    spot corners[MAX_OUTLINE / 2];
    spot places[MAX_OUTLINE];
    /* Until it has some depth, an equator tile's two halves would lie on top of each other. */
    tri_zone side = s->wrap > 0 && s->wrap < 0.6F ? TRI_NORTH
                    : s->spread > 0.5F            ? TRI_EQUATOR
                                                  : s->side;
    int sides = mesh_tile(s->mesh, point, side, corners);
    int count = 0;
    for (int corner = 0; corner < sides; corner++) {
        spot next = corners[(corner + 1) % sides];
        int steps = pieces(s, corners[corner], next, MAX_OUTLINE / sides);
        for (int i = 0; i < steps; i++, count++) {
            places[count] = spot_between(corners[corner], next, (float)i / (float)steps);
            places[count].flat = glms_vec2_scale(places[count].flat, slide(s, point));
        }
    }
    return project_shape(s, places, count, out);
}

/* Projects an open curve and cuts it where it goes round the globe's rim. */
static int project_curve(const sheet *s, const spot *places, int count, vec2s *out)
{
    int kept = 0;
    projected last = {0};
    for (int i = 0; i < count; i++) {
        projected seen = sheet_project(s, places[i]);
        if (i > 0 && (seen.facing > 0) != (last.facing > 0)) {
            float t = last.facing / (last.facing - seen.facing);
            out[kept++] = sheet_project(s, spot_between(places[i - 1], places[i], t)).at;
            if (seen.facing <= 0)
                break;
        }
        if (seen.facing > 0)
            out[kept++] = seen.at;
        last = seen;
    }
    return kept;
}

/* An edge that leaves the sheet ends in the plate's margin. The lens has none to end in. */
static int flat_edge(const sheet *s, const int *ends, float from, float to, vec2s *out)
{
    bool lacks_first = sheet_presence(s, ends[0]) == POINT_ABSENT;
    bool lacks_last = sheet_presence(s, ends[1]) == POINT_ABSENT;
    if (s->in_lens ? lacks_first || lacks_last : lacks_first && lacks_last)
        return 0;
    vec2s a = sheet_point(s, ends[0]).at;
    vec2s b = sheet_point(s, ends[1]).at;
    if (lacks_first || lacks_last) {
        float stub = fminf(0.47F, sheet_margin(s) / fmaxf(1, glms_vec2_distance(a, b)));
        from = lacks_first ? fmaxf(from, 1 - stub) : from;
        to = lacks_last ? fminf(to, stub) : to;
    }
    out[0] = glms_vec2_lerp(a, b, from);
    out[1] = glms_vec2_lerp(a, b, to);
    return from < to ? 2 : 0;
}

int sheet_edge(const sheet *s, int edge, float from, float to, vec2s *out)
{
    const mesh *m = s->mesh;
    const int *ends = m->board->edges[edge].ends;
    tri_zone zone = m->board->edges[edge].zone;
    if (!holds(s, zone) || (zone == TRI_EQUATOR && s->role == SHEET_FLAP))
        return 0;
    if (s->wrap == 0)
        return flat_edge(s, ends, from, to, out);
    spot places[MAX_OUTLINE / 2];
    bool bowed = is_ear(m->board, m->board->edges[edge].triangles[0]) ||
                 is_ear(m->board, m->board->edges[edge].triangles[1]);
    int steps = bowed ? 12 : pieces(s, m->points[ends[0]], m->points[ends[1]], 16);
    for (int i = 0; i <= steps; i++)
        places[i] = mesh_along_edge(m, edge, glm_lerp(from, to, (float)i / (float)steps));
    return project_curve(s, places, steps + 1, out);
}

int sheet_arc(const sheet *s, spot from, spot to, vec2s *out)
{
    spot places[MAX_OUTLINE / 2];
    int steps = pieces(s, from, to, 16);
    for (int i = 0; i <= steps; i++)
        places[i] = spot_between(from, to, (float)i / (float)steps);
    return project_curve(s, places, steps + 1, out);
}
