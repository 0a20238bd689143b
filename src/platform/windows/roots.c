#include "c_string.h"
#include "files_internal.h"

#include <string.h>

const char tri_system_separators[] = "\\/";

static bool is_separator(char c)
{
    return c == '\\' || c == '/';
}

size_t tri_system_root_length(const char *path)
{
    if (tri_lower(path[0]) >= 'a' && tri_lower(path[0]) <= 'z' && path[1] == ':')
        return is_separator(path[2]) ? 3 : 2;
    if (!is_separator(path[0]) || !is_separator(path[1]))
        return is_separator(path[0]);
    size_t length = 2;
    for (int part = 0; part < 2; part++) {
        length += strcspn(path + length, tri_system_separators);
        length += is_separator(path[length]);
    }
    return length;
}
