/* The screen as one tree of widgets. Each frame builds the tree anew, lays it out and paints it,
 * and changes nothing else; an event is then looked up in it. A widget is known from frame to frame
 * by its request. */
#ifndef WIDGETS_H
#define WIDGETS_H

#include "draw/icons.h"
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
    float needed_height, content_height; /* which is at least the box's */
    float row_height, list_height;
    int count, selected;
    bool reveal;      /* asks the next frame to scroll to the selection */
    bool follows_end; /* when its content grows */
} scroller;

/* Only texts show their name. What a control holds is its looks, and says nothing more. */
typedef enum role {
    ROLE_GROUP,
    ROLE_TEXT,
    ROLE_HEADING,
    ROLE_PICTURE,
    ROLE_WINDOW, /* this and the next are no widget's, but those of access/nodes.h */
    ROLE_POINT,
    ROLE_BOARD,
    ROLE_STATUS,
    ROLE_DIALOG,
    ROLE_MENU,
    ROLE_LIST,
    ROLE_ROW,
    ROLE_FIELD,
    ROLE_BUTTON,
    ROLE_CHOICE,
    ROLE_CHECK_BOX,
    ROLE_MENU_ENTRY
} role;

/* How a widget's children lie. A wrap is a row that breaks into lines, and in a stack each child
 * lies over those before it. */
typedef enum flow { FLOW_COLUMN, FLOW_ROW, FLOW_WRAP, FLOW_STACK } flow;

typedef enum button_look { LOOK_PLAIN, LOOK_PRIMARY, LOOK_BARE } button_look;

typedef struct widgets widgets;
typedef struct widget widget;

struct widget {
    /* What it is, and does. */
    role role;
    const char *name;
    bool on;
    request request;
    const char *refusal; /* why it is disabled, or NULL */
    const char *tip;
    int key;           /* shown in the tip */
    int claimed_key;   /* presses it, whatever command has that key */
    bool mouse_only;   /* Tab passes it by */
    bool is_hushed;    /* a screen reader is not told when its texts change, but for a status's */
    bool is_urgent;    /* Tab goes to it from the board, wherever it stands */
    bool is_switch;    /* `on` means something also while it is false */
    const char *title; /* what a bare value is of, for a screen reader */
    /* For a picture that is moved by hand: what a press there asks for, and each move after it. */
    request (*drag)(const widget *self, vec2s at, bool begins);
    field *field;
    scroller *scroller; /* for a column, which then gets no more height than there is */

    /* How it looks. */
    button_look look;
    const char *icon;
    pen style;
    text_align align; /* of a text, or of a row that is not full */
    rgba ground, edge;
    float corner;
    void (*paint)(widgets *w, const widget *self);
    const void *data; /* for `paint`, like `number` */
    int number;

    /* How it is laid out. A size of 0 leaves it to the content. */
    flow flow;
    float gap;
    vec2s padding;
    vec2s size, least; /* that it asks for, and that it can do with */
    float widest;
    float grow;   /* its share of the room along its parent's flow; it also gives way first */
    bool hugs;    /* it is not stretched across that flow */
    vec2s anchor; /* where it then lies, from -1 to 1; and `shift` from there, in a stack */
    vec2s shift;
    bool may_cut;   /* a text of the player's keeps to one line, and may end in an ellipsis */
    bool optional;  /* it is dropped where there is no room, the last first */
    bool stands_in; /* it shows only in place of those */
    rect *placed;   /* is given its box */

    /* What the tree and the layout make of it. */
    int parent, end; /* its descendants are the widgets up to `end` */
    bool entered;
    bool covered; /* by a dialog */
    bool dropped;
    bool starts_line;
    bool overflows;  /* it holds more than it shows */
    vec2s low, high; /* the size that it needs, and would like */
    rect box, sight; /* it shows only inside `sight` */
};

struct widgets {
    draw_list list;
    const host *host;
    const theme *theme;
    rect window;
    bool for_finger;
    bool is_heard; /* by a screen reader */
    widget *items; /* each before its descendants */
    int count, capacity;
    int open;     /* the one that new widgets go into */
    bool covered; /* those being added lie under a dialog, and take no input */
    char **texts;
    int text_count, text_capacity;
    bool is_unsettled; /* the tree was built for other boxes than it has got */

    vec2s mouse;
    bool mouse_rests; /* it has not moved since the last click or key, so it asks for no tip */
    widget focus;     /* a copy, whose texts are gone; all zero for none */
    bool focus_shown; /* it came by keyboard */
    widget pressed;
    rect caret; /* of the field that has the focus; else empty */
};

/* A phone's, either way up. */
static inline bool is_small(const widgets *w)
{
    return fminf(w->window.w, w->window.h) < 560;
}

/* --- tree.c. A pointer to a widget holds until the next is added. */

/* The root is a stack that fills the window. */
void widgets_begin(widgets *w, rect window);
void widgets_free(widgets *w);

widget *add_widget(widgets *w, widget item);

/* A text that lasts as long as the tree. A widget's name is copied anyway. */
const char *tree_text(widgets *w, const char *format, ...) TRI_PRINTF(2, 3);

/* What is added in the statement after WITHIN goes into that widget. It must run to its end. */
void open_widget(widgets *w, widget item);
widget *close_widget(widgets *w);
bool stays_open(widgets *w);
#define WITHIN(w, item) for (open_widget(w, item); stays_open(w);)
#define IN_COLUMN(w, ...) WITHIN (w, ((widget){.flow = FLOW_COLUMN, __VA_ARGS__}))
#define IN_ROW(w, ...) WITHIN (w, ((widget){.flow = FLOW_ROW, __VA_ARGS__}))
#define IN_WRAP(w, ...) WITHIN (w, ((widget){.flow = FLOW_WRAP, __VA_ARGS__}))

