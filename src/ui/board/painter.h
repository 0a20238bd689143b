/* What every layer draws with. */
#ifndef PAINTER_H
#define PAINTER_H

#include "label_space.h"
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
    label_space *labels;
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

#endif
