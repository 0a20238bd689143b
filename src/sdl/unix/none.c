/* For systems that have neither X11 nor a terminal that can hang up. */
#include "window_system.h"

const window_system *x11_open(SDL_Window *handle, void (*last_act)(void *), void *context)
{
    (void)handle, (void)last_act, (void)context;
    return NULL;
}

void catch_hang_up(void)
{
}
