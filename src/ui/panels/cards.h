/* The two players' cards under the board. */
#ifndef CARDS_H
#define CARDS_H

#include "model.h"

void draw_cards(widgets *w, const model *m, rect box);

#endif
