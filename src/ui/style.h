/* Changing the board's style, and saying what that did to the game. */
#ifndef STYLE_H
#define STYLE_H

#include "app_state.h"

void set_style(app *a, int style);
const char *style_refusal(const app *a, int style);
bool has_style(const app *a, int style);
tri_style style_for_new_game(const app *a, tri_kind kind);

#endif
