/* The theorems take the whole window: a picture as large as can be, and a few lines in letters that
 * grow with it. */
#ifndef LECTURE_H
#define LECTURE_H

#include "screen.h"

/* Adds the usual board, with its line of status. */
typedef void board_adder(widgets *w, const screen *s, bool with_globe);

void add_lecture(widgets *w, const screen *s, board_adder *add_board);

#endif
