/* A position as the search keeps it: cheap to copy, and able to fill in the points whose colour is
 * already as good as settled. Filling never changes who wins with best play. */
#ifndef TRI_FIELD_H
#define TRI_FIELD_H

#include "adjacency.h"
#include "move_set.h"

typedef struct tri_field {
    const tri_adjacency *adjacency;
    uint64_t key; /* stands for the board, the stones and the turn */
    tri_colour turn;
    bool filled;       /* whether nothing is left to fill in */
    tri_set stones[2]; /* Black's and White's */
    uint8_t colours[TRI_MAX_MOVES];
    uint16_t codes[TRI_MAX_MOVES]; /* of each move's ring */
} tri_field;

/* `colours` has one entry for each move. Nothing is filled in. */
void tri_field_load(tri_field *field, const tri_adjacency *adjacency, const uint8_t *colours,
                    tri_colour turn);

/* Colours dead points, and captured pairs: two points of which a player can answer either with
 * the other, so that the opponent's stone is dead. */
void tri_field_fill(tri_field *field);

/* The player to move takes an empty point, and the turn passes. Only `play` fills in. */
void tri_field_place(tri_field *field, int move);
void tri_field_play(tri_field *field, int move);

static inline tri_field tri_field_after(const tri_field *field, int move)
{
    tri_field next = *field;
    tri_field_play(&next, move);
    return next;
}

static inline const tri_ring *tri_field_ring(const tri_field *field, int move)
{
    return &field->adjacency->rings->by_code[field->codes[move]];
}

#endif
