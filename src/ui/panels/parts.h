/* Small things that several panels draw. */
#ifndef PARTS_H
#define PARTS_H

#include "widgets/widgets.h"

void draw_stone_icon(widgets *w, vec2s at, float radius, tri_colour colour);

/* A side panel's heading, with a button that closes it. It is cut off the top of the box. */
void panel_heading(widgets *w, rect *box, const char *title, const char *button_text, widget close);

#endif
