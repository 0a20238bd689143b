/* A voice says "d" and "D" alike, and "c4'" like "c4". This writes out what it would lose. */
#ifndef SPELLING_H
#define SPELLING_H

#include "describe.h"

typedef struct speller {
    const tri_board *board; /* NULL in a flat game, whose names need no help */
    word words[2 * TRI_MAX_EQUATOR];
    int word_count;
} speller;

void speller_start(speller *s, const tri_game *game);

/* Adds the text with "capital D" for D, "c4' south" for c4', and the players' words letter by
 * letter. */
void add_spelled(const speller *s, const char *text, tri_buffer *out);

#endif
