/* SDL's keys as the application's. */
#ifndef KEYS_H
#define KEYS_H

#include <SDL.h>
#include <stdbool.h>

/* A type of SDL_KeyboardEvent, on X11: this key goes to the input method now. SDL_KEYDOWN follows
 * unless that takes it. */
enum { KEY_OFFERED = SDL_LASTEVENT - 1 };

/* The character that the key types as it was pressed, Ctrl aside; 0 if none, or if that is not
 * known. SDL does not say, so on X11 we put it into a field that SDL leaves free. */
static inline uint32_t character_of(SDL_Keysym pressed)
{
    return pressed.unused;
}

/* Whether Ctrl is held, or Cmd on macOS. */
bool is_shortcut(SDL_Keysym pressed);

/* A key with its modifiers, or KEY_NONE. It goes by the letter on the key where that is Latin, and
 * else by the key's place, so that the shortcuts work on every layout. */
int translate_key(SDL_Keysym pressed);

/* Greek and Hebrew have a sign where Q would be. Returns the letter that it stands for, or 0. */
char letter_for_sign(SDL_Keysym pressed, char typed);

#endif
