/* The layers of a sheet, from the bottom up. Only scene.c calls them. */
#ifndef LAYERS_H
#define LAYERS_H

#include "painter.h"

void paint_plate(const painter *p);
void paint_grid(const painter *p);
void paint_stones(const painter *p);
void paint_tile_borders(const painter *p);
void paint_colour_borders(const painter *p);
void paint_groups(const painter *p);
void paint_loop(const painter *p);
void paint_marks(const painter *p);
void paint_advice(const painter *p);
void paint_labels(const painter *p);
void paint_tags(const painter *p);

/* The sheet on which a point's twin is drawn when it is out of sight: seen through the sphere. */
sheet see_through(const sheet *s);
bool twin_is_hidden(const painter *p, int point);

/* Across the two sheets of Both. */
void paint_crossing(const painter *p);

#endif
