/* A stored file that cannot be read is renamed, never overwritten. */
#ifndef TRI_SET_ASIDE_H
#define TRI_SET_ASIDE_H

#include <tri/types.h>

enum { TRI_ASIDE_NAME_SIZE = 64 };

/* Renames the file to damaged-N-NAME, and stores that name unless `name` is NULL. */
bool tri_set_aside(const char *path, char name[TRI_ASIDE_NAME_SIZE], tri_error *error);

#endif
