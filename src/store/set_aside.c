#include "set_aside.h"

#include "errors.h"
#include "files.h"

#include <stdio.h>
#include <stdlib.h>

/* In an unreadable folder every name counts as free, so the search ends and the move fails. */
static bool is_taken(const char *path)
{
    return tri_path_type_of(path) == TRI_PATH_FILE || tri_file_time(path) != 0;
}

bool tri_set_aside(const char *path, char name[TRI_ASIDE_NAME_SIZE], tri_error *error)
{
    char own_name[TRI_ASIDE_NAME_SIZE];
    name = name ? name : own_name;
    char *folder = tri_path_parent(path);
    char *aside = NULL;
    int number = 0;
    do {
        free(aside);
        snprintf(name, TRI_ASIDE_NAME_SIZE, "damaged-%d-%s", ++number, tri_path_name(path));
        aside = folder ? tri_path_join(folder, name) : NULL;
    } while (aside && is_taken(aside));
    bool moved = aside ? tri_file_move(path, aside, error) : TRI_FAIL(error, TRI_NO_MEMORY);
    free(aside);
    free(folder);
    return moved;
}
