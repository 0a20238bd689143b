#include "platform.h"

#include <stdio.h>

/* The process has its streams from the start. */
void platform_start(void)
{
}

void platform_complain(const char *message)
{
    fprintf(stderr, "tri: %s\n", message);
}

void platform_add_to_path(const char *folder)
{
    if (!SDL_getenv("PATH"))
        return;
    tri_buffer path = {0};
    tri_buffer_print(&path, "%s:%s", SDL_getenv("PATH"), folder);
    if (!path.failed)
        SDL_setenv("PATH", path.bytes, 1);
    tri_buffer_free(&path);
}
