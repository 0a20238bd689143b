/* The recent games: a folder of snapshots named by rising numbers. The caller keeps other processes
 * out while it changes. */
#ifndef TRI_RECENT_GAMES_H
#define TRI_RECENT_GAMES_H

#include "store.h"

bool tri_recent_add(const char *folder, const tri_document *document, tri_error *error);
int tri_recent_list(const char *folder, tri_recent recent[TRI_MAX_RECENT]);
bool tri_recent_load(const char *folder, int64_t id, tri_document *document, tri_error *error);
void tri_recent_remove(const char *folder, int64_t id);

/* The N of a name that is `prefix` N ".trisgf", or 0. */
int64_t tri_number_in_name(const char *name, const char *prefix);

#endif
