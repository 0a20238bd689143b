#ifndef HANDLE_H
#define HANDLE_H

#include <SDL_syswm.h>

/* The window as Windows knows it, or NULL. */
static inline HWND handle_of(SDL_Window *window)
{
    SDL_SysWMinfo info;
    SDL_VERSION(&info.version);
    return SDL_GetWindowWMInfo(window, &info) ? info.info.win.window : NULL;
}

#endif
