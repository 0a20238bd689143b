/* The coloured sides of a Hex board. To the rules they are stones on the equator, but nobody has
 * played them, so they are drawn as bands that belong to the board. */
#include "layers.h"

static bool is_corner(const rim *r, int point)
{
    for (int side = 0; side < r->side_count; side++)
        if (r->corners[side] == point)
            return true;
    return false;
}

static rgba side_ink(const canvas *p, int point)
{
    return ink_mix(stone_on_sheet(p, colour_of(p, point)), ground_ink(p), 0.16F);
}

static int point_of_side(const canvas *p, int side)
{
    const rim *r = &p->sheet->mesh->rim;
    int point = 0;
    while (point < 2 * p->board->equator_count - 1 &&
           (r->row[side][point] != 0 || is_corner(r, point)))
        point++;
    return point;
}

/* Out of the board, halfway between the two sides that meet in a corner. */
static vec2s corner_diagonal(const sheet *s, int corner)
{
    const rim *r = &s->mesh->rim;
    vec2s at = sheet_point(s, r->corners[corner]).at;
    vec2s before = sheet_point(s, r->corners[(corner + r->side_count - 1) % r->side_count]).at;
    vec2s after = sheet_point(s, r->corners[(corner + 1) % r->side_count]).at;
    return glms_vec2_normalize(glms_vec2_add(v2_direction(before, at), v2_direction(after, at)));
}

/* Each band reaches that many units in and out from the equator. They meet on the diagonals. */
static void paint_bands(const canvas *p, float in, float out)
{
    enum { STEPS = 6 };
    const sheet *s = p->sheet;
    const rim *r = &s->mesh->rim;
    for (int side = 0; side < r->side_count; side++) {
        vec2s ends[] = {sheet_point(s, r->corners[side]).at,
                        sheet_point(s, r->corners[side + 1]).at};
        vec2s normal = v2_left(v2_direction(ends[0], ends[1]));
        vec2s band[2 * STEPS + 4];
        for (int end = 0; end < 2; end++) {
            vec2s diagonal = corner_diagonal(s, side + end);
            band[end ? 2 * STEPS + 3 : 0] =
                v2_along(ends[end], diagonal, -in * s->unit / glms_vec2_dot(normal, diagonal));
            for (int i = 0; i <= STEPS; i++) {
                vec2s way = glms_vec2_lerp(diagonal, normal, (float)i / STEPS);
                band[end ? 2 * STEPS + 2 - i : 1 + i] =
                    v2_along(ends[end], glms_vec2_normalize(way), out * s->unit);
            }
        }
        draw_polygon(p->list, band, 2 * STEPS + 4, side_ink(p, point_of_side(p, side)));
    }
}

void paint_sides_under_tiles(const canvas *p)
{
    if (!p->has_twins && p->sheet->tiled && is_plain(p->sheet))
        paint_bands(p, 0.62F, 0.44F);
}

void paint_sides_over_lines(const canvas *p)
{
    const sheet *s = p->sheet;
    if (p->has_twins)
        return;
    if (is_plain(s) && !s->tiled) {
        paint_bands(p, 0.12F, 0.16F);
        return;
    }
    for (int point = 0; s->tiled && !is_plain(s) && point < 2 * p->board->equator_count; point++) {
        vec2s corners[MAX_OUTLINE];
        draw_polygon(p->list, corners, sheet_tile(s, point, corners), side_ink(p, point));
    }
    for (int edge = 0; edge < p->board->edge_count; edge++) {
        const int *ends = p->board->edges[edge].ends;
        /* A joint keeps a played tile apart from the side of its own colour. */
        if (s->tiled && is_side_point(p, ends[0]) != is_side_point(p, ends[1]))
            paint_parting(p, edge, 1, fmaxf(1.6F, 0.06F * sheet_room(s, 0)),
                          ink_darken(ground_ink(p), 0.34F));
        else if (!s->tiled && p->board->edges[edge].zone == TRI_EQUATOR)
            paint_edge(p, edge, -0.02F, 1.02F, 0.34F,
                       side_ink(p, ends[is_corner(&s->mesh->rim, ends[0])]));
    }
}
