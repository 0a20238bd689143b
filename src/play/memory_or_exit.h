/* The window cannot go on without memory, and the autosave holds the game, so these end the
 * program with a message where they would have to fail. */
#ifndef MEMORY_OR_EXIT_H
#define MEMORY_OR_EXIT_H

#include <stddef.h>

/* Returns `pointer`, if it is not NULL. */
void *must_have(void *pointer);

/* Returns the array with room for `needed` items, moved if need be. */
void *make_room(void *items, int *capacity, int needed, size_t item_size);

#endif
