/* The layers of a sheet, from the bottom up. Only scene.c calls them. */
#ifndef LAYERS_H
#define LAYERS_H

#include "claims.h"
#include "scene.h"

#include <string.h>

/* Sizes, as parts of a point's room. */
#define STONE_RADIUS 0.35F
#define LINK_WIDTH 0.2F

typedef struct painter {
    draw_list *list;
    const stage *stage;
    const scene *scene;
    const sheet *sheet;
    const tri_board *board;
    const tri_position *position;
    const int *loop;
    int loop_length;
    claims *claims;
} painter;

static inline tri_colour colour_of(const painter *p, int point)
{
    return tri_position_at(p->position, tri_move_of(point));
}

/* Whether an equator label stands on the point itself, and not beside the board. */
static inline bool carries_label(const painter *p, int point)
{
    return tri_board_zone(p->board, point) == TRI_EQUATOR &&
           (p->sheet->tiled || p->sheet->wrap > 0);
}

static inline rgba hemisphere_ink(float south)
{
    return ink_mix(INK_NORTH, INK_SOUTH, south);
}

/* The room of a name in DejaVu Sans Mono, whose characters are all of one width. */
static inline rect name_box(vec2s at, float size, const char *name)
{
    return rect_around(at, 0.602F * size * (float)strlen(name), size);
}

/* A circle on the board about a point, with sizes in parts of its room; a width of 0 fills it. */
void paint_circle(const painter *p, int point, float radius, float width, rgba ink);

/* Part of an edge, as wide as `width` of the room there. */
void paint_edge(const painter *p, int edge, float from, float to, float width, rgba ink);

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
