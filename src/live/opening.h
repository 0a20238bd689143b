/* How a live game begins: its terms and its first position, to and from the log's entries. */
#ifndef OPENING_H
#define OPENING_H

#include "board_internal.h"
#include "entry.h"
#include "time_control.h"

#include <stdint.h>

typedef struct opening {
    tri_kind kind;
    int size;
    bool diamond, swap;
    tri_time_control clock;
    int handicap;
    tri_colour host_colour;
    /* By move: the handicap's stones, or those of a set-up, which also has a turn. */
    uint8_t stones[TRI_MAX_MOVES];
    tri_colour turn;
} opening;

/* Reads the two words of a clock, and moves past them. */
bool read_clock(const char **text, tri_time_control *clock);

/* Reads the text of VERB_GAME. */
bool read_terms(const char *text, opening *o, tri_error *error);

/* A game that starts so, for the caller to free. It is drawn in the style `plain`, unless it has
 * Diamond's links. */
tri_game *game_of_opening(const opening *o, tri_style plain, tri_error *error);

/* Adds the lines "VERB TEXT" that lay out this game up to its current node. */
void describe_opening(tri_game *game, tri_time_control clock, tri_colour host_colour,
                      tri_buffer *lines);

typedef struct line_change {
    const tri_node *deleted; /* only to be compared; or NULL */
    int moves;               /* how many were added */
    bool restyled;
} line_change;

/* Gives `to` the main line of `from`, with its times and result. Both come from one opening. If
 * that adds or deletes a step, `to` then stands at the end. False without memory. */
bool follow_line(tri_game *to, const tri_game *from, tri_style plain, line_change *what);

#endif
