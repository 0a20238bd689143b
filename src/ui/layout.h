/* Where the parts of the window lie, in the draw list's units. */
#ifndef LAYOUT_H
#define LAYOUT_H

#include "draw/plane.h"

enum { MIN_WIDTH = 640, MIN_HEIGHT = 480 };

typedef struct layout {
    rect board, status;
    rect toolbar, cards, panel, live_bar; /* empty if there is none */
} layout;

enum { WITH_CONTROLS = 1, WITH_PANEL = 2, FOR_SLIDES = 4, WITH_LIVE_BAR = 8 };

/* `parts` are those flags. The controls are the toolbar and the cards. Slides get a wider
 * panel, and no cards, which would give away the winner. */
layout lay_out_window(rect window, int parts);

#endif
