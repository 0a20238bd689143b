/* What the desktops share. */
#ifndef DESKTOP_PLATFORM_H
#define DESKTOP_PLATFORM_H

#include "platform.h"

/* As much as SDL2 does. */
extern const window_system sdl_system;

/* Gives the window its icon and its least size. */
void decorate_window(SDL_Window *handle);

#endif
