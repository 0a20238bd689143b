/* Bridg-it as its players know it. To the rules a post is a stone, and a bridge is a stone between
 * two posts of its colour; here the one is a dot, and the other a bar. */
#include "layers.h"

#define SPAN_WIDTH 0.34F

/* Whether two points lie next to each other in a row or a column of the north. */
static bool are_in_line(const canvas *p, int a, int b)
{
    const spot *points = p->sheet->mesh->points;
    return tri_board_zone(p->board, b) != TRI_SOUTH &&
           glms_vec2_distance(points[a].flat, points[b].flat) < 1.1F;
}

static bool is_gap(const canvas *p, int point)
{
    return tri_move_of(point) >= p->board->fixed_count;
}

/* On the equator only the points at which a bridge can end are posts. */
static bool is_post(const canvas *p, int point)
{
    const int *ring;
    for (int i = tri_board_neighbours(p->board, point, &ring); i-- > 0 && !is_gap(p, point);)
        if (is_gap(p, ring[i]) && are_in_line(p, point, ring[i]))
            return owns(p, point);
    return false;
}

static void paint_bar(const canvas *p, int point, tri_colour colour, float length, float width,
                      rgba ink)
{
    const int *ring;
    vec2s at = sheet_point(p->sheet, point).at;
    vec2s ends[2];
    int count = 0;
    for (int i = tri_board_neighbours(p->board, point, &ring); i-- > 0 && count < 2;)
        if (colour_of(p, ring[i]) == colour && are_in_line(p, point, ring[i]))
            ends[count++] = glms_vec2_lerp(at, sheet_point(p->sheet, ring[i]).at, length);
    draw_line(p->list, ends, count, fmaxf(1, width * p->sheet->unit), ink);
}

void paint_span(const canvas *p, int point, tri_colour colour, rgba ink)
{
    if (is_gap(p, point))
        paint_bar(p, point, colour, 1 - POST_RADIUS, SPAN_WIDTH, ink);
}

/* A faint cross shows the two bridges of which one can still be built. */
void paint_gaps(const canvas *p)
{
    for (int move = p->board->fixed_count; move < p->board->move_count; move++)
        for (tri_colour colour = TRI_BLACK; colour <= TRI_WHITE; colour++)
            if (colour_of(p, tri_point_of(move)) == TRI_EMPTY)
                paint_bar(p, tri_point_of(move), colour, 0.62F, 0.025F,
                          ink_fade(colour_ink(p, colour), colour == TRI_BLACK ? 0.22F : 0.4F));
}

void paint_spans(const canvas *p)
{
    for (int move = p->board->fixed_count; move < p->board->move_count; move++) {
        int point = tri_point_of(move);
        tri_colour colour = colour_of(p, point);
        if (colour == TRI_EMPTY)
            continue;
        paint_bar(p, point, colour, is_landing(p, point) ? 0.3F + 0.7F * p->stage->landing : 1,
                  SPAN_WIDTH, colour_ink(p, colour));
        if (shown_number(p, point))
            paint_circle(p, point, STONE_RADIUS, 0, colour_ink(p, colour));
    }
    for (int point = 0; point < 2 * p->board->fixed_count; point++)
        if (is_post(p, point))
            draw_raised_disc(p->list, sheet_point(p->sheet, point).at, POST_RADIUS * p->sheet->unit,
                             p->sheet->unit > 24 ? RELIEF_DOMED : RELIEF_LOW,
                             colour_ink(p, colour_of(p, point)), 0);
}

void paint_planned_spans(const canvas *p)
{
    for (tri_colour colour = TRI_BLACK; colour <= TRI_WHITE; colour++) {
        const tri_way *way = (colour == TRI_BLACK ? p->scene->black : p->scene->white).way;
        for (int i = 0; way && i < way->length; i++)
            if (colour_of(p, way->points[i]) == TRI_EMPTY)
                paint_bar(p, way->points[i] & ~1, colour, 0.6F, 0.14F, way_ink(p, colour));
    }
}

/* The position's own loop may cut the corner at a post, so the win is traced along the bridges. */
void choose_spans(const canvas *p, shown_win *out)
{
    tri_colour colour = tri_position_winner(p->position);
    int from[TRI_MAX_POINTS];
    int queue[TRI_MAX_POINTS];
    int tail = 0;
    int end = -1;
    for (int point = 0; point < tri_board_point_count(p->board); point++) {
        bool starts = is_side_point(p, point) && colour_of(p, point) == colour &&
                      p->board->flat[point][colour == TRI_BLACK] > 0 && !p->scene->hide_answer;
        from[point] = starts ? point : -1;
        if (starts)
            queue[tail++] = point;
    }
    for (int head = 0; head < tail && end < 0; head++) {
        const int *ring;
        for (int i = tri_board_neighbours(p->board, queue[head], &ring); i-- > 0;)
            if (from[ring[i]] < 0 && colour_of(p, ring[i]) == colour &&
                are_in_line(p, queue[head], ring[i])) {
                from[ring[i]] = queue[head];
                queue[tail++] = ring[i];
                end = is_side_point(p, ring[i]) ? ring[i] : end;
            }
    }
    out->runs_behind = false;
    for (out->steps = 0; end >= 0 && from[end] != end; end = from[end]) {
        out->points[out->steps] = end;
        out->edges[out->steps++] = tri_board_edge_between(p->board, end, from[end]);
        out->points[out->steps] = from[end];
    }
    out->half = out->steps;
}
