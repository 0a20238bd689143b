/* Who needs what: each player's shortest way, its bridges, and the moves that win at once. A way is
 * the line of a win to come: thinner, in the player's colour, and with a bead for each stone that
 * it lacks. */
#include "layers.h"

static const player_marks *marks_of(const canvas *p, tri_colour colour)
{
    return colour == TRI_BLACK ? &p->scene->black : &p->scene->white;
}

/* The unfolded view's line is a way already, and another would cross it on every leaf. */
static const tri_way *shown_way(const canvas *p, tri_colour colour)
{
    const tri_way *way = marks_of(p, colour)->way;
    bool is_line = p->stage->unfolded && p->stage->unfolded->colour == colour;
    return way && way->needed > 0 && !is_line ? way : NULL;
}

static float pixel(const canvas *p)
{
    return 1 / fmaxf(1, sheet_room(p->sheet, 0));
}

/* A bead would hide text on its point, so there it opens into a ring. */
static bool has_ring(const canvas *p, int point)
{
    return carries_label(p, point) || p->scene->coordinates;
}

static float ring_radius(const canvas *p, int point)
{
    return has_ring(p, point) ? 0.32F : 0.07F;
}

/* How far short of a point a step ends, as a part of the step. */
static float gap_at(const canvas *p, const int *ends, int end, bool is_bridge)
{
    const sheet *s = p->sheet;
    int point = ends[end];
    float length = s->wrap > 0
                       ? s->radius * glms_vec3_distance(s->mesh->points[ends[0]].sphere,
                                                        s->mesh->points[ends[1]].sphere)
                       : glms_vec2_distance(sheet_point(s, ends[0]).at, sheet_point(s, ends[1]).at);
    bool has_text =
        carries_label(p, point) || (p->scene->numbers && colour_of(p, point) != TRI_EMPTY);
    float radius = has_text ? 0.32F : 0;
    if ((is_bridge || !s->tiled) && colour_of(p, point) != TRI_EMPTY)
        radius = STONE_RADIUS;
    else if (!is_bridge && colour_of(p, point) == TRI_EMPTY)
        radius = ring_radius(p, point);
    return radius * sheet_room(s, point) / fmaxf(1, length);
}

/* A step between two points, and its mirror image. */
static void paint_step(const canvas *p, int a, int b, bool is_bridge, float width, rgba ink)
{
    int edge = tri_board_edge_between(p->board, a, b);
    bool has_link =
        !p->sheet->tiled && colour_of(p, a) != TRI_EMPTY && colour_of(p, b) != TRI_EMPTY;
    if (edge < 0 || is_hex_side(p, edge) || has_link)
        return;
    for (int mirror = 0; mirror < 2; mirror++) {
        const int *ends = p->board->edges[edge ^ mirror].ends;
        paint_edge(p, edge ^ mirror, gap_at(p, ends, 0, is_bridge),
                   1 - gap_at(p, ends, 1, is_bridge), width, ink);
    }
}

/* A bridge is a thin diamond from one stone to the other, through both points that would join them.
 */
void paint_bridges(const canvas *p)
{
    float width = fmaxf(0.04F, 1.5F * pixel(p));
    for (tri_colour colour = TRI_BLACK; colour <= TRI_WHITE; colour++) {
        const player_marks *marks = marks_of(p, colour);
        for (int i = 0; marks->bridges && i < 4 * marks->bridge_count; i++) {
            const tri_bridge *bridge = &marks->bridges[i / 4];
            paint_step(p, bridge->ends[i % 2], bridge->carrier[i / 2 % 2], true, width,
                       way_ink(p, colour));
        }
    }
}

static float way_width(const canvas *p)
{
    return fmaxf(0.06F, 2 * pixel(p));
}

/* It shows the way over its own tiles, and in a grey picture. */
static rgba casing_ink(const canvas *p, tri_colour colour)
{
    return ink_mix(colour_ink(p, tri_opponent(colour)), ground_ink(p), 0.5F);
}

static void paint_steps(const canvas *p, bool casing)
{
    float width = way_width(p) + (casing ? fmaxf(0.035F, 2 * pixel(p)) : 0);
    for (tri_colour colour = TRI_BLACK; colour <= TRI_WHITE; colour++) {
        const tri_way *way = shown_way(p, colour);
        rgba ink = casing ? casing_ink(p, colour) : way_ink(p, colour);
        for (int i = 1; way && i < way->length; i++)
            paint_step(p, way->points[i - 1], way->points[i], false, width, ink);
    }
}

void paint_way_casings(const canvas *p)
{
    paint_steps(p, true);
}

void paint_way_steps(const canvas *p)
{
    paint_steps(p, false);
}

static bool way_holds(const tri_way *way, int point)
{
    for (int i = 0; way && i < way->length; i++)
        if (tri_move_of(way->points[i]) == tri_move_of(point))
            return true;
    return false;
}

static void paint_bead(const canvas *p, int point, tri_colour colour)
{
    paint_circle(p, point, 0.125F + fmaxf(0.018F, pixel(p)), 0, casing_ink(p, colour));
    paint_circle(p, point, 0.125F, 0, way_ink(p, colour));
}

/* Where both ways need a point, its bead has both colours. */
void paint_way_points(const canvas *p)
{
    for (tri_colour colour = TRI_BLACK; colour <= TRI_WHITE; colour++) {
        const tri_way *way = shown_way(p, colour);
        for (int i = 2; way && i < 2 * way->length; i++) {
            int point = way->points[i / 2] ^ (i % 2);
            if (!owns(p, point) || colour_of(p, point) != TRI_EMPTY)
                continue;
            if (colour == TRI_WHITE && way_holds(shown_way(p, TRI_BLACK), point))
                paint_dashes(p, point, fmaxf(0.2F, ring_radius(p, point)), way_ink(p, colour));
            else if (!has_ring(p, point))
                paint_bead(p, point, colour);
            else
                paint_cased_ring(p, point, ring_radius(p, point), way_width(p), way_ink(p, colour),
                                 casing_ink(p, colour));
        }
    }
}

/* A chip with an exclamation mark, framed in the colour of each player who would win there. */
void paint_threats(const canvas *p)
{
    for (int point = 0; point < tri_board_point_count(p->board); point++) {
        bool black = wins_at(&p->scene->black, point);
        bool white = wins_at(&p->scene->white, point);
        if ((!black && !white) || sheet_point(p->sheet, point).facing < 0.15F)
            continue;
        const theme *t = p->theme;
        if (white)
            paint_chip(p, point, black ? 0.42F : 0.36F, t->white, t->black);
        if (black)
            paint_chip(p, point, 0.34F, t->black, t->black);
        paint_chip(p, point, 0.26F, t->accent, t->black);
        vec2s at = sheet_point(p->sheet, point).at;
        pen style = {FONT_BOLD, fmaxf(LEAST_TEXT, 0.4F * sheet_room(p->sheet, point)), t->black};
        if (!carries_label(p, point) &&
            label_space_try(p->labels, rect_around(at, style.size, style.size), true))
            draw_text(p->list, at, ALIGN_CENTRE, style, "!");
    }
}
