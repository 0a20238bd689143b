/* The text on the board: the equator's labels, move numbers and coordinates, in that order of
 * importance. */
#include "layers.h"

#include <stdio.h>

/* Nearer to the globe's rim than this, a point has no text but its label. */
static const float least_facing = 0.45F;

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

static bool is_advised(const canvas *p, int point)
{
    const advice *all = p->scene->advice;
    return all && (all[tri_move_of(point)].weight > 0 || all[tri_move_of(point)].proof);
}

/* How wide a text may be and still lie on a stone that faces the viewer. */
static float stone_width(const sheet *s, int point)
{
    return sheet_room(s, point) * (s->tiled ? 0.85F : 2 * STONE_RADIUS + 0.14F * s->wrap);
}

static float number_size(const canvas *p, int point, int number)
{
    return fmaxf(LEAST_DIGITS, sheet_room(p->sheet, point) * (number > 99 ? 0.3F : 0.35F));
}

/* 0 if the point shows none. A number that is wider than its stone hides its neighbours, so of
 * those only the latest few are shown. */
static int shown_number(const canvas *p, int point)
{
    enum { LATEST = 6 };
    const tri_game *game = p->scene->game;
    int number = tri_game_move_number(game, tri_move_of(point));
    if (!p->scene->numbers || number == 0 || p->sheet->inward > 0 ||
        sheet_point(p->sheet, point).facing < least_facing)
        return 0;
    float digits = number > 99 ? 3 : number > 9 ? 2 : 1;
    bool fits = 0.66F * digits * number_size(p, point, number) <= stone_width(p->sheet, point);
    int last = tri_game_last_move(game);
    return fits || (last >= 0 && number > tri_game_move_number(game, last) - LATEST) ? number : 0;
}

static rect backing_box(rect text)
{
    return rect_inset(text, -2.5F, -1 - text.h / 20);
}

/* A backing covers the last move's ring, so it gets an outline in its place. */
static void paint_backing(const canvas *p, int point, rect text)
{
    tri_colour colour = colour_of(p, point);
    rect box = backing_box(text);
    draw_box(p->list, box, colour == TRI_EMPTY ? 4 : box.h,
             colour == TRI_EMPTY ? ink_fade(p->theme->frame, 0.85F) : colour_ink(p, colour));
    if (tri_move_of(point) == tri_game_last_move(p->scene->game))
        draw_frame(p->list, rect_inset(box, -1, -1), box.h, 1.5F,
                   colour_ink(p, tri_opponent(colour)));
}

static bool is_on_loop(const canvas *p, int point)
{
    for (int i = 0; i < p->loop_length; i++)
        if (p->loop[i] == point)
            return true;
    return false;
}

static bool is_on_line(const canvas *p, int point)
{
    const unfolding *u = p->stage->unfolded;
    for (int i = 0; u && i < u->length; i++)
        if (u->points[i] == point && &p->stage->sheets[u->leaf_of[i]] == p->sheet)
            return true;
    return false;
}

/* Where sheets of lines are joined, an empty point of the equator has a badge for its label. */
static bool has_badges(const sheet *s)
{
    return s->role != SHEET_ALONE && !s->tiled;
}

static float badge_radius(const canvas *p, int point)
{
    bool wide = p->board->equator_count > 26;
    return fminf(0.52F * sheet_room(p->sheet, point),
                 p->stage->label_size * (wide ? 0.82F : 0.68F));
}

/* On leaves that are too small for them, labels would bury the line. */
static bool has_labels(const canvas *p)
{
    return !p->stage->unfolded ||
           sheet_room(p->sheet, 0) > (p->board->equator_count > 26 ? 17 : 14);
}

void paint_badges(const canvas *p)
{
    if (!has_badges(p->sheet) || !has_labels(p))
        return;
    for (int point = 0; point < 2 * p->board->equator_count; point++)
        if (owns(p, point) && colour_of(p, point) == TRI_EMPTY)
            draw_disc(p->list, sheet_point(p->sheet, point).at, badge_radius(p, point),
                      p->theme->frame);
}

/* The colour of the preview or of the coach's stone on an empty point, or else TRI_EMPTY. */
static tri_colour colour_under(const canvas *p, int point)
{
    const player_marks *white = &p->scene->white;
    if (is_pointed(p, point))
        return p->scene->preview;
    for (int i = 0; white->wins && i < white->win_count; i++)
        if (white->wins[i] == tri_move_of(point))
            return TRI_WHITE;
    return TRI_EMPTY;
}

/* Text on a point. It has its stone's colour behind it where the loop passes, and where the stone
 * is too small or too far round the globe to hold it. */
