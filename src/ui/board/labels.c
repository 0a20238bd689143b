/* The text on the board: the equator's labels, coordinates and move numbers. */
#include "layers.h"

#include <stdio.h>
#include <string.h>

/* DejaVu Sans Mono's characters are this wide for their size. */
static const float mono_width = 0.602F;

static vec2s neighbour_on_rim(const painter *p, int index, int step)
{
    int around = 2 * p->board->equator_count;
    return sheet_point(p->sheet, tri_board_rim_point(p->board, index + around + step)).at;
}

/* The way out of the board at the equator's point of that index. */
static vec2s outwards(const painter *p, int index)
{
    vec2s at = neighbour_on_rim(p, index, 0);
    vec2s along = glms_vec2_add(v2_direction(neighbour_on_rim(p, index, -1), at),
                                v2_direction(at, neighbour_on_rim(p, index, 1)));
    vec2s way = v2_left(glms_vec2_normalize(along));
    bool south_is_near = p->sheet->wrap > 0 && p->sheet->rotation.col[2].z < 0;
    return south_is_near ? glms_vec2_negate(way) : way;
}

/* Text on a stone, with the stone's own colour behind it where the loop passes. */
static void paint_on_point(const painter *p, int point, pen style, const char *text)
{
    vec2s at = sheet_point(p->sheet, point).at;
    tri_colour colour = colour_of(p, point);
    if (colour != TRI_EMPTY)
        style.ink = stone_ink(tri_opponent(colour));
    for (int i = 0; i < p->loop_length; i++)
        if (p->loop[i] == point)
            paint_circle(p, point,
                         fminf(0.33F, style.size * (0.3F + 0.25F * (float)strlen(text)) /
                                          sheet_room(p->sheet, point)),
                         0, stone_ink(colour));
    draw_text(p->list, at, ALIGN_CENTRE, style, text);
}

static bool is_advised(const painter *p, int point)
{
    const advice *all = p->scene->advice;
    return all && (all[tri_move_of(point)].weight > 0 || all[tri_move_of(point)].proof);
}

static bool is_numbered(const painter *p, int point)
{
    return p->scene->numbers && tri_game_move_number(p->scene->game, tri_move_of(point)) > 0;
}

static void paint_backing(const painter *p, vec2s at, vec2s half, tri_colour colour)
{
    rect box = rect_around(at, 2 * half.x + 5, 2 * half.y + 2);
    draw_box(p->list, box, colour == TRI_EMPTY ? 4 : box.h,
             colour == TRI_EMPTY ? 0x2F3747B8U : stone_ink(colour));
    if (colour == TRI_BLACK)
        draw_frame(p->list, rect_inset(box, -1, -1), box.h, 1, INK_DIM);
}

static void paint_equator_label(const painter *p, int index)
{
    const sheet *s = p->sheet;
    int point = tri_board_rim_point(p->board, index);
    const char *name = tri_board_point_name(p->board, point);
    pen style = {point & 1 ? FONT_MONO_BOLD : FONT_MONO, p->stage->label_size, INK_TEXT};
    /* Nobody plays on Hex's equator, so there it tells the columns and rows. */
    if (tri_game_kind(p->scene->game) == TRI_KIND_HEX && s->wrap == 0) {
        name = p->board->guides[point ^ (s->side == TRI_SOUTH)];
        style.face = FONT_MONO;
    }
    vec2s half = v2(style.size * mono_width * (float)strlen(name) / 2, style.size * 0.55F);
    projected seen = sheet_point(s, point);
    if (s->wrap > 0) {
        /* Towards the globe's rim the labels would run into each other. */
        vec2s step = glms_vec2_sub(neighbour_on_rim(p, index, 1), neighbour_on_rim(p, index, -1));
        if (seen.facing < -0.02F || (fabsf(step.x) < 4 * half.x + 4 && fabsf(step.y) < 4 * half.y))
            return;
    }
    if (carries_label(p, point) && seen.facing > 0.3F) {
        /* There is room for one text only. */
        if (is_advised(p, point) || (is_numbered(p, point) && seen.facing >= 0.45F))
            return;
        if (!s->tiled && colour_of(p, point) == TRI_EMPTY)
            paint_backing(p, seen.at, half, TRI_EMPTY);
        paint_on_point(p, point, style, name);
        return;
    }
    vec2s way = outwards(p, index);
    float margin = s->wrap > 0 ? 0.42F * seen.facing : plate_margin(false);
    float distance = margin * sheet_room(s, point) + 0.3F * style.size + fabsf(way.x) * half.x +
                     fabsf(way.y) * half.y * 0.8F;
    /* Beside a slanting side, a label is easiest to follow on the level of its point. */
    bool straight =
        fabsf(glms_vec2_dot(way, v2_direction(seen.at, neighbour_on_rim(p, index, 1)))) < 0.01F;
    if (s->wrap == 0 && straight && fabsf(way.x) > 0.8F) {
        distance /= fabsf(way.x);
        way = v2(way.x > 0 ? 1 : -1, 0);
    }
    vec2s at = v2_along(seen.at, way, distance);
    /* At the globe's rim a stone is seen edge on, so its label takes its colour. */
    if (s->wrap > 0) {
        paint_backing(p, at, half, colour_of(p, point));
        style.ink = colour_of(p, point) == TRI_WHITE ? INK_BLACK : INK_TEXT;
    }
    draw_text(p->list, at, ALIGN_CENTRE, style, name);
}

static void paint_inner_text(const painter *p, int point)
{
    const sheet *s = p->sheet;
    const scene *sc = p->scene;
    projected seen = sheet_point(s, point);
    bool equator = tri_board_zone(p->board, point) == TRI_EQUATOR;
    if (seen.facing < 0.45F || s->inward > 0)
        return;
    float room = sheet_room(s, point);
    int move = tri_move_of(point);
    int number = tri_game_move_number(sc->game, move);
    if (is_numbered(p, point)) {
        char text[16];
        snprintf(text, sizeof text, "%d", number);
        pen style = {FONT_SANS, fmaxf(7, room * (number > 99 ? 0.3F : 0.35F)), INK_TEXT};
        paint_on_point(p, point, style, text);
    } else if (sc->coordinates && !equator && colour_of(p, point) == TRI_EMPTY &&
               !is_advised(p, point) && (sc->pointed < 0 || tri_move_of(sc->pointed) != move)) {
        const char *name = tri_board_point_name(p->board, point);
        pen style = {FONT_MONO, glm_clamp(room * 0.33F, 7, 17), INK_BLACK};
        float width = style.size * mono_width * (float)strlen(name);
        if (!s->tiled && s->wrap == 0)
            draw_box(p->list, rect_around(seen.at, width + 3, style.size * 1.25F), style.size / 2,
                     hemisphere_ink(s->south));
        vec2s at = v2(seen.at.x, seen.at.y - (!s->tiled && s->wrap > 0 ? style.size * 0.7F : 0));
        draw_text(p->list, at, ALIGN_CENTRE, style, name);
    }
}

void paint_labels(const painter *p)
{
    for (int index = 0; index < 2 * p->board->equator_count; index++)
        paint_equator_label(p, index);
    for (int point = 0; point < tri_board_point_count(p->board); point++)
        if (p->scene->numbers || p->scene->coordinates)
            paint_inner_text(p, point);
}
