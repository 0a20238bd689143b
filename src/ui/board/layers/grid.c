/* The empty board: its lines or tiles, and the marks that help to find a place on it. */
#include "layers.h"

/* A little pentagon, with a corner towards each neighbour. */
static void paint_landmark(const canvas *p, int point)
{
    const spot *points = p->sheet->mesh->points;
    const int *ring;
    int count = tri_board_neighbours(p->board, point, &ring);
    vec2s corners[MAX_OUTLINE];
    for (int i = 0; i < count; i++)
        corners[i] =
            sheet_project(p->sheet, spot_between(points[point], points[ring[i]], 0.15F)).at;
    draw_polygon(p->list, corners, count, ink_fade(p->theme->white, 0.2F));
    draw_outline(p->list, corners, count, 1.2F, ink_fade(p->theme->black, 0.45F));
}

/* What is drawn into the board is a darker shade of it, and never as dark as a stone. */
static rgba carved_ink(const canvas *p)
{
    return ink_darken(p->sheet->wrap > 0 ? hemisphere_ink(p, 0.3F) : ground_ink(p), 0.42F);
}

static void paint_lines(const canvas *p, bool at_rest)
{
    const sheet *s = p->sheet;
    float room = sheet_room(s, 0);
    float width = glm_clamp(room / 70, 1, 2);
    for (int i = 0; i < p->board->edge_count; i++) {
        const tri_edge *edge = &p->board->edges[i];
        tri_colour colour = colour_of(p, edge->ends[0]);
        bool equator = edge->zone == TRI_EQUATOR;
        if (equator ? !p->has_twins
                    : at_rest && colour != TRI_EMPTY && colour == colour_of(p, edge->ends[1]))
            continue;
        float from = at_rest ? under_stone(p, i, 0) : 0;
        float to = at_rest ? 1 - under_stone(p, i, 1) : 1;
        vec2s path[MAX_OUTLINE];
        draw_line(p->list, path, sheet_edge(s, i, from, to, path),
                  equator ? fmaxf(1.8F, 0.05F * room) : width,
                  equator ? carved_ink(p) : p->theme->grid);
    }
}

/* The equator's tiles are darker, and between joined sheets they belong to neither. */
static rgba tile_ink(const canvas *p, int point)
{
    if (tri_board_zone(p->board, point) != TRI_EQUATOR)
        return ink_lighten(ground_ink(p), 0.06F);
    return p->sheet->role == SHEET_ALONE ? ink_darken(ground_ink(p), 0.11F)
                                         : hemisphere_ink(p, 0.4F);
}

void paint_grid(const canvas *p)
{
    /* The empty board stays where it is while the stones slide in a flip. */
    sheet still = *p->sheet;
    still.inward = 0;
    canvas on_still = *p;
    on_still.sheet = &still;
    bool at_rest = p->sheet->inward == 0 && p->stage->landing == 1;
    if (!still.tiled)
        paint_lines(&on_still, at_rest);
    for (int point = 0; point < tri_board_point_count(p->board); point++) {
        if (!owns(p, point) || is_side_point(p, point) ||
            (colour_of(p, point) != TRI_EMPTY && at_rest))
            continue;
        projected seen = sheet_point(&still, point);
        float room = sheet_room(&still, point);
        if (seen.facing < 0.08F)
            continue;
        if (still.tiled && still.wrap == 0)
            paint_tile(&on_still, point, 1, RELIEF_FLAT, tile_ink(p, point));
        /* On a tile these marks give way to the coordinate. */
        if (still.tiled && p->scene->coordinates)
            continue;
        if (p->board->landmark[tri_move_of(point)])
            paint_landmark(&on_still, point);
        else if (still.mesh->rim.star[point] ||
                 (!still.tiled && tri_board_zone(p->board, point) == TRI_EQUATOR))
            paint_circle(&on_still, point, fmaxf(0.07F, 2 / fmaxf(room, 12)), 0, carved_ink(p));
    }
}

/* A flat sheet leaves gaps between its tiles instead. */
void paint_tile_borders(const canvas *p)
{
    const sheet *s = p->sheet;
    if (!s->tiled || s->wrap == 0)
        return;
    float width = fmaxf(1, sheet_room(s, 0) * 0.05F);
    for (int point = 0; point < tri_board_point_count(p->board); point++) {
        tri_zone zone = tri_board_zone(p->board, point);
        vec2s corners[MAX_OUTLINE];
        draw_outline(p->list, corners, sheet_tile(s, point, corners), width,
                     ink_darken(hemisphere_ink(p, zone == TRI_EQUATOR ? 0.5F : (float)zone), 0.4F));
    }
}

/* Tiles have no lines, and on a full board nothing else would show where the hemispheres meet. */
void paint_tiled_equator(const canvas *p)
{
    if (!p->sheet->tiled || p->sheet->role == SHEET_ALONE || !p->has_twins)
        return;
    for (int edge = 0; edge < p->board->edge_count; edge++)
        if (p->board->edges[edge].zone == TRI_EQUATOR)
            paint_edge(p, edge, 0.3F, 0.7F, 0.07F, ink_darken(hemisphere_ink(p, 0.4F), 0.35F));
}
