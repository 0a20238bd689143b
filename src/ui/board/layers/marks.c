/* Marks on single points: the last move, the pointer's preview and its twin, and where to play. */
#include "layers.h"

static void paint_last_move(const canvas *p)
{
    int move = tri_game_last_move(p->scene->game);
    for (int point = tri_point_of(move); move >= 0 && tri_move_of(point) == move; point++) {
        rgba ink = colour_ink(p, tri_opponent(colour_of(p, point)));
        bool is_end = p->win->steps > 0 && p->has_twins && tri_move_of(p->win->points[0]) == move;
        if (p->scene->numbers || carries_label(p, point) || is_end)
            paint_circle(p, point, p->sheet->tiled ? 0.37F : 0.3F + 0.05F * p->sheet->wrap, 0.035F,
                         ink);
        else
            paint_circle(p, point, 0.105F, 0, ink);
        if (p->stage->landing < 1)
            paint_circle(p, point, 0.3F + 0.4F * p->stage->landing, 0.06F,
                         ink_fade(colour_ink(p, colour_of(p, point)), 1 - p->stage->landing));
    }
}

static void paint_preview(const canvas *p, int pointed)
{
    tri_colour colour = p->scene->preview;
    for (int twin = 0; twin < (p->has_twins ? 2 : 1); twin++) {
        int point = pointed ^ twin;
        rgba ink = ink_fade(colour_ink(p, colour), 0.66F);
        if (colour == TRI_EMPTY)
            paint_circle(p, point, 0.3F, 0.03F, ink_fade(p->theme->black, 0.6F));
        else if (tri_board_has_posts(p->board) && !p->scene->posts_as_stones)
            paint_span(p, point, colour, ink);
        else if (p->sheet->tiled)
            paint_tile(p, point, 1, RELIEF_FLAT, ink);
        else
            paint_circle(p, point, STONE_RADIUS, 0, ink);
        if (twin)
            paint_dashes(p, point, p->sheet->tiled ? 0.38F : 0.44F,
                         p->sheet->tiled && colour == TRI_BLACK ? p->theme->white
                                                                : p->theme->black);
    }
}

void paint_marks(const canvas *p)
{
    const scene *sc = p->scene;
    paint_last_move(p);
    for (int move = 0; move < p->board->move_count; move++)
        for (int twin = 0; twin < 2 && (move == sc->hint || (sc->targets && sc->targets[move]));
             twin++)
            paint_accent_ring(p, tri_point_of(move) + twin, 0.39F, false);
    if (sc->pointed >= 0 && colour_of(p, sc->pointed) == TRI_EMPTY)
        paint_preview(p, sc->pointed);
}

/* An equator point is drawn on both sheets. An arrow joins its two pictures, and the edges by
 * which a path goes on from it are lit in the other hemisphere. */
void paint_crossing(const canvas *p)
{
    int point = p->scene->pointed;
    int here = p->scene->pointed_sheet;
    if (point < 0 || here < 0 || !p->has_twins || tri_board_zone(p->board, point) != TRI_EQUATOR)
        return;
    canvas there = *p;
    there.sheet = &p->stage->sheets[!here];
    for (int slot = p->board->ring_start[point]; slot < p->board->ring_start[point + 1]; slot++) {
        int edge = p->board->ring_edge[slot];
        bool outwards = p->board->edges[edge].ends[0] == point;
        if (p->board->edges[edge].zone == TRI_EQUATOR)
            continue;
        paint_edge(&there, edge, outwards ? 0.4F : 0, outwards ? 1 : 0.6F, 0.12F, p->theme->black);
        paint_edge(&there, edge, outwards ? 0.4F : 0.02F, outwards ? 0.98F : 0.6F, 0.07F,
                   p->theme->accent);
    }
    paint_accent_ring(&there, point, 0.41F, false);

    vec2s from = sheet_point(&p->stage->sheets[here], point).at;
    vec2s to = sheet_point(there.sheet, point).at;
    vec2s bulge = v2_left(glms_vec2_sub(to, from));
    if (glms_vec2_dot(bulge, glms_vec2_sub(rect_centre(p->stage->area), from)) < 0)
        bulge = glms_vec2_negate(bulge);
    enum { STEPS = 60 };
    float clear = sheet_room(there.sheet, point) * 0.45F / glms_vec2_distance(from, to);
    vec2s arc[STEPS];
    for (int i = 0; i < STEPS; i++) {
        float t = glm_lerp(clear, 1 - clear, (float)i / (STEPS - 1));
        arc[i] = v2_along(glms_vec2_lerp(from, to, t), bulge, 0.35F * t * (1 - t));
    }
    vec2s way = v2_direction(arc[STEPS - 2], arc[STEPS - 1]);
    vec2s base = v2_along(arc[STEPS - 1], way, -12);
    vec2s head[] = {arc[STEPS - 1], v2_along(base, v2_left(way), 6),
                    v2_along(base, v2_left(way), -6)};
    /* With a black edge, as it passes over boards, stones and the window alike. */
    for (int i = 0; i + 2 < STEPS; i += 3) {
        draw_line(p->list, arc + i, 3, 4.2F, p->theme->black);
        draw_line(p->list, arc + i, 3, 2.2F, p->theme->accent);
    }
    draw_outline(p->list, head, 3, 2, p->theme->black);
    draw_polygon(p->list, head, 3, p->theme->accent);
}
