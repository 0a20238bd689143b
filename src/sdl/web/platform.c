#include "platform.h"

#include "errors.h"
#include "events.h"
#include "page.h"
#include "web/turns.h"

#include <math.h>
#include <stdlib.h>

static host_traits traits;

void platform_start(void)
{
    traits = (host_traits){page_is_on_apple(), .is_page = true, .address = page_address(),
                           .has_touch = page_has_touch()};
}

void platform_complain(const char *message)
{
    page_complain(message);
}

/* A page runs no programs. */
void platform_add_to_path(const char *folder)
{
    (void)folder;
}

host_traits platform_traits(void)
{
    return traits;
}

system_wishes platform_wishes(void)
{
    return (system_wishes){page_matches("(prefers-color-scheme: light)"),
                           page_matches("(prefers-contrast: more), (forced-colors: active)"),
                           page_matches("(prefers-reduced-motion: reduce)")};
}

/* Only platform_await_event waits. */
void platform_set_hints(void)
{
    SDL_SetHint(SDL_HINT_EMSCRIPTEN_ASYNCIFY, "0");
    SDL_SetHint(SDL_HINT_RENDER_VSYNC, "0");
}

static char *await_answer(bool *refused)
{
    char *answer;
    while (!(answer = page_answer(refused)))
        tri_take_turns(INFINITY);
    return answer;
}

static bool copy(const clipping *what, tri_error *error)
{
    bool refused;
    page_copy(what->text, what->png, what->png_size);
    free(await_answer(&refused));
    if (refused && !what->text)
        return TRI_FAIL(error,
                        _("The browser does not let this page copy a picture. Save it instead"));
    return !refused || TRI_FAIL(error, _("The browser does not let this page copy"));
}

static char *paste(tri_error *error)
{
    bool refused = false;
    char *text = take_pasted_text();
    if (!text) {
        page_paste();
        text = await_answer(&refused);
    }
    if (*text)
        return text;
    free(text);
    tri_set_error(error, "%s",
                  refused ? _("The browser lets this page paste only with the keyboard")
                          : _("It holds no text"));
    return NULL;
}

static bool is_full_screen(SDL_Window *handle)
{
    (void)handle;
    return page_is_full_screen();
}

static void set_full_screen(SDL_Window *handle, bool on)
{
    (void)handle;
    page_set_full_screen(on);
}

/* The field's element stands where the field does. */
static void place_caret(const SDL_Rect *caret)
{
    (void)caret;
    mirror_start_typing();
}

const window_system *platform_adopt(SDL_Window *handle, void (*last_act)(void *), void *context)
{
    static const window_system functions = {
        copy, paste, is_full_screen, set_full_screen, mirror_stop_typing, place_caret};
    (void)handle, (void)last_act, (void)context;
    page_start();
    return &functions;
}
