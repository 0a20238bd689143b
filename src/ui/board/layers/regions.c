/* Regions: a group that is pointed at, its twin, and the points that an explanation is about. Each
 * is lit and has one outline, which is dashed round a twin. */
#include "layers.h"

typedef enum region { REGION_NONE, REGION_MAIN, REGION_TWIN } region;

static bool is_group_pointed(const canvas *p)
{
    int pointed = p->scene->pointed;
    return pointed >= 0 && !tri_board_has_posts(p->board) && colour_of(p, pointed) != TRI_EMPTY &&
           !is_side_point(p, pointed);
}

/* One thing is explained at a time, so a group takes the place of any other region. Returns whether
 * there may be any. */
static bool find_regions(const canvas *p, region *of)
{
    bool by_group = is_group_pointed(p);
    if ((!by_group && !p->advised->has_shade) || p->sheet->inward > 0)
        return false;
    int group = by_group ? tri_position_group(p->position, p->scene->pointed) : -1;
    int twin = by_group && p->has_twins
                   ? tri_position_group(p->position, tri_antipode(p->scene->pointed))
                   : group;
    for (int point = 0; point < tri_board_point_count(p->board); point++) {
        int here = tri_position_group(p->position, point);
        if (!by_group)
            of[point] = p->advised->shaded[tri_move_of(point)] ? REGION_MAIN : REGION_NONE;
        else if (!is_side_point(p, point))
            of[point] = here == group ? REGION_MAIN : here == twin ? REGION_TWIN : REGION_NONE;
    }
    return true;
}

void paint_wash(const canvas *p, int point, rgba ink)
{
    const sheet *s = p->sheet;
    vec2s corners[MAX_OUTLINE];
    int count = sheet_tile(s, point, corners);
    vec2s at = sheet_point(s, point).at;
    /* On the equator a point's share of a board of lines would stick out over the edge. */
    bool on_margin = !s->tiled && s->wrap == 0 && tri_board_zone(p->board, point) == TRI_EQUATOR;
    for (int i = 0; i < count && on_margin; i++)
        corners[i] = v2_along(at, v2_direction(at, corners[i]),
                              fminf(glms_vec2_distance(at, corners[i]), 1.07F * sheet_margin(s)));
    draw_polygon(p->list, corners, count, ink);
}

void paint_washes(const canvas *p)
{
    region of[TRI_MAX_POINTS] = {REGION_NONE};
    if (!find_regions(p, of))
        return;
    for (int point = 0; point < tri_board_point_count(p->board); point++)
        if (of[point] != REGION_NONE)
            paint_wash(p, point, ink_fade(p->theme->wash, of[point] == REGION_MAIN ? 1 : 0.5F));
}

static void trace_outlines(const canvas *p, float widen, rgba ink)
{
    region of[TRI_MAX_POINTS] = {REGION_NONE};
    if (!find_regions(p, of))
        return;
    float width = glm_clamp(0.035F * sheet_room(p->sheet, 0), 1.4F, 4) + widen;
    for (int edge = 0; edge < p->board->edge_count; edge++) {
        region a = of[p->board->edges[edge].ends[0]];
        region b = of[p->board->edges[edge].ends[1]];
        if (a != b)
            paint_parting(p, edge, a == REGION_MAIN || b == REGION_MAIN ? 1 : 0.42F, width, ink);
    }
}

/* Among small stones a cased outline would bury the winning line, so it is a dark one alone. */
static bool has_accent(const canvas *p)
{
    return p->sheet->tiled || sheet_room(p->sheet, 0) > 36;
}

void paint_outline_casings(const canvas *p)
{
    trace_outlines(p, has_accent(p) ? 2 : 0, ink_mix(p->theme->black, p->theme->accent, 0.25F));
}

void paint_outlines(const canvas *p)
{
    if (has_accent(p))
        trace_outlines(p, 0, p->theme->accent);
}
