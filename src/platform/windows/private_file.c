#include "private_file.h"

#include "files.h"

/* A user's data folder is private already. */
bool tri_file_write_private(const char *path, const void *bytes, size_t size, tri_error *error)
{
    return tri_file_write(path, bytes, size, error);
}
