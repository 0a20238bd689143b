/* Paths as text. */
#include "c_string.h"
#include "files_internal.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool is_separator(char c)
{
    return c != '\0' && strchr(tri_system_separators, c) != NULL;
}

bool tri_path_is_absolute(const char *path)
{
    return tri_system_root_length(path) > 0;
}

char *tri_path_join(const char *folder, const char *name)
{
    if (!*folder || tri_path_is_absolute(name))
        return tri_copy_text(name);
    size_t length = strlen(folder);
    size_t size = length + strlen(name) + 2;
    char *path = malloc(size);
    if (path)
        snprintf(path, size, "%s%.*s%s", folder, !is_separator(folder[length - 1]),
                 tri_system_separators, name);
    return path;
}

/* The length of the path without its last name and the separators around that. */
static size_t parent_length(const char *path, size_t length)
{
    size_t root = tri_system_root_length(path);
    while (length > root && is_separator(path[length - 1]))
        length--;
    while (length > root && !is_separator(path[length - 1]))
        length--;
    while (length > root && is_separator(path[length - 1]))
        length--;
    return length;
}

char *tri_path_parent(const char *path)
{
    size_t length = parent_length(path, strlen(path));
    char *parent = tri_copy_text(length ? path : ".");
    if (parent && length)
        parent[length] = '\0';
    return parent;
}

const char *tri_path_name(const char *path)
{
    const char *name = path + strlen(path);
    for (const char *start = path + tri_system_root_length(path);
         name > start && !is_separator(name[-1]);)
        name--;
    return name;
}

/* The folder above, as the system finds it: after a link, that is above the link's target. */
static char *folder_above(const char *path)
{
    char *target = tri_system_link_target(path);
    char *above = tri_path_parent(target ? target : path);
    free(target);
    return above;
}

char *tri_path_absolute(const char *path)
{
    char *folder = tri_path_is_absolute(path) ? tri_copy_text("") : tri_current_folder();
    char *parts = folder ? tri_path_join(folder, path) : NULL;
    free(folder);
    char *whole = parts ? tri_copy_text(parts) : NULL;
    size_t root = whole ? tri_system_root_length(whole) : 0;
    if (whole)
        whole[root] = '\0';
    for (char *part = whole ? parts + root : NULL, *next; whole && *part; part = next) {
        size_t length = strcspn(part, tri_system_separators);
        next = part + length + (part[length] != '\0');
        part[length] = '\0';
        if (length == 0 || strcmp(part, ".") == 0)
            continue;
        char *longer = strcmp(part, "..") == 0 ? folder_above(whole) : tri_path_join(whole, part);
        free(whole);
        whole = longer;
    }
    free(parts);
    return whole;
}
