#include "files_internal.h"

const char tri_system_separators[] = "/";

size_t tri_system_root_length(const char *path)
{
    return *path == '/';
}
