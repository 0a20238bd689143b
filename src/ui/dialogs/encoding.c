/* Choosing the encoding in which to read the last file again. */
#include "dialog.h"
#include "import.h"

static void open_encoding(dialog *d, const model *m, request r, change *c)
{
    (void)m, (void)r, (void)c;
    d->scroll.selected = 0;
}

static void draw(dialog *d, widgets *w, const model *m)
{
    (void)m;
    int count = 0;
    while (tri_encoding_choices[count].title)
        count++;
    rect inside = dialog_frame(d, w, 460, 120 + 26 * (float)count, _("Choose the text's encoding"));
    rect buttons = dialog_footer(d, w, &inside);
    draw_box(&w->list, inside, 6, w->theme->window);
    widget list = control(rect_inset(inside, 3, 3), DIALOG_ROW, 0);
    list.scroller = &d->scroll;
    for (list_rows rows = list_begin(w, list, count, 26); next_row(w, &rows);)
        fitted_label(w, rows.box, ALIGN_LEFT, body_text(w),
                     _(tri_encoding_choices[rows.index].title));
    dialog_buttons(w, buttons, _("Open"));
}

static request respond(dialog *d, const model *m, action act)
{
    (void)m;
    set_text(&d->problem, "");
    action chosen = {ACT_OPEN_AGAIN, .text = tri_encoding_choices[d->scroll.selected].encoding};
    return act.kind == DIALOG_ACCEPT ? dialog_result(chosen) : NO_REQUEST;
}

const dialog_kind encoding_dialog = {sizeof(dialog), open_encoding, draw, respond, .accepts = true};
