/* A position as the search keeps it: cheap to copy, and able to fill in dead and captured
 * points. Filling never changes who wins with best play. */
#ifndef TRI_SEARCH_POSITION_H
#define TRI_SEARCH_POSITION_H

#include "adjacency.h"
#include "move_set.h"

typedef struct tri_search_position {
    const tri_adjacency *adjacency;
    uint64_t key; /* the hash of the board, the stones and the turn */
    tri_colour turn;
    tri_colour draws_to; /* who wins a drawn game; TRI_EMPTY but in the solver */
    bool filled;         /* whether nothing is left to fill in */
    int spare;           /* with TRI_FILL_PAIRS, the last dead move that found no partner */
    tri_set stones[2];   /* Black's and White's */
    uint8_t colours[TRI_MAX_MOVES];
    uint16_t codes[TRI_MAX_MOVES]; /* of each move's ring */
} tri_search_position;

/* `colours` has one entry for each move. Nothing is filled in. */
void tri_search_position_load(tri_search_position *position, const tri_adjacency *adjacency,
                              const uint8_t *colours, tri_colour turn);

/* Colours dead points, and captured pairs: two points of which a player can answer either with
 * the other, so that the opponent's stone is dead. The game's method may allow less. */
void tri_search_position_fill(tri_search_position *position);

/* Quicker than an assignment, which copies the room for the largest board. */
void tri_search_position_copy(tri_search_position *to, const tri_search_position *from);

/* The same position in a game without draws, since that colour wins them. */
tri_search_position tri_search_position_awarding(const tri_search_position *position,
                                                 tri_colour draws_to);

static inline int tri_search_position_empties(const tri_search_position *position)
{
    return position->adjacency->move_count - tri_set_count(&position->stones[0]) -
           tri_set_count(&position->stones[1]);
}

/* The player to move takes an empty point, and the turn passes. Only `play` fills in. */
void tri_search_position_place(tri_search_position *position, int move);
void tri_search_position_play(tri_search_position *position, int move);

static inline tri_search_position tri_search_position_after(const tri_search_position *position,
                                                            int move)
{
    tri_search_position next = *position;
    tri_search_position_play(&next, move);
    return next;
}

static inline const tri_ring *tri_search_position_ring(const tri_search_position *position,
                                                       int move)
{
    return &position->adjacency->rings->by_code[position->codes[move]];
}

/* Stores for each move the lowest move of its symmetry class: the moves that are equivalent because
 * a rotation or reflection maps the position onto itself. */
void tri_symmetry_classes(const tri_search_position *position, int16_t *classes);

#endif
