/* The positions that the games of a match start from. */
#ifndef TRI_OPENINGS_H
#define TRI_OPENINGS_H

#include "board_internal.h"
#include "options.h"
#include "random.h"

#include <tri/game.h>

typedef struct opening {
    int length;
    int moves[2];
} opening;

typedef struct opening_list {
    int count;
    opening items[TRI_MAX_MOVES];
} opening_list;

/* Every first move, in a random order. */
bool openings_first_moves(opening_list *list, const tri_game_options *rules, tri_random *random,
                          tri_error *error);

/* Up to `wanted` random pairs of a first move and a reply, after which the engine gives each
 * player a fair chance. Fails if the board has none. */
bool openings_even(opening_list *list, const tri_game_options *rules, int wanted,
                   tri_random *random, tri_error *error);

#endif
