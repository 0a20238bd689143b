/* Stones and dots as pictures in the atlas. Without a graphics card a frame costs about as much as
 * it has triangles: a stone has a hundred, and its stamp two. */
#ifndef STAMPS_H
#define STAMPS_H

#include "atlas.h"

typedef struct stamps stamps;

/* The caller frees it. */
stamps *stamps_new(atlas *pictures);

/* Adds the shape, moved by at most a quarter of a pixel each way. False, and nothing is added,
 * unless it is a small filled circle. */
bool batch_stamp(batch *b, stamps *all, const shape *item, float scale);

#endif
