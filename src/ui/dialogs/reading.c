/* A text to read, for which its own place has no room. */
#include "app_state.h"

static void draw_reading(app *a)
{
    widgets *w = &a->widgets;
    const reading *r = &a->dialogs.reading;
    float height = paragraph_height(w, 508, r->style, tri_buffer_text(&r->text));
    rect inside = dialog_frame(a, 560, height + 112, r->title);
    rect buttons = dialog_footer(a, &inside);
    widget area = {.box = inside, .scroller = &a->dialogs.scroll};
    paragraph(w, scroll_begin(w, area, height), r->style, tri_buffer_text(&r->text));
    scroll_end(w, area);
    dialog_buttons(a, buttons, NULL);
}

void open_text(app *a, const char *title, pen style, const char *text)
{
    static const dialog reading_dialog = {.draw = draw_reading};
    open_dialog(a, &reading_dialog);
    a->dialogs.reading.title = title;
    a->dialogs.reading.style = style;
    set_text(&a->dialogs.reading.text, text);
}
