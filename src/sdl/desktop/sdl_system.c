#include "desktop.h"

#include "c_string.h"
#include "errors.h"
#include "memory_or_exit.h"

static bool copy(const clipping *what, tri_error *error)
{
    if (!what->text)
        return TRI_FAIL(
            error,
            _("On this desktop Tri can copy only text. Export the picture to a file instead"));
    return SDL_SetClipboardText(what->text) == 0 ||
           TRI_FAIL(error, _("The clipboard did not take it (%s)"), SDL_GetError());
}

static char *paste(tri_error *error)
{
    char *text = SDL_GetClipboardText();
    char *own = text && *text ? must_have(tri_copy_text(text)) : NULL;
    SDL_free(text);
    if (!own)
        tri_set_error(error, _("It holds no text"));
    return own;
}

static bool is_full_screen(SDL_Window *handle)
{
    return SDL_GetWindowFlags(handle) & SDL_WINDOW_FULLSCREEN;
}

static void set_full_screen(SDL_Window *handle, bool on)
{
    SDL_SetWindowFullscreen(handle, on ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

static void stop_text_input(void)
{
    SDL_StopTextInput();
    SDL_EventState(SDL_TEXTINPUT, SDL_ENABLE);
}

static void place_caret(const SDL_Rect *caret)
{
    SDL_SetTextInputRect(&(SDL_Rect){caret->x, caret->y, caret->w, caret->h});
}

const window_system sdl_system = {
    copy, paste, is_full_screen, set_full_screen, stop_text_input, place_caret};
