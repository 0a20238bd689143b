/* What SDL2 leaves undone on X11. */
#ifndef X11_H
#define X11_H

#include "window_system.h"

/* NULL if the window is not on X11. Xlib ends the program when the display goes away, and calls
 * `last_act` just before. */
const window_system *x11_open(SDL_Window *handle, void (*last_act)(void *), void *context);

#endif
