/* Who needs what: each player's shortest way, its bridges, and the moves that win at once. A
 * way is cased in the other player's colour, so that it shows in a grey picture too. */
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

/* A step between two points and its mirror image, outside a circle round each end. */
static void paint_step(const canvas *p, int a, int b, float radius, float width, rgba ink)
{
    int edge = tri_board_edge_between(p->board, a, b);
    if (edge < 0 || is_hex_side(p, edge))
        return;
    for (int mirror = 0; mirror < 2; mirror++) {
        const tri_edge *step = &p->board->edges[edge ^ mirror];
        float length = p->sheet->wrap > 0
                           ? p->sheet->radius * glms_vec3_distance(p->sheet->mesh->points[a].sphere,
                                                                   p->sheet->mesh->points[b].sphere)
                           : glms_vec2_distance(sheet_point(p->sheet, step->ends[0]).at,
                                                sheet_point(p->sheet, step->ends[1]).at);
        float from = radius * sheet_room(p->sheet, step->ends[0]) / fmaxf(1, length);
        float to = 1 - radius * sheet_room(p->sheet, step->ends[1]) / fmaxf(1, length);
        paint_edge(p, edge ^ mirror, from, to, width, ink);
    }
}

static float pixel(const canvas *p)
{
    return 1 / fmaxf(1, sheet_room(p->sheet, 0));
}

static float ring_radius(const canvas *p)
{
    return 0.37F + 0.07F * p->sheet->wrap;
}

/* A bridge is a thin diamond from one stone to the other, through both points that would join them.
 */
void paint_bridges(const canvas *p)
{
    float width = fmaxf(0.07F, 1.5F * pixel(p));
    for (tri_colour colour = TRI_BLACK; colour <= TRI_WHITE; colour++) {
        const player_marks *marks = marks_of(p, colour);
        for (int i = 0; marks->bridges && i < 2 * marks->bridge_count; i++) {
            const tri_bridge *bridge = &marks->bridges[i / 2];
            int carrier = bridge->carrier[i % 2];
            for (int end = 0; end < 2; end++)
                paint_step(p, bridge->ends[end], carrier, 0.27F, width, way_ink(p, colour));
            for (int twin = 0; twin < 2; twin++)
                paint_circle(p, carrier ^ twin, 0.26F, width, way_ink(p, colour));
        }
    }
}

static void paint_steps(const canvas *p, bool casing)
{
    float width = fmaxf(LINK_WIDTH, 3 * pixel(p)) + (casing ? fmaxf(0.05F, 2 * pixel(p)) : 0);
    for (tri_colour colour = TRI_BLACK; colour <= TRI_WHITE; colour++) {
        const tri_way *way = shown_way(p, colour);
        for (int i = 1; way && i < way->length; i++)
            paint_step(p, way->points[i - 1], way->points[i], ring_radius(p), width,
                       casing ? colour_ink(p, tri_opponent(colour)) : way_ink(p, colour));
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

/* A way is a chain of rings. Those that still lack a stone hold a small one, and where both ways
 * meet the ring has both colours. */
void paint_way_points(const canvas *p)
{
    float radius = ring_radius(p);
    for (tri_colour colour = TRI_BLACK; colour <= TRI_WHITE; colour++) {
        const tri_way *way = shown_way(p, colour);
        for (int i = 2; way && i < 2 * way->length; i++) {
            int point = way->points[i / 2] ^ (i % 2);
            bool shared = colour == TRI_WHITE && way_holds(shown_way(p, TRI_BLACK), point);
            if (!owns(p, point) || (p->hex && tri_board_zone(p->board, point) == TRI_EQUATOR))
                continue;
            if (shared)
                paint_dashes(p, point, radius, way_ink(p, colour));
            else
                paint_cased_ring(p, point, radius, 0.085F, way_ink(p, colour),
                                 colour_ink(p, tri_opponent(colour)));
            if (colour_of(p, point) == TRI_EMPTY && !carries_label(p, point))
                paint_circle(p, point, shared ? 0.075F : 0.14F, 0, colour_ink(p, colour));
        }
    }
}

static void paint_star(const canvas *p, vec2s at, float radius, rgba ink)
{
    enum { CORNERS = 16 };
    vec2s corners[CORNERS];
    for (int i = 0; i < CORNERS; i++)
        corners[i] =
            v2_polar(at, 2 * GLM_PIf * (float)i / CORNERS, i % 2 ? 0.66F * radius : radius);
    draw_polygon(p->list, corners, CORNERS, ink);
}

/* A burst of gold round a small stone of the player who would win there. Where both would, White's
 * stands on Black's. */
void paint_threats(const canvas *p)
{
    for (tri_colour colour = TRI_BLACK; colour <= TRI_WHITE; colour++) {
        const player_marks *marks = marks_of(p, colour);
        for (int i = 0; marks->wins && i < 2 * marks->win_count; i++) {
            int point = tri_point_of(marks->wins[i / 2]) + i % 2;
            projected seen = sheet_point(p->sheet, point);
            if (seen.facing < 0.15F)
                continue;
            float radius = 0.5F * sheet_room(p->sheet, point) * sqrtf(seen.facing);
            bool shared = false;
            for (int j = 0;
                 colour == TRI_WHITE && p->scene->black.wins && j < p->scene->black.win_count; j++)
                shared |= p->scene->black.wins[j] == marks->wins[i / 2];
            if (shared) {
                draw_disc(p->list, seen.at, 0.28F * radius, p->theme->white);
                continue;
            }
            paint_star(p, seen.at, radius + 2, p->theme->black);
            paint_star(p, seen.at, radius, p->theme->loop);
            draw_disc(p->list, seen.at, 0.5F * radius + 1, p->theme->black);
            draw_disc(p->list, seen.at, 0.5F * radius, colour_ink(p, colour));
        }
    }
}
