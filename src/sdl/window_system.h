/* What differs between window systems. SDL2 does part of it on each. */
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
    /* Tells the input method where the text goes, in the window system's points. */
    void (*place_caret)(const SDL_Rect *caret);
    void (*close)(void); /* or NULL */
} window_system;

#endif
