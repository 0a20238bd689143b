/* A player's words as chips: one row of large ones, or two of small ones, and beyond that a chip
 * that opens the whole list. */
#ifndef WORDS_H
#define WORDS_H

#include "widgets/widgets.h"

/* False if the player has none. */
bool draw_words(widgets *w, const tri_position *position, tri_colour colour, rect box);

#endif
