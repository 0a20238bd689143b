#include "parts.h"

void draw_stone_icon(widgets *w, vec2s at, float radius, tri_colour colour)
{
    draw_disc(&w->list, at, radius, colour == TRI_BLACK ? w->theme->black : w->theme->white);
    /* One of the two colours is always close to the panel's. */
    draw_ring(&w->list, at, radius - 0.5F, 1.2F, w->theme->dim);
}

void panel_heading(widgets *w, rect *box, const char *title, const char *button_text, widget close)
{
    rect row = cut_top(box, 26);
    close.box = cut_right(&row, button_width(w, button_text) - 8);
    fitted_label(w, row, ALIGN_LEFT, (pen){FONT_BOLD, 15, w->theme->text}, title);
    sized_button(w, close, LOOK_PLAIN, 13, button_text);
    cut_top(box, 6);
}
