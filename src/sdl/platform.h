/* What each platform does in its own way, in the folders that are named for it. */
#ifndef PLATFORM_H
#define PLATFORM_H

#include "window_system.h"

/* Comes before anything is printed. */
void platform_start(void);

/* Tells the player why there is no window. */
void platform_complain(const char *message);

/* Lets commands name the programs in that folder. */
void platform_add_to_path(const char *folder);

host_traits platform_traits(void);
system_wishes platform_wishes(void);

/* Comes before SDL's video starts. */
void platform_set_hints(void);

/* Readies a new window. If the display goes away, `last_act` is called before the program ends. */
const window_system *platform_adopt(SDL_Window *handle, void (*last_act)(void *), void *context);

/* False if no event came in that time, which may be 0 or INFINITY. */
bool platform_await_event(SDL_Event *e, double seconds);

/* A frame has been drawn. */
void platform_frame_drawn(rgba ground);

#endif
