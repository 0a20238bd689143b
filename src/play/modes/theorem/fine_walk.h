/* Gale's walk on a board of Hex that is too fine to hold: only the cells beside the walk are ever
 * coloured. */
#ifndef FINE_WALK_H
#define FINE_WALK_H

#include "stirring.h"

enum { FINE_SIZE = 1000, MOST_TRAIL = 1024 };

typedef struct fine_walk {
    float trail[MOST_TRAIL][2]; /* some of its places, enough to draw it */
    int length;
    float place[2], image[2]; /* of the cell beside it that moves least */
} fine_walk;

/* Whether that place moves more up or down than sideways. */
bool is_black_place(const stirring *s, const float place[2]);

void walk_finely(fine_walk *walk, const stirring *s);

#endif
