#include "desktop/desktop.h"
#include "posix/signals.h"

host_traits platform_traits(void)
{
    return (host_traits){.has_command_key = true};
}

void platform_set_hints(void)
{
}

const window_system *platform_adopt(SDL_Window *handle, void (*last_act)(void *), void *context)
{
    (void)last_act, (void)context;
    catch_hang_up();
    decorate_window(handle);
    return &sdl_system;
}
