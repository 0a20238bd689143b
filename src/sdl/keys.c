#include "keys.h"

#include "count.h"
#include "widgets/input.h"

static const struct {
    SDL_Keycode from;
    int to;
} named_keys[] = {
    {SDLK_RETURN, KEY_ENTER},
    {SDLK_KP_ENTER, KEY_ENTER},
    {SDLK_ESCAPE, KEY_ESCAPE},
    {SDLK_TAB, KEY_TAB},
    {SDLK_BACKSPACE, KEY_BACKSPACE},
    {SDLK_DELETE, KEY_DELETE},
    {SDLK_LEFT, KEY_LEFT},
    {SDLK_RIGHT, KEY_RIGHT},
    {SDLK_UP, KEY_UP},
    {SDLK_DOWN, KEY_DOWN},
    {SDLK_HOME, KEY_HOME},
    {SDLK_END, KEY_END},
    {SDLK_PAGEUP, KEY_PAGE_UP},
    {SDLK_PAGEDOWN, KEY_PAGE_DOWN},
    {SDLK_F1, KEY_F1},
    {SDLK_F10, KEY_F10},
    {SDLK_F11, KEY_F11},
    {SDLK_SPACE, ' '},
    {SDLK_PLUS, '+'},
    {SDLK_EQUALS, '+'},
    {SDLK_KP_PLUS, '+'},
    {SDLK_MINUS, '-'},
    {SDLK_KP_MINUS, '-'},
    {SDLK_KP_0, '0'},
    {SDLK_KP_1, '1'},
    {SDLK_KP_2, '2'},
    {SDLK_KP_3, '3'},
};

static int plain_key(SDL_Keysym pressed)
{
    for (int i = 0; i < TRI_COUNT(named_keys); i++)
        if (named_keys[i].from == pressed.sym)
            return named_keys[i].to;
    if (pressed.sym >= 'a' && pressed.sym <= 'z')
        return pressed.sym;
    int place = (int)pressed.scancode;
    /* On a French keyboard the digits need Shift. */
    if (place >= SDL_SCANCODE_1 && place <= SDL_SCANCODE_0)
        return "1234567890"[place - SDL_SCANCODE_1];
    if (place >= SDL_SCANCODE_A && place <= SDL_SCANCODE_Z && pressed.sym > 127)
        return 'a' + place - SDL_SCANCODE_A;
    return KEY_NONE;
}

/* Windows reports AltGr as Ctrl with Alt. */
bool is_shortcut(SDL_Keysym pressed)
{
#ifdef __APPLE__
    return pressed.mod & KMOD_GUI && !(pressed.mod & KMOD_ALT);
#else
    return pressed.mod & KMOD_CTRL && !(pressed.mod & KMOD_ALT);
#endif
}

int translate_key(SDL_Keysym pressed)
{
    int code = plain_key(pressed);
    /* Alt is the window manager's. */
    if (code == KEY_NONE || pressed.mod & KMOD_ALT)
        return KEY_NONE;
    bool shift_counts = code >= KEY_ENTER || (code >= 'a' && code <= 'z');
    return code | (is_shortcut(pressed) ? CTRL : 0) |
           (pressed.mod & KMOD_SHIFT && shift_counts ? SHIFT : 0);
}
