/* Where the parts of the window lie, in the draw list's units. */
#ifndef LAYOUT_H
#define LAYOUT_H

#include "draw/plane.h"

enum { MIN_WIDTH = 640, MIN_HEIGHT = 480 };

typedef struct layout {
    rect toolbar, board, status, cards;
    rect panel; /* empty if there is none */
} layout;

layout lay_out_window(rect window, bool has_panel);

#endif
