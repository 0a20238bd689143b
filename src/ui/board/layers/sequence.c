/* The moves of a line, with their numbers. Those still to come are smaller than real stones. */
#include "layers.h"

#include <stdio.h>

static void paint_move(const canvas *p, const sequence *line, int index, int point)
{
    tri_colour colour = mover_in(line, index);
    rgba other = colour_ink(p, tri_opponent(colour));
    projected seen = sheet_point(p->sheet, point);
    bool is_played = colour_of(p, point) != TRI_EMPTY;
    char number[16] = "?";
    if (!line->is_mistake || index > 0)
        snprintf(number, sizeof number, "%d", index + 1);
    pen style = {FONT_BOLD, fmaxf(LEAST_TEXT, 0.32F * sheet_room(p->sheet, point)), other};
    paint_circle(p, point, is_played ? 0.22F : 0.28F, 0, colour_ink(p, colour));
    if (!is_played || index == line->length - 1)
        paint_circle(p, point, 0.29F, 0.03F, is_played ? other : p->theme->black);
    if (label_space_try(p->labels, name_box(seen.at, style.size, number), true))
        draw_text(p->list, seen.at, ALIGN_CENTRE, style, number);
}

void paint_sequence(const canvas *p)
{
    const sequence *line = p->scene->sequence;
    for (int i = 0; line && i < 2 * line->length; i++) {
        int point = tri_point_of(line->moves[i / 2]) + i % 2;
        if (point >= 0 && sheet_point(p->sheet, point).facing >= 0.25F)
            paint_move(p, line, i / 2, point);
    }
}
