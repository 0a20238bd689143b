#include "files.h"

bool tri_file_lock_was_ours(const char *path)
{
    (void)path;
    return false;
}
