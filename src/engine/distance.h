/* How many stones a player needs for a winning loop through each empty point. */
#ifndef TRI_DISTANCE_H
#define TRI_DISTANCE_H

#include "graph.h"

enum {
    TRI_FAR = 60,     /* stands for any length that was not measured */
    TRI_MAX_SLACK = 4 /* lengths are exact if they exceed the least by less than this */
};

typedef struct tri_distances {
    int least;
    uint8_t through[TRI_MAX_MOVES]; /* for each empty node; 1 is a win in one move */
} tri_distances;

#endif
