/* The equator's labels, beside the board or on their points. */
#include "canvas.h"
#include "layers.h"

static vec2s neighbour_on_rim(const canvas *p, int index, int step)
{
    int around = 2 * p->board->equator_count;
    return sheet_point(p->sheet, tri_board_rim_point(p->board, index + around + step)).at;
}

/* The way out of the board at the equator's point of that index. */
static vec2s outwards(const canvas *p, int index)
{
    vec2s at = neighbour_on_rim(p, index, 0);
    vec2s along = glms_vec2_add(v2_direction(neighbour_on_rim(p, index, -1), at),
                                v2_direction(at, neighbour_on_rim(p, index, 1)));
    vec2s way = v2_left(glms_vec2_normalize(along));
    bool south_is_near = p->sheet->wrap > 0 && p->sheet->rotation.col[2].z < 0;
    return south_is_near ? glms_vec2_negate(way) : way;
}

/* On leaves that are too small for them, labels would bury the line. */
static bool has_labels(const canvas *p)
{
    return !p->stage->unfolded ||
           sheet_room(p->sheet, 0) > (p->board->equator_count > 26 ? 17 : 14);
}

void paint_badges(const canvas *p)
{
    for (int point = 0; point < 2 * p->board->equator_count && has_labels(p); point++)
        if (owns(p, point) && colour_of(p, point) == TRI_EMPTY && has_badge(p, point))
            draw_disc(p->list, sheet_point(p->sheet, point).at, badge_radius(p, point),
                      ground_ink(p));
}

static vec2s place_beside(const canvas *p, int index, rect text)
{
    const sheet *s = p->sheet;
    int point = tri_board_rim_point(p->board, index);
    projected seen = sheet_point(s, point);
    vec2s way = outwards(p, index);
    float margin =
        s->wrap > 0 ? 0.42F * seen.facing * sheet_room(s, point) : plate_margin(false) * s->unit;
    float distance = margin + (0.3F + (s->wrap > 0 ? 0 : 0.25F * fmaxf(0, way.y))) * text.h +
                     fabsf(way.x) * text.w / 2 + fabsf(way.y) * text.h * 0.44F;
    /* Beside a slanting side, a label is easiest to follow on the level of its point. */
    bool straight =
        fabsf(glms_vec2_dot(way, v2_direction(seen.at, neighbour_on_rim(p, index, 1)))) < 0.01F;
    if (s->wrap == 0 && straight && fabsf(way.x) > 0.8F) {
        distance /= fabsf(way.x);
        way = v2(way.x > 0 ? 1 : -1, 0);
    }
    return v2_along(seen.at, way, distance);
}

static void paint_beside(const canvas *p, int index, pen style, const char *name)
{
    int point = tri_board_rim_point(p->board, index);
    tri_colour colour = colour_of(p, point);
    vec2s at = place_beside(p, index, name_box(v2(0, 0), style.size, name));
    rect text = name_box(at, style.size, name);
    bool round = p->sheet->wrap > 0;
    bool lit = !round && colour == TRI_EMPTY && is_pointed(p, point);
    /* With less than a space between them, labels in a row would read as one word. */
    rect spaced = rect_inset(text, -0.27F * style.size, 0.25F);
    if (!label_space_try(p->labels, round || lit ? backing_box(text) : spaced, true))
        return;
    /* At the globe's rim a stone is seen edge on, so its label takes its colour. */
    if (round && colour == TRI_BLACK)
        draw_frame(p->list, rect_inset(backing_box(text), -1, -1), text.h, 1, p->theme->dim);
    if (round)
        paint_backing(p, point, text);
    if (lit)
        draw_box(p->list, backing_box(text), 4, p->theme->text);
    if (lit)
        style.ink = p->theme->panel;
    else if (round)
        style.ink = colour == TRI_BLACK ? p->theme->white : p->theme->black;
    else if (colour == TRI_EMPTY || !p->has_twins)
        style.ink = p->theme->dim;
    draw_text(p->list, at, ALIGN_CENTRE, style, name);
}

static void paint_equator_label(const canvas *p, int index)
{
    const sheet *s = p->sheet;
    int point = tri_board_rim_point(p->board, index);
    const char *name = tri_board_point_name(p->board, point);
    pen style = {point & 1 ? FONT_MONO_BOLD : FONT_MONO, p->stage->label_size, p->theme->text};
    /* Nobody plays on Hex's equator, so there it tells the columns and rows. */
    if (!p->has_twins) {
        name = p->board->guides[point ^ (s->side == TRI_SOUTH)];
        style.face = FONT_MONO;
    }
    float facing = sheet_point(s, point).facing;
    if (!*name || facing < -0.02F)
        return;
    if (!carries_label(p, point) || facing <= 0.3F)
        paint_beside(p, index, style, name);
    else if (!is_advised(p, point) && !shown_number(p, point)) /* there is room for one text */
        paint_on_point(p, point, style, name, true);
}

enum { LABEL_RANKS = 9 };

/* Which labels keep their place in a crowd: the one pointed at, then those that words are made of,
 * and among equals every eighth, fourth and second, so that they thin out evenly. */
static int label_rank(const canvas *p, int index)
{
    int point = tri_board_rim_point(p->board, index);
    int move = tri_move_of(point);
    if (is_pointed(p, point) && colour_of(p, point) == TRI_EMPTY)
        return 0;
    return (colour_of(p, point) == TRI_EMPTY ? 5 : 1) + (move % 8 != 0) + (move % 4 != 0) +
           move % 2;
}

void paint_labels(const canvas *p)
{
    for (int rank = 0; rank < LABEL_RANKS && p->sheet->role != SHEET_FLAP && has_labels(p); rank++)
        for (int index = 0; index < 2 * p->board->equator_count; index++)
            if (label_rank(p, index) == rank)
                paint_equator_label(p, index);
}
