/* What differs between window systems. SDL2 does it on most, and on X11 we do it ourselves. */
#ifndef WINDOW_SYSTEM_H
#define WINDOW_SYSTEM_H

#include "host.h"

#include <SDL.h>

typedef struct window_system {
    /* As the host's functions for the clipboard. */
    bool (*copy)(const clipping *what, tri_error *error);
    char *(*paste)(tri_error *error);
    /* These also know of a full screen that the window manager has set. */
    bool (*is_full_screen)(SDL_Window *handle);
    void (*set_full_screen)(SDL_Window *handle, bool on);
    /* Leaves the input method out, though the keys' characters still come: see keys.h. */
    void (*stop_text_input)(void);
    void (*close)(void); /* or NULL */
} window_system;

extern const window_system sdl_system;

/* NULL if the window is not on X11. Xlib ends the program when the display goes away, and calls
 * `last_act` just before. */
const window_system *x11_open(SDL_Window *handle, void (*last_act)(void *), void *context);

/* Makes SIGHUP quit as SIGTERM does, unless it is being ignored. To be called after SDL_Init. */
void catch_hang_up(void);

#endif