/* Room that takes whatever is left. */
void add_space(widgets *w);

/* For a painter: a place in its picture that takes clicks. */
void add_spot(widgets *w, const widget *picture, widget spot);

/* --- layout.c and paint.c */

void widgets_lay_out(widgets *w);
void widgets_paint(widgets *w);

/* --- focus.c: the tree as input sees it */

bool same_widget(const widget *a, const widget *b);
bool is_widget(const widget *item);

/* The board takes the focus like a control, but the mouse works it as a picture. */
static inline bool is_board(const widget *item)
{
    return item->request.to == TO_CURSOR;
}

/* Whether it takes input now, or would if it were scrolled to. */
bool is_reachable(const widget *item);

/* These return a widget of the last frame, or NULL. */
const widget *widget_at(const widgets *w, vec2s at);
const widget *widget_scroller_at(const widgets *w, vec2s at);
const widget *widget_focused(const widgets *w);
const widget *widget_board(const widgets *w);
const widget *widget_urgent(const widgets *w);

bool widget_is_hovered(const widgets *w, const widget *item);
void widgets_give_focus(widgets *w, const widget *item);
void widgets_move_focus(widgets *w, int step);
void widgets_move_focus_towards(widgets *w, vec2s way);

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

static inline pen title_text(const widgets *w)
{
    return (pen){FONT_BOLD, 15, w->theme->text};
}

static inline pen trouble_text(const widgets *w)
{
    return (pen){FONT_SANS, 13, w->theme->trouble};
}

static inline bool is_text(const widget *item)
{
    return item->role == ROLE_TEXT || item->role == ROLE_HEADING;
}

/* An empty text takes no room. */
widget *add_text(widgets *w, pen style, const char *text);
widget *add_heading(widgets *w, pen style, const char *text);

/* One line of the player's own. */
widget *add_name(widgets *w, pen style, const char *text);

float text_width(const widgets *w, pen style, const char *text, size_t length);

/* Those of its longest word and of its longest line. */
vec2s text_widths(const widgets *w, pen style, const char *text);

/* The length of the first line when `text` is wrapped, and in `*next` where the second starts. */
size_t text_break(const widgets *w, pen style, const char *text, float width, size_t *next);
float line_height(pen style);

/* One line, centred on the box's height and cut with an ellipsis to its width. Returns that. */
float label(widgets *w, rect box, text_align align, pen style, const char *text);

/* Wrapped text from the top of the box. All return its whole height. */
float paragraph(widgets *w, rect box, pen style, const char *text);
float aligned_paragraph(widgets *w, rect box, text_align align, pen style, const char *text);
float paragraph_height(const widgets *w, float width, pen style, const char *text);

/* --- controls.c. Each takes a widget that has its name and its request. */

static inline float control_height(const widgets *w)
{
    return w->for_finger ? 44 : 36;
}

widget *add_icon(widgets *w, const char *icon, rgba ink);

/* With its icon, if it has one, and its name; or with the icon alone. */
widget *add_button(widgets *w, widget item);
widget *add_icon_button(widgets *w, widget item);

/* It shares its line alike with the others of its kind. */
void add_wide_button(widgets *w, widget item);

/* Choices stand side by side in a tray. */
widget choice_tray(const widgets *w);
void add_choice(widgets *w, widget item);

/* Each offers the request with its own value, which is its index if `values` is NULL. The one with
 * the request's value is on. */
widget *add_choices(widgets *w, request r, const char *const *names, const int *values, int count);

void add_check_box(widgets *w, widget item);

/* What follows the name goes in before close_widget. */
void open_menu_entry(widgets *w, widget item);
void add_menu_entry(widgets *w, widget item);

/* A value between a button for less and one for more. */
void add_stepper(widgets *w, widget less, const char *value, widget more);

/* `part` is from 0 to 1. */
widget *add_progress(widgets *w, float part);

widget *add_stone(widgets *w, tri_colour colour, float size);
void draw_stone_icon(widgets *w, vec2s at, float radius, tri_colour colour);

/* --- tips.c */

void draw_tooltip(widgets *w);

/* Such as "Ctrl+Shift+S". */
void key_name(const widgets *w, int code, char *name, size_t capacity);

/* --- text_field.c */

void field_set(field *f, const char *text);
widget *add_field(widgets *w, field *f, const char *name, const char *placeholder);

/* These act on a widget that has a field. False if the key is none of a field's. */
void field_type(field *f, const char *text);
bool field_key(const widgets *w, const widget *item, int code);
void field_click(const widgets *w, const widget *item, vec2s at);

/* Shows unfinished text, until the next such text or typing replaces it. NULL makes it final.
 * It is part of the field's text all along, so whatever accepts that loses none of it. */
void field_compose(field *f, const char *text);

/* --- scroller.c */

/* The rows of a list that can be seen, one at a time. */
typedef struct list_rows {
    int index, first, last;
} list_rows;

/* Fill each row for which next_row is true. The list's request gets a pressed row as its value. */
list_rows open_list(widgets *w, widget list, int count, float row_height);
bool next_row(widgets *w, list_rows *rows);

void paint_scroll_bar(widgets *w, const widget *item);

/* Scrolls whatever holds the widget until that is in sight. */
void scroll_to(const widgets *w, const widget *item);
void scroll_by(const widget *item, float distance);
bool scroll_bar_holds(const widget *item, vec2s at);
void scroll_bar_drag(const widget *item, vec2s at);
bool scroll_key(const widget *item, int code);

/* The row of a list at that place, or -1. */
int list_row_at(const widget *item, vec2s at);

#endif
