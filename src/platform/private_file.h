/* Files that hold a secret. */
#ifndef TRI_PRIVATE_FILE_H
#define TRI_PRIVATE_FILE_H

#include <tri/types.h>

/* As tri_file_write, and only the file's owner can read it, from its first byte on. */
bool tri_file_write_private(const char *path, const void *bytes, size_t size, tri_error *error);

#endif
