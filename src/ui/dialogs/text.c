/* A text for which its own place has no room: a player's words, or Explore's explanation. */
#include "describe.h"
#include "dialog.h"
#include "dialog_list.h"

typedef struct reader {
    dialog dialog;
    int topic;
    tri_buffer text;
} reader;

static void open_text(dialog *d, const model *m, request r, change *c)
{
    (void)c;
    reader *self = (reader *)d;
    self->topic = r.action.value;
    if (self->topic == ABOUT_BORDERS) {
        tri_buffer_add(&self->text, BORDERS_EXPLAINED);
        return;
    }
    word words[TRI_MAX_EQUATOR];
    int count =
        gather_words(tri_game_position(session_game(m->session)), (tri_colour)self->topic, words);
    for (int i = 0; i < count; i++)
        tri_buffer_print(&self->text, "%s%s\n\n", words[i].won ? "★ " : "", words[i].text);
}

static void draw(dialog *d, widgets *w, const model *m)
{
    (void)m;
    const char *const titles[] = {_("Why there is never a draw"), _("Black's words"),
                                  _("White's words")};
    const reader *self = (reader *)d;
    const char *text = tri_buffer_text(&self->text);
    pen style = self->topic == ABOUT_BORDERS ? body_text(w) : (pen){FONT_MONO, 15, w->theme->text};
    float height = paragraph_height(w, 508, style, text);
    rect inside = dialog_frame(d, w, 560, height + 112, titles[self->topic]);
    rect buttons = dialog_footer(d, w, &inside);
    widget area = {.box = inside, .scroller = &d->scroll};
    paragraph(w, scroll_begin(w, area, height), style, text);
    scroll_end(w, area);
    dialog_buttons(w, buttons, NULL);
}

static void close_text(dialog *d)
{
    tri_buffer_free(&((reader *)d)->text);
}

const dialog_kind text_dialog = {sizeof(reader), open_text, draw, .close = close_text};
