/* A page cannot run a program, and does not offer to. So there never is a child to ask about. */
#include "child_process.h"

#include "errors.h"

#include <stdlib.h>

tri_child *tri_child_start(const char *command, tri_error *error)
{
    (void)command;
    tri_set_error(error, _("A browser cannot run another engine"));
    return NULL;
}

void tri_child_free(tri_child *child)
{
    (void)child;
}

bool tri_child_write(tri_child *child, const char *text)
{
    (void)child, (void)text;
    abort();
}

/* NOLINTNEXTLINE(readability-non-const-parameter): the others write to it */
size_t tri_child_read(tri_child *child, tri_child_stream stream, char *bytes, size_t capacity)
{
    (void)child, (void)stream, (void)bytes, (void)capacity;
    abort();
}

void tri_child_wait(tri_child *child, double seconds)
{
    (void)child, (void)seconds;
    abort();
}

/* NOLINTNEXTLINE(readability-non-const-parameter): the others write to it */
tri_child_state tri_child_state_of(tri_child *child, int *code)
{
    (void)child, (void)code;
    abort();
}
