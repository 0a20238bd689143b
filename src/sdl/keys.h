/* SDL's keys as the application's. */
#ifndef KEYS_H
#define KEYS_H

#include <SDL.h>
#include <stdbool.h>

/* Whether Ctrl is held, or Cmd on macOS. */
bool is_shortcut(SDL_Keysym pressed);

/* A key with its modifiers, or KEY_NONE. It goes by the letter on the key where that is Latin, and
 * else by the key's place, so that the shortcuts work on every layout. */
int translate_key(SDL_Keysym pressed);

#endif
