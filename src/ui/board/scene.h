/* Drawing the board. One routine serves every view, because it sees only sheets. */
#ifndef SCENE_H
#define SCENE_H

#include "advice.h"
#include "draw/draw.h"
#include "view.h"

/* What there is to show. */
typedef struct scene {
    const tri_game *game;
    const theme *theme; /* NULL is the dark one */
    bool numbers, coordinates, borders, far_side;
    int pointed;          /* the point under the mouse or being typed, or -1 */
    int pointed_sheet;    /* where it is pointed at; -1 if only a word is */
    tri_colour preview;   /* of the stone that would go there */
    int hint;             /* a move, or TRI_NO_MOVE */
    const bool *targets;  /* by move, those that a lesson points at; or NULL */
    const advice *advice; /* by move; or NULL */
} scene;

void draw_scene(draw_list *list, const stage *st, const scene *sc);

static inline rgba stone_ink(tri_colour colour)
{
    return colour == TRI_BLACK ? INK_BLACK : INK_WHITE;
}

#endif
