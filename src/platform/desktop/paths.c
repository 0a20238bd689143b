#include "files.h"

const char *tri_path_as_known(const char *path)
{
    return path;
}
