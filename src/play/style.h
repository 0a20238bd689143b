/* Changing the board's style, and saying what that did to the game. */
#ifndef STYLE_H
#define STYLE_H

#include "change.h"
#include "settings.h"

void change_style(tri_game *game, tri_style style, change *c);
const char *style_refusal(const tri_game *game, tri_style style);
tri_style style_for_new_game(const tri_settings *settings, tri_kind kind);

#endif
