/* What a second finger means. SDL makes the first one a mouse. */
#ifndef FINGERS_H
#define FINGERS_H

#include "app.h"

#include <SDL.h>

typedef struct fingers {
    int count;
    SDL_FingerID ids[2];
    vec2s places[2];
} fingers;

/* True if the event makes one for the application. `size` is the window's. */
bool fingers_event(fingers *f, const SDL_Event *from, vec2s size, event *to);

#endif
