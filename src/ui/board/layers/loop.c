/* A win: one line from a point to its twin, dotted where it runs behind the board. The globe and
 * the theorems show the whole loop that the line makes with its own twin. */
#include "layers.h"

/* Where both hemispheres join two points, it takes the edge in `zone`. */
static int edge_in_zone(const tri_board *board, int from, int to, tri_zone zone)
{
    for (int slot = board->ring_start[from]; slot < board->ring_start[from + 1]; slot++)
        if (board->ring[slot] == to && board->edges[board->ring_edge[slot]].zone == zone)
            return board->ring_edge[slot];
    return tri_board_edge_between(board, from, to);
}

int find_loop(const unfolding *u, const tri_position *position, int *points, int *edges)
{
    const tri_board *board = tri_position_board(position);
    tri_colour winner = tri_position_winner(position);
    bool has_line = winner != TRI_EMPTY && u->length > 0;
    for (int i = 0; i < u->length && has_line; i++)
        has_line = tri_position_at(position, tri_move_of(u->points[i])) == winner;
    int half = has_line ? u->length - 1 : tri_position_loop(position, points, TRI_MAX_POINTS) / 2;
    for (int i = 0; i < 2 * half && has_line; i++)
        points[i] = u->points[i % half] ^ (i / half);
    tri_zone zone = TRI_NORTH;
    for (int i = 0; i < half; i++) {
        edges[i] = edge_in_zone(board, points[i], points[i + 1], zone);
        edges[half + i] = edges[i] ^ 1;
        if (board->edges[edges[i]].zone != TRI_EQUATOR)
            zone = board->edges[edges[i]].zone;
    }
    return 2 * half;
}

/* Whether an edge lies in the hemisphere that the sheet does not show. */
static bool is_behind(const sheet *s, int edge)
{
    return s->mesh->board->edges[edge].zone == (s->side ^ 1);
}

void choose_win(const canvas *p, shown_win *out)
{
    const stage *st = p->stage;
    const sheet *s = &st->sheets[0];
    bool shown = !st->unfolded && !p->scene->hide_answer;
    int length = shown ? find_loop(st->path, p->position, out->points, out->edges) : 0;
    out->steps = length;
    out->half = length / 2;
    out->runs_behind = false;
    out->points[length] = length > 0 ? out->points[0] : 0;
    if (length == 0 || s->wrap > 0 || p->scene->proof || !p->has_twins)
        return;
    out->steps = out->half;
    if (shows_both(st))
        return;
    /* The line sets off into the north, so the south shows its twin. */
    for (int i = 0; i <= out->half; i++) {
        out->points[i] ^= s->side == TRI_SOUTH;
        out->edges[i] ^= s->side == TRI_SOUTH;
        out->runs_behind |= i < out->half && is_behind(s, out->edges[i]);
    }
}

/* How much of a step has been drawn. A loop's two halves are traced at the same time. */
static float traced(const canvas *p, int step)
{
    return glm_clamp_zo(p->stage->trace * (float)p->win->half - (float)(step % p->win->half));
}

static float line_width(const canvas *p, bool casing)
{
    float pixel = 1 / fmaxf(1, sheet_room(p->sheet, 0));
    return fmaxf(0.1F + 0.04F * p->sheet->wrap, 2.6F * pixel) +
           (casing ? fmaxf(0.05F, 2 * pixel) : 0);
}

/* To a player of Hex the win ends at the sides. */
static void trace_loop(const canvas *p, float width, rgba ink)
{
    for (int i = 0; i < p->win->steps; i++) {
        float part = traced(p, i);
        int edge = p->win->edges[i];
        bool forwards = p->board->edges[edge].ends[0] == p->win->points[i];
        if (part == 0 || is_hex_side(p, edge) ||
            (!p->has_twins && p->sheet->wrap == 0 && is_behind(p->sheet, edge)))
            continue;
        paint_edge(p, edge, forwards ? 0 : 1 - part, forwards ? part : 1, width, ink);
        paint_circle(p, p->win->points[i], width / 2, 0, ink);
        if (part == 1 && !p->has_twins)
            paint_circle(p, p->win->points[i + 1], width / 2, 0, ink);
    }
}

/* The hidden hemisphere lies straight behind the one that shows. */
void paint_loop_behind(const canvas *p)
{
    sheet through = *p->sheet;
    through.spread = 0;
    if (!p->win->runs_behind || through.role == SHEET_FLAP || through.inward > 0)
        return;
    float radius = fmaxf(1.5F, 0.055F * through.unit);
    for (int i = 0; i < p->win->steps; i++) {
        if (!is_behind(&through, p->win->edges[i]))
            continue;
        vec2s from = sheet_project(&through, through.mesh->points[p->win->points[i]]).at;
        vec2s to = sheet_project(&through, through.mesh->points[p->win->points[i + 1]]).at;
        int dots = (int)fmaxf(2, roundf(glms_vec2_distance(from, to) / (4.4F * radius)));
        for (int dot = 1; (float)dot <= traced(p, i) * (float)dots; dot++) {
            vec2s at = glms_vec2_lerp(from, to, (float)dot / (float)dots);
            draw_disc(p->list, at, radius + fmaxf(1, 0.4F * radius), p->theme->black);
            draw_disc(p->list, at, radius, p->theme->accent);
        }
    }
}

/* Gold alone would be faint on white, and lost in a grey picture. */
void paint_loop_casing(const canvas *p)
{
    trace_loop(p, line_width(p, true), p->theme->black);
}

/* Its start and the start's twin are ringed. */
void paint_loop(const canvas *p)
{
    for (int twin = 0; twin < 2 && p->win->steps > 0 && p->has_twins; twin++)
        paint_accent_ring(p, p->win->points[0] ^ twin,
                          STONE_RADIUS + 0.03F + 0.07F * p->sheet->wrap, false);
    trace_loop(p, line_width(p, false), p->theme->accent);
}

void paint_loop_names(const canvas *p)
{
    for (int twin = 0; twin < 2 && p->win->steps > 0 && p->has_twins; twin++) {
        int point = p->win->points[0] ^ twin;
        pen style = {point & 1 ? FONT_MONO_BOLD : FONT_MONO, 0.36F * sheet_room(p->sheet, point)};
        if (is_plain(p->sheet) && owns(p, point) && !carries_label(p, point) &&
            !shown_number(p, point) && style.size >= LEAST_TEXT)
            paint_on_point(p, point, style, tri_board_point_name(p->board, point), true);
    }
}
