/* What the portable file code and each system's own share. */
#ifndef TRI_FILES_INTERNAL_H
#define TRI_FILES_INTERNAL_H

#include "files.h"

/* A temporary file is named TRI_TEMPORARY_PREFIX, process, "-", attempt, TRI_TEMPORARY_SUFFIX. */
#define TRI_TEMPORARY_PREFIX ".tri-"
#define TRI_TEMPORARY_SUFFIX ".tmp"
enum { TRI_TEMPORARY_ATTEMPTS = 1000 };

char *tri_temporary_path(const char *target, unsigned long process, int attempt);

typedef enum tri_file_act {
    TRI_READING,
    TRI_WRITING,
    TRI_MOVING,
    TRI_LOCKING,
    TRI_LISTING,
    TRI_MAKING_FOLDER
} tri_file_act;

/* Each fills in the error and returns false. */
bool tri_cannot(tri_error *error, tri_file_act act, const char *path, const char *cause);
bool tri_too_large(tri_error *error, const char *path, size_t limit);

bool tri_listing_add(tri_listing *listing, const char *name, bool is_folder);

/* Why a path of that type, which is not a file, cannot be read or written. */
const char *tri_not_a_file(tri_path_type type);

/* `name` inside the home folder. */
char *tri_in_home_folder(const char *name);

/* --- From the system's files */

/* Those that part a path's names, the usual one first. */
extern const char tri_system_separators[];

/* How much of the path is "/", "C:\" or "\\server\share\". */
size_t tri_system_root_length(const char *path);

bool tri_system_list(const char *path, tri_listing *listing, tri_error *error);
bool tri_system_make_folder(const char *path, tri_error *error);

/* The real path of a symbolic link's target; NULL for any other path. */
char *tri_system_link_target(const char *path);

/* Removes a temporary file unless a living process is writing it. */
void tri_system_remove_if_stale(const char *path);

#endif