static void paint_on_point(const canvas *p, int point, pen style, const char *text, bool vital)
{
    const sheet *s = p->sheet;
    projected seen = sheet_point(s, point);
    tri_colour colour = colour_of(p, point);
    rect box = name_box(seen.at, style.size, text);
    float room = sheet_room(s, point);
    float across = stone_width(s, point) * seen.facing;
    bool badged = vital && has_badges(s);
    bool backed = !badged && (colour == TRI_EMPTY ? !s->tiled : across < fmaxf(box.w, box.h));
    if (!label_space_try(p->labels,
                         backed ? rect_inset(backing_box(box), -1, 0) : rect_inset(box, -0.75F, 0),
                         vital))
        return;
    if (backed)
        paint_backing(p, point, box);
    else if (badged && colour != TRI_EMPTY && badge_radius(p, point) > STONE_RADIUS * room)
        draw_disc(p->list, seen.at, badge_radius(p, point),
                  is_on_line(p, point) ? colour_ink(p, colour) : stone_on_sheet(p, colour));
    else if (is_on_loop(p, point))
        paint_circle(p, point, fminf(0.33F, (0.3F * style.size + 0.42F * box.w) / room), 0,
                     colour_ink(p, colour));
    if (colour == TRI_EMPTY && !backed)
        colour = colour_under(p, point);
    style.ink = colour == TRI_WHITE ? p->theme->black : p->theme->white;
    /* Hex's rows are numbered too, and must not be taken for moves. */
    if (vital && p->hex)
        style.ink = ink_mix(style.ink, hemisphere_ink(p, s->south), 0.75F);
    draw_text(p->list, seen.at, ALIGN_CENTRE, style, text);
}

static vec2s place_beside(const canvas *p, int index, rect text)
{
    const sheet *s = p->sheet;
    int point = tri_board_rim_point(p->board, index);
    projected seen = sheet_point(s, point);
    vec2s way = outwards(p, index);
    float margin =
        s->wrap > 0 ? 0.42F * seen.facing * sheet_room(s, point) : plate_margin(false) * s->unit;
    float distance =
        margin + 0.3F * text.h + fabsf(way.x) * text.w / 2 + fabsf(way.y) * text.h * 0.44F;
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
    if (!label_space_try(p->labels,
                         round || lit ? backing_box(text) : rect_inset(text, -0.75F, 0.25F), true))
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
        style.ink = colour == TRI_WHITE ? p->theme->black : p->theme->white;
    draw_text(p->list, at, ALIGN_CENTRE, style, name);
}

static void paint_equator_label(const canvas *p, int index)
{
    const sheet *s = p->sheet;
    int point = tri_board_rim_point(p->board, index);
    const char *name = tri_board_point_name(p->board, point);
    pen style = {point & 1 ? FONT_MONO_BOLD : FONT_MONO, p->stage->label_size, p->theme->text};
    /* Nobody plays on Hex's equator, so there it tells the columns and rows. */
    if (p->hex) {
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

static void paint_number(const canvas *p, int point)
{
    int number = shown_number(p, point);
    if (number == 0)
        return;
    char text[16];
    snprintf(text, sizeof text, "%d", number);
    paint_on_point(p, point, (pen){FONT_SANS, number_size(p, point, number), p->theme->text}, text,
                   false);
}

/* The last move's number goes first, so that it always finds space. */
static void paint_numbers(const canvas *p)
{
    int points = tri_board_point_count(p->board);
    int last = tri_game_last_move(p->scene->game);
    for (int i = 0; i < points; i++)
        paint_number(p, (i + (last >= 0 ? tri_point_of(last) : 0)) % points);
}

static void paint_coordinate(const canvas *p, int point)
{
    const sheet *s = p->sheet;
    projected seen = sheet_point(s, point);
    tri_zone zone = tri_board_zone(p->board, point);
    if (seen.facing < least_facing || zone == TRI_EQUATOR || colour_of(p, point) != TRI_EMPTY ||
        is_advised(p, point))
        return;
    const char *name = tri_board_point_name(p->board, point);
    pen style = {FONT_MONO, glm_clamp(sheet_room(s, point) * 0.33F, LEAST_LETTERS, 17),
                 p->theme->black};
    rect box = rect_inset(name_box(seen.at, style.size, name), -1.5F, -style.size / 8);
    /* The preview's point keeps its space, so that no other name moves into it. */
    if (!label_space_try(p->labels, rect_inset(box, s->tiled ? 0.5F : -0.5F, 0), false) ||
        is_pointed(p, point))
        return;
    rgba ground = s->wrap > 0 ? hemisphere_ink(p, zone == TRI_SOUTH) : ground_ink(p);
    if (!s->tiled || box.w > sheet_room(s, point) * seen.facing)
        draw_box(p->list, box, style.size / 2, s->wrap > 0 ? ink_fade(ground, 0.8F) : ground);
    draw_text(p->list, seen.at, ALIGN_CENTRE, style, name);
}

void paint_labels(const canvas *p)
{
    for (int rank = 0; rank < LABEL_RANKS && p->sheet->role != SHEET_FLAP && has_labels(p); rank++)
        for (int index = 0; index < 2 * p->board->equator_count; index++)
            if (label_rank(p, index) == rank)
                paint_equator_label(p, index);
    if (p->scene->numbers)
        paint_numbers(p);
}

void paint_coordinates(const canvas *p)
{
    if (!p->scene->coordinates || p->sheet->inward > 0 || p->sheet->role == SHEET_FLAP)
        return;
    int points = tri_board_point_count(p->board);
    for (int point = 0; point < points; point++) {
        projected seen = sheet_point(p->sheet, point);
        float stone = 2 * STONE_RADIUS * sheet_room(p->sheet, point);
        if (seen.facing > 0 && colour_of(p, point) != TRI_EMPTY)
            label_space_take(p->labels, rect_around(seen.at, stone, stone), false);
    }
    for (int point = 0; point < points; point++)
        paint_coordinate(p, point);
}
