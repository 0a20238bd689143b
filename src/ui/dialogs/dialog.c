#include "dialog.h"

#include "offer_buttons.h"

rect dialog_frame(dialog *d, widgets *w, float width, float height, const char *title)
{
    d->box = rect_around(rect_centre(w->window), fminf(width, w->window.w - 24),
                         fminf(height, w->window.h - 20));
    draw_box(&w->list, w->window, 0, w->theme->veil);
    draw_box(&w->list, d->box, 12, w->theme->panel);
    draw_frame(&w->list, d->box, 12, 1, w->theme->hover);
    rect inside = rect_inset(d->box, 20, 14);
    label(w, cut_top(&inside, 30), ALIGN_LEFT, heading_text(w), title);
    cut_top(&inside, 8);
    return inside;
}

rect dialog_footer(const dialog *d, widgets *w, rect *inside)
{
    rect row = cut_bottom(inside, 34);
    cut_bottom(inside, 10);
    const char *problem = tri_buffer_text(&d->problem);
    if (*problem) {
        pen style = {FONT_SANS, 13, w->theme->trouble};
        float buttons = offers_width(w, &d->offers);
        rect box =
            cut_bottom(inside, fmaxf(paragraph_height(w, inside->w - buttons, style, problem),
                                     offers_height(&d->offers)));
        draw_offers(w, &d->offers, cut_right(&box, buttons));
        paragraph(w, box, style, problem);
        cut_bottom(inside, 6);
    }
    return row;
}

void cancel_and_button(widgets *w, rect row, int kind, const char *text, button_look look)
{
    rect last = cut_right(&row, fmaxf(96, button_width(w, text)));
    cut_right(&row, 8);
    button(w, control(cut_right(&row, 96), DIALOG_CLOSE, 0), LOOK_PLAIN, "Cancel");
    button(w, control(last, kind, 0), look, text);
}

void dialog_buttons(widgets *w, rect row, const char *accept)
{
    if (accept)
        cancel_and_button(w, row, DIALOG_ACCEPT, accept, LOOK_PRIMARY);
    else
        button(w, control(cut_right(&row, 96), DIALOG_CLOSE, 0), LOOK_PLAIN, "Close");
}
