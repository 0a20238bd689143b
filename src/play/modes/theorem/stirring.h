/* A continuous map of the unit square to itself, whose x runs to the right and y down. */
#ifndef STIRRING_H
#define STIRRING_H

#include "group_tree.h"
#include "zero_game.h"

enum { STIRRED_CELLS = 30 };

/* Where the corners of a grid's cells go, by row and column. Within a cell the map is bilinear. */
typedef struct stirring {
    float images[STIRRED_CELLS + 1][STIRRED_CELLS + 1][2];
} stirring;

/* The square shrunk by `scale`, turned by `angle` and with its middle put there. It must fit. */
void lay_square(stirring *s, float scale, float angle, const float middle[2]);

/* Draws a spoon through the square. */
void stir(stirring *s, const float from[2], const float to[2]);

void stirred_place(const stirring *s, const float place[2], float image[2]);

/* Where a northern point of a Hex board lies, if its cells fill the square from side to side. The
 * board's sides lie outside. */
void place_in_square(const tri_game *hex, int point, float place[2]);

/* From the top left corner until it leaves the board, by the last step's edge. */
typedef struct gales_walk {
    border_step steps[TRI_MAX_TRIANGLES / 2 + 1];
    int length;
} gales_walk;

/* Plays the game of Hex in which Black has the motion downwards, and White that to the right. Its
 * chain runs beside the walk, from the top or the left. */
void find_still_point(zero_game *z, gales_walk *walk, const stirring *s);

#endif
