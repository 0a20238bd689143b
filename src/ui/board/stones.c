/* The stones, the edges that they colour, the borders between the colours, and the winning loop. */
#include "layers.h"

static bool is_landing(const painter *p, int point)
{
    return p->stage->landing < 1 && tri_move_of(point) == tri_game_last_move(p->scene->game);
}

static void paint_tiles(const painter *p)
{
    for (int point = 0; point < tri_board_point_count(p->board); point++) {
        tri_colour colour = colour_of(p, point);
        vec2s outline[MAX_OUTLINE];
        int count = colour == TRI_EMPTY ? 0 : sheet_tile(p->sheet, point, outline);
        for (int i = 0; i < count && is_landing(p, point); i++)
            outline[i] = glms_vec2_lerp(sheet_point(p->sheet, point).at, outline[i],
                                        0.4F + 0.6F * p->stage->landing);
        draw_polygon(p->list, outline, count, stone_ink(colour));
    }
}

static void paint_shadows(const painter *p)
{
    for (int point = 0; point < tri_board_point_count(p->board); point++) {
        projected seen = sheet_point(p->sheet, point);
        float room = sheet_room(p->sheet, point);
        /* On a small stone a shadow is only a smudge. */
        if (colour_of(p, point) != TRI_EMPTY && seen.facing > 0 && room > 36 &&
            !is_landing(p, point))
            draw_disc(p->list, v2_along(seen.at, v2(0.025F, 0.04F), room), room * STONE_RADIUS,
                      INK_SHADOW);
    }
}

void paint_stones(const painter *p)
{
    if (p->sheet->tiled) {
        paint_tiles(p);
        return;
    }
    if (p->sheet->wrap == 0)
        paint_shadows(p);
    for (int edge = 0; edge < p->board->edge_count; edge++) {
        const int *ends = p->board->edges[edge].ends;
        tri_colour colour = colour_of(p, ends[0]);
        float grown = is_landing(p, ends[0]) || is_landing(p, ends[1]) ? p->stage->landing : 1;
        if (colour != TRI_EMPTY && colour == colour_of(p, ends[1]))
            paint_edge(p, edge, 0, 1, LINK_WIDTH * grown, stone_ink(colour));
    }
    float radius = STONE_RADIUS + 0.07F * p->sheet->wrap;
    for (int point = 0; point < tri_board_point_count(p->board); point++) {
        float grown = is_landing(p, point) ? 0.4F + 0.6F * p->stage->landing : 1;
        if (colour_of(p, point) != TRI_EMPTY)
            paint_circle(p, point, radius * grown, 0, stone_ink(colour_of(p, point)));
    }
}

/* A border crosses every edge between a black and a white point, and so passes through each
 * triangle that has both colours: in at one side and out at another. */
void paint_colour_borders(const painter *p)
{
    const sheet *s = p->sheet;
    const mesh *m = s->mesh;
    float width = fmaxf(1.6F, sheet_room(s, 0) * 0.075F);
    for (int i = 0; i < p->board->edge_count; i++) {
        const tri_edge *edge = &p->board->edges[i];
        tri_colour colour = colour_of(p, edge->ends[0]);
        if (colour == TRI_EMPTY || colour_of(p, edge->ends[1]) != tri_opponent(colour))
            continue;
        spot crossing = s->tiled ? m->crossings[i] : m->middles[i];
        for (int side = 0; side < 2; side++) {
            int triangle = edge->triangles[side];
            if (s->side != TRI_EQUATOR && (triangle & 1) != (int)s->side)
                continue;
            vec2s path[MAX_OUTLINE];
            int count = sheet_arc(s, crossing, m->centres[triangle], path);
            /* Each piece runs on a little, so that the corners close. */
            for (int end = 0; end < 2 && count >= 2; end++) {
                vec2s *tip = &path[end ? count - 1 : 0];
                *tip = v2_along(*tip, v2_direction(path[end ? count - 2 : 1], *tip), width * 0.3F);
            }
            draw_line(p->list, path, count, width, INK_BORDER);
        }
    }
}

/* The two halves of the loop are antipodes, and are traced at the same time. */
static void trace_loop(const painter *p, float width, rgba ink)
{
    int half = p->loop_length / 2;
    for (int i = 0; i < half; i++) {
        float part = glm_clamp(p->stage->trace * (float)half - (float)i, 0, 1);
        int edge = tri_board_edge_between(p->board, p->loop[i], p->loop[i + 1]);
        for (int mirror = 0; mirror < 2 && part > 0; mirror++) {
            int from = p->loop[i] ^ mirror;
            bool forwards = p->board->edges[edge ^ mirror].ends[0] == from;
            paint_edge(p, edge ^ mirror, forwards ? 0 : 1 - part, forwards ? part : 1, width, ink);
            paint_circle(p, from, width / 2, 0, ink);
        }
    }
}

void paint_loop(const painter *p)
{
    /* Gold alone would be faint on white, and lost in a grey picture. */
    float width = fmaxf(0.1F + 0.04F * p->sheet->wrap, 2 / sheet_room(p->sheet, 0));
    trace_loop(p, 1.8F * width, INK_BLACK);
    trace_loop(p, width, INK_WIN);
}
