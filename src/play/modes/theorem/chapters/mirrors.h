/* Y is Tri: its triangle, mirrored in its sides, covers a sphere. */
#ifndef MIRRORS_H
#define MIRRORS_H

#include "modes/theorem/sketch.h"

/* From the second step on, each adds a mirror until there are three. */
enum {
    MIRRORS_NONE,
    MIRRORS_ONE,
    MIRRORS_TWO,
    MIRRORS_THREE,
    MIRRORS_PATH,
    MIRRORS_BACK,
    MIRRORS_STEPS
};

/* A cell's picture in the mirrors. Bit i is set if it is mirrored in side i, so its twin has the
 * other three bits. */
typedef struct image {
    int move;
    unsigned mirrors;
} image;

/* Its steps from each side, which are negative beyond that side's mirror: a point of an octahedron.
 */
void place_image(const tri_board *board, image of, float place[3]);

enum { LONGEST_IMAGE_PATH = 2 * TRI_MAX_MOVES };

/* From the centre of the winner's Y to its twin: out along each arm, and back along that arm's
 * image. Returns its length, which is 0 without a winner. */
int trace_to_twin(const tri_position *position, image path[LONGEST_IMAGE_PATH]);

#endif
