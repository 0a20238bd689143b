/* X11's clipboard. SDL2's holds only text, ends the program when given more than 16 MB, and cannot
 * read what comes in parts, as a megabyte may. */
#ifndef SELECTION_H
#define SELECTION_H

#include "host.h"
#include "text_buffer.h"

#include <X11/Xlib.h>

enum { FORM_TEXT, FORM_PNG, FORM_SVG, FORM_COUNT };

/* What a window has copied. An empty form is not offered. */
typedef struct selection {
    Display *display;
    Window owner;
    tri_buffer forms[FORM_COUNT];
} selection;

bool selection_copy(selection *s, const clipping *what, tri_error *error);
char *selection_paste(const selection *s, tri_error *error);
void selection_clear(selection *s);

/* Gives another program what it asks for. */
void selection_serve(const selection *s, const XSelectionRequestEvent *asked);

#endif
