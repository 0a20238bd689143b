/* Text that stands on a point: a label, a move number or a coordinate. */
#include "canvas.h"

bool is_advised(const canvas *p, int point)
{
    return is_marked(p->advised->marks[tri_move_of(point)]);
}

/* How wide a text may be and still lie on a stone that faces the viewer. */
static float stone_width(const sheet *s, int point)
{
    return sheet_room(s, point) * (s->tiled ? 0.85F : 2 * STONE_RADIUS + 0.1F * s->wrap);
}

float number_size(const canvas *p, int point, int number)
{
    return fmaxf(LEAST_TEXT, sheet_room(p->sheet, point) * (number > 99 ? 0.3F : 0.35F));
}

int shown_number(const canvas *p, int point)
{
    enum { LATEST = 6 };
    const tri_game *game = p->scene->game;
    int number = tri_game_move_number(game, tri_move_of(point));
    if (!p->scene->numbers || number == 0 || p->sheet->inward > 0 ||
        sheet_point(p->sheet, point).facing < LEAST_FACING)
        return 0;
    float digits = number > 99 ? 3 : number > 9 ? 2 : 1;
    bool fits = 0.66F * digits * number_size(p, point, number) <= stone_width(p->sheet, point);
    int last = tri_game_last_move(game);
    return fits || (last >= 0 && number > tri_game_move_number(game, last) - LATEST) ? number : 0;
}

rect backing_box(rect text)
{
    return rect_inset(text, -2.5F, -1 - text.h / 20);
}

void paint_backing(const canvas *p, int point, rect text)
{
    tri_colour colour = colour_of(p, point);
    rect box = backing_box(text);
    draw_box(p->list, box, box.h,
             colour == TRI_EMPTY ? hemisphere_ink(p, 0.2F) : colour_ink(p, colour));
    if (tri_move_of(point) == tri_game_last_move(p->scene->game))
        draw_frame(p->list, rect_inset(box, -1, -1), box.h, 1.5F,
                   colour_ink(p, tri_opponent(colour)));
}

/* A flat game shows only the steps across its board. */
static bool is_on_loop(const canvas *p, int point)
{
    bool shows_all = p->has_twins || p->sheet->wrap > 0;
    for (int i = 0; i < p->win->steps; i++)
        if ((p->win->points[i] == point || p->win->points[i + 1] == point) &&
            (shows_all || p->board->edges[p->win->edges[i]].zone == p->sheet->side))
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

bool has_badge(const canvas *p, int point)
{
    return !p->sheet->tiled && p->sheet->wrap == 0 && carries_label(p, point);
}

float badge_radius(const canvas *p, int point)
{
    bool wide = p->board->equator_count > 26;
    return fminf(0.52F * sheet_room(p->sheet, point),
                 p->stage->label_size * (wide ? 0.82F : 0.68F));
}

void paint_on_point(const canvas *p, int point, pen style, const char *text, bool vital)
{
    const sheet *s = p->sheet;
    projected seen = sheet_point(s, point);
    tri_colour colour = colour_of(p, point);
    rect box = name_box(seen.at, style.size, text);
    float room = sheet_room(s, point);
    float across = stone_width(s, point) * seen.facing;
    bool badged = vital && has_badge(p, point);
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
    if (colour == TRI_EMPTY && !backed && is_pointed(p, point))
        colour = p->scene->preview;
    style.ink = colour == TRI_BLACK ? p->theme->white : p->theme->black;
    if (colour == TRI_EMPTY)
        style.ink = ink_mix(style.ink, p->theme->north, 0.12F);
    /* Hex's rows are numbered too, and must not be taken for moves. */
    if (vital && !p->has_twins)
        style.ink = ink_mix(style.ink, hemisphere_ink(p, s->south), 0.3F);
    draw_text(p->list, seen.at, ALIGN_CENTRE, style, text);
}
