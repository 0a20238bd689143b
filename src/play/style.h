/* Changing the board's style, and saying what that did to the game. */
#ifndef STYLE_H
#define STYLE_H

#include "change.h"
#include "settings.h"

/* Does ACT_STYLE. It asks first if that would take away a win. */
void change_style(tri_game *game, action act, change *c);
const char *style_refusal(const tri_game *game, tri_style style);

/* The game of Hex has a remembered style of its own. */
void remember_style(tri_settings *settings, const tri_game *game);
tri_style style_for_new_game(const tri_settings *settings, tri_kind kind);

#endif
