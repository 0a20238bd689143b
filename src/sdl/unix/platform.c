#include "desktop/desktop.h"
#include "posix/signals.h"
#include "wayland.h"
#include "x11.h"

host_traits platform_traits(void)
{
    return (host_traits){0};
}

void platform_set_hints(void)
{
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    /* Under sdl2-compat, SDL3 would put Latin letters on the keys of other scripts. */
    SDL_SetHint("SDL_KEYCODE_OPTIONS", "french_numbers");
    /* The drivers that SDL would go on to try print complaints of their own. */
    if (!SDL_getenv("SDL_VIDEODRIVER") && !SDL_getenv("WAYLAND_DISPLAY"))
        SDL_SetHint("SDL_VIDEODRIVER", "x11");
}

/* Without a graphics card, Mesa takes and frees megabytes in each frame, and glibc would hand them
 * back to the system each time. It keeps twice the largest block that it has seen freed. */
static void keep_freed_memory(void)
{
    SDL_free(SDL_malloc((size_t)16 << 20));
}

const window_system *platform_adopt(SDL_Window *handle, void (*last_act)(void *), void *context)
{
    keep_freed_memory();
    catch_hang_up();
    decorate_window(handle);
    const window_system *system = x11_open(handle, last_act, context);
    if (!system)
        system = wayland_open(handle);
    return system ? system : &sdl_system;
}
