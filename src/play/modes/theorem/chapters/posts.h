/* Bridg-it is Tri: its posts and bridges are stones on the Diamond board. */
#ifndef POSTS_H
#define POSTS_H

#include "modes/theorem/sketch.h"

enum { POSTS_GAME, POSTS_STONES, POSTS_DIAGONALS, POSTS_NO_DRAW, POSTS_STEPS };

#endif
