/* A title and a few paragraphs in a side panel, as large as there is room for. */
#ifndef PASSAGE_H
#define PASSAGE_H

#include "widgets/widgets.h"

typedef struct passage {
    const char *title, *text;
    const char *trouble; /* a last paragraph in that colour, or NULL */
} passage;

/* Cuts what it takes off the top of the box. If even small text is too much, it scrolls. */
void draw_passage(widgets *w, passage p, scroller *scroll, rect *box);

/* Without scrolling. */
bool passage_fits(widgets *w, passage p, rect box);

#endif
