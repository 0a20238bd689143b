#include "memory_or_exit.h"

#include "translate.h"

#include <stdio.h>
#include <stdlib.h>

void *must_have(void *pointer)
{
    if (!pointer) {
        fprintf(stderr, "tri: %s\n", _("there is not enough memory"));
        exit(EXIT_FAILURE);
    }
    return pointer;
}

void *make_room(void *items, int *capacity, int needed, size_t item_size)
{
    if (items && needed <= *capacity)
        return items;
    *capacity = needed + needed / 2 + 16;
    return must_have(realloc(items, (size_t)*capacity * item_size));
}
