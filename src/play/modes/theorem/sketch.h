/* What the chapters on Y and Bridg-it share: the game of its guide, on a board that the player can
 * repaint or fill. */
#ifndef SKETCH_H
#define SKETCH_H

#include "chapter.h"

typedef struct sketch {
    chapter chapter;
    tri_game *game;
    float spin, tilt; /* of the ball, where there is one */
} sketch;

#define SKETCH_TOOLS (TOOL(THEOREM_CHOOSE) | TOOL(THEOREM_FILL) | TOOL(THEOREM_AGAIN))

/* These serve as a chapter's functions. */
void open_sketch(chapter *ch, const tri_game *given, change *c);
void close_sketch(chapter *ch);
const char *sketch_refusal(const chapter *ch, action act);
void change_sketch(chapter *ch, action act, change *c);

#endif
