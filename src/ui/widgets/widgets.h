/* The widgets. Building a frame draws them and lists where they are, and changes nothing else;
 * an event is then looked up in that list. A widget is known from frame to frame by its request. */
#ifndef WIDGETS_H
#define WIDGETS_H

#include "editing.h"
#include "host.h"
#include "input.h"
#include "request.h"
#include "utf8.h"

/* A text being edited. All zero is an empty single line. */
typedef struct field {
    tri_buffer text;
    size_t caret;
    size_t composing; /* the bytes before the caret that an input method may still change */
    bool all_selected;
    bool many_lines;
    vec2s scroll;
    tri_error trouble; /* with the last key, shown until the next */
} field;

/* Something taller than its box. With rows of one height it is a list, which has a selection. */
typedef struct scroller {
    float offset;
    float content_height, row_height, list_height;
    int count, selected;
    bool reveal; /* asks the next frame to scroll to the selection */
} scroller;

typedef struct widget {
    rect box;
    request request;
    const char *refusal; /* why it is disabled, or NULL */
    const char *tip;
    int key;         /* shown in the tip */
    int claimed_key; /* presses it, whatever command has that key */
    bool mouse_only; /* Tab passes it by */
    field *field;
    scroller *scroller;
} widget;

typedef struct widgets {
    draw_list list;
    const host *host;
    const theme *theme;
    rect window;
    widget *items;
    int count, capacity;
    vec2s mouse;
    bool mouse_rests; /* it has not moved since the last click or key, so it asks for no tip */
    bool covered;     /* those being added lie under a dialog, and take no input */
    widget focus;     /* a copy; all zero for none */
    bool focus_shown; /* it came by keyboard */
    widget pressed;
    rect caret; /* of the field that has the focus; else empty */
} widgets;

/* --- widgets.c: the list, and the focus */

void widgets_begin(widgets *w, rect window);
void widgets_free(widgets *w);
void widgets_add(widgets *w, widget item);
bool same_widget(const widget *a, const widget *b);
bool is_widget(const widget *item);

/* These return a widget of the last frame, or NULL. */
const widget *widget_at(const widgets *w, vec2s at);
const widget *widget_scroller_at(const widgets *w, vec2s at);
const widget *widget_focused(const widgets *w);

bool widget_is_hovered(const widgets *w, const widget *item);
void widgets_move_focus(widgets *w, int step);
void widgets_move_focus_towards(widgets *w, vec2s way);
void draw_focus_ring(widgets *w, const widget *item, float radius);

/* --- text.c */

static inline pen body_text(const widgets *w)
{
    return (pen){FONT_SANS, 14, w->theme->text};
}

static inline pen small_text(const widgets *w)
{
    return (pen){FONT_SANS, 13, w->theme->dim};
}

static inline pen heading_text(const widgets *w)
{
    return (pen){FONT_BOLD, 17, w->theme->text};
}

float text_width(const widgets *w, pen style, const char *text, size_t length);

float widest_text(const widgets *w, pen style, const char *const *texts, int count);

/* The length of the first line when `text` is wrapped, and in `*next` where the second starts. */
size_t text_break(const widgets *w, pen style, const char *text, float width, size_t *next);
float line_height(pen style);

/* One line, centred on the box's height and cut with an ellipsis to its width. Returns that. */
float label(widgets *w, rect box, text_align align, pen style, const char *text);

/* A label for a message, which may be longer in another language. Before it is cut it gets a little
 * smaller, and takes two lines if the box has them. */
float fitted_label(widgets *w, rect box, text_align align, pen style, const char *text);

/* Wrapped text from the top of the box. Both return its whole height. */
float paragraph(widgets *w, rect box, pen style, const char *text);
float paragraph_height(const widgets *w, float width, pen style, const char *text);

/* --- buttons.c */

typedef enum button_look { LOOK_PLAIN, LOOK_CHOSEN, LOOK_PRIMARY, LOOK_BARE } button_look;

void button(widgets *w, widget item, button_look look, const char *text);
void sized_button(widgets *w, widget item, button_look look, float size, const char *text);
float button_width(const widgets *w, const char *text);

/* Cuts a row into a box for each button: all alike where the texts allow, else as these need. */
void share_row(const widgets *w, rect row, const char *const *texts, int count, rect *boxes);

/* A row of buttons. Each offers the item's request with its own value, which is its index if
 * `values` is NULL. The one with the item's value is shown as chosen. */
void choices(widgets *w, widget item, const char *const *texts, const int *values, int count);
float choices_width(const widgets *w, const char *const *texts, int count);
float check_box_width(const widgets *w, const char *text);
float menu_entry_width(const widgets *w, int code, const char *text);
void check_box(widgets *w, widget item, bool checked, const char *text);
void menu_entry(widgets *w, widget item, bool checked, const char *text);

/* --- tips.c */

void draw_tooltip(widgets *w);

/* Such as "Ctrl+Shift+S". */
void key_name(const widgets *w, int code, char *name, size_t capacity);

/* --- text_field.c */

void field_set(field *f, const char *text);
void text_field(widgets *w, rect box, field *f, const char *placeholder);

/* These act on a widget that has a field. False if the key is none of a field's. */
void field_type(field *f, const char *text);
bool field_key(const widgets *w, const widget *item, int code);
void field_click(const widgets *w, const widget *item, vec2s at);

/* Shows unfinished text, until the next such text or typing replaces it. NULL makes it final.
 * It is part of the field's text all along, so whatever accepts that loses none of it. */
void field_compose(field *f, const char *text);

/* --- scroller.c */

/* Clips to the box, and returns where the top of the content goes. */
rect scroll_begin(widgets *w, widget item, float content_height);
void scroll_end(widgets *w, widget item);

/* The visible rows of a list, one at a time. */
typedef struct list_rows {
    widget item;
    rect content;
    int index;
    rect box;
} list_rows;

/* Draw each row for which next_row is true. The item's request gets a pressed row as its value. */
list_rows list_begin(widgets *w, widget item, int count, float row_height);
bool next_row(widgets *w, list_rows *rows);

void scroll_by(const widget *item, float distance);
bool scroll_bar_holds(const widget *item, vec2s at);
void scroll_bar_drag(const widget *item, vec2s at);
bool scroll_key(const widget *item, int code);

/* The row of a list at that place, or -1. */
int list_row_at(const widget *item, vec2s at);

#endif
