/* The stones, the edges that they colour, and the borders between the colours. */
#include "layers.h"

void paint_links(const canvas *p)
{
    const rgba inks[] = {stone_on_sheet(p, TRI_BLACK), stone_on_sheet(p, TRI_WHITE)};
    for (int edge = 0; edge < p->board->edge_count && !p->sheet->tiled; edge++) {
        const int *ends = p->board->edges[edge].ends;
        tri_colour colour = colour_of(p, ends[0]);
        if (colour == TRI_EMPTY || colour != colour_of(p, ends[1]) ||
            (is_side_point(p, ends[0]) && is_side_point(p, ends[1])))
            continue;
        float grown = is_landing(p, ends[0]) || is_landing(p, ends[1]) ? p->stage->landing : 1;
        paint_edge(p, edge, under_stone(p, edge, 0), 1 - under_stone(p, edge, 1),
                   LINK_WIDTH * grown, inks[colour == TRI_WHITE]);
    }
}

static void paint_stone(const canvas *p, int point, float grown, rgba ink)
{
    const sheet *s = p->sheet;
    float room = sheet_room(s, point);
    float radius = (STONE_RADIUS + 0.05F * s->wrap) * room * grown;
    bool quiet = s->role != SHEET_ALONE && s->role != SHEET_MIDDLE && !s->in_lens;
    /* On a small stone, shade and shadow are only a smudge. */
    relief height = radius > 9 && !s->far_side ? RELIEF_DOMED : RELIEF_LOW;
    projected seen = sheet_point(s, point);
    vec2s corners[MAX_OUTLINE];
    if (s->tiled)
        paint_tile(p, point, grown, RELIEF_LOW, ink);
    else if (s->wrap == 1)
        draw_raised_polygon(p->list, corners, sheet_circle(s, point, radius, corners), height, ink);
    else if (seen.facing > 0)
        draw_raised_disc(p->list, seen.at, radius * sqrtf(seen.facing) * (quiet ? 0.92F : 1),
                         height, ink, height == RELIEF_DOMED && !quiet ? p->theme->shadow : 0);
}

/* The first stone shrinks away, and the other player's grows in its place or its mirror image's. */
static void paint_swap(const canvas *p)
{
    const tri_node *swap = tri_game_current(p->scene->game);
    const tri_node *first = tri_node_parent(swap);
    while (tri_node_parent(first) && tri_node_move(first) < 0)
        first = tri_node_parent(first);
    float turned = 2 * p->stage->landing - 1;
    for (int point = 0; point < tri_board_point_count(p->board); point++) {
        if (!owns(p, point) || is_side_point(p, point))
            continue;
        if (turned < 0 && tri_move_of(point) == tri_node_move(first))
            paint_stone(p, point, -turned, stone_on_sheet(p, tri_node_colour(first)));
        else if (colour_of(p, point) != TRI_EMPTY && (turned > 0 || !is_landing(p, point)))
            paint_stone(p, point, is_landing(p, point) ? turned : 1,
                        stone_on_sheet(p, colour_of(p, point)));
    }
}

void paint_stones(const canvas *p)
{
    const rgba inks[] = {stone_on_sheet(p, TRI_BLACK), stone_on_sheet(p, TRI_WHITE)};
    if (p->stage->landing < 1 && tri_node_move(tri_game_current(p->scene->game)) == TRI_SWAP) {
        paint_swap(p);
        return;
    }
    for (int point = 0; point < tri_board_point_count(p->board); point++)
        if (colour_of(p, point) != TRI_EMPTY && owns(p, point) && !is_side_point(p, point))
            paint_stone(p, point, is_landing(p, point) ? 0.4F + 0.6F * p->stage->landing : 1,
                        inks[colour_of(p, point) == TRI_WHITE]);
}

/* A border crosses every edge between a black and a white point, and so passes through each
 * triangle that has both colours: in at one side and out at another. */
void paint_colour_borders(const canvas *p)
{
    const sheet *s = p->sheet;
    if (!p->scene->borders || s->inward > 0)
        return;
    float width = fmaxf(1.6F, sheet_room(s, 0) * (p->scene->proof ? 0.13F : 0.075F));
    for (int i = 0; i < p->board->edge_count; i++) {
        const tri_edge *edge = &p->board->edges[i];
        tri_colour colour = colour_of(p, edge->ends[0]);
        if (colour != TRI_EMPTY && colour_of(p, edge->ends[1]) == tri_opponent(colour))
            paint_parting(p, i, 1, width, p->theme->border);
    }
}
