/* The map from the sphere to the plane that a draw would give, with f(-x) = -f(x) and no zero. A
 * real board has a winner, whose group must be cut in two for it, and the zeros lie on that cut. */
#ifndef ODD_MAP_H
#define ODD_MAP_H

#include "zero_game.h"

typedef struct odd_map {
    const tri_board *board;
    /* One of the four unit vectors along the axes: the first axis is Black's. */
    int arrows[TRI_MAX_POINTS][2];
} odd_map;

/* The winner's group is cut where its function changes sign. The board must be round. */
void build_odd_map(odd_map *f, const zero_game *z);

/* Whether the edge's ends have opposite arrows. */
bool is_cut(const odd_map *f, int edge);

/* The arrows, blended linearly over the triangle that holds the place. */
void odd_map_at(const odd_map *f, const float place[3], float value[2]);

/* Moves a place to the nearest middle of an edge that is cut. */
void move_to_zero(const odd_map *f, float place[3]);

#endif
