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
    fitted_label(w, cut_top(&inside, 30), ALIGN_LEFT, heading_text(w), title);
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

float dialog_button_width(const widgets *w, const char *text)
{
    return fmaxf(96, button_width(w, text));
}

rect cancel_and_button(widgets *w, rect row, int kind, const char *text, button_look look)
{
    const char *cancel = _("Cancel");
    /* In a side panel each has half the row. */
    float most = (row.w - 8) / 2;
    rect last = cut_right(&row, fminf(most, dialog_button_width(w, text)));
    cut_right(&row, 8);
    button(w,
           control(cut_right(&row, fminf(most, dialog_button_width(w, cancel))), DIALOG_CLOSE, 0),
           LOOK_PLAIN, cancel);
    button(w, control(last, kind, 0), look, text);
    cut_right(&row, 8);
    return row;
}

rect dialog_buttons(widgets *w, rect row, const char *accept)
{
    if (accept)
        return cancel_and_button(w, row, DIALOG_ACCEPT, accept, LOOK_PRIMARY);
    const char *close = _("Close");
    button(w, control(cut_right(&row, dialog_button_width(w, close)), DIALOG_CLOSE, 0), LOOK_PLAIN,
           close);
    cut_right(&row, 8);
    return row;
}

float form_column(const widgets *w, const char *const *names, int count)
{
    return fmaxf(64, widest_text(w, body_text(w), names, count) + 12);
}

rect form_row(widgets *w, rect *inside, float column, const char *name)
{
    rect row = cut_top(inside, 32);
    cut_top(inside, 6);
    label(w, cut_left(&row, column), ALIGN_LEFT, body_text(w), name);
    return row;
}
