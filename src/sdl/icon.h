/* The game's icon: a globe with a winning loop. */
#ifndef ICON_H
#define ICON_H

#include "batch.h"

enum { ICON_SIZE = 128 };

/* Adds the icon, ICON_SIZE square, to a list. assets/desktop/tri.svg is this list's export. */
void icon_draw(draw_list *list);

/* The icon in pixels, for the caller to free; or NULL. */
SDL_Surface *icon_render(void);

/* A window whose icon cannot be made does without. */
void icon_set(SDL_Window *handle);

#endif
