/* The recent games: a folder of snapshots named by rising numbers. The caller keeps other processes
 * out while it changes. */
#ifndef TRI_SHELF_H
#define TRI_SHELF_H

#include "store.h"

bool tri_shelf_add(const char *folder, const tri_session *session, tri_error *error);
int tri_shelf_list(const char *folder, tri_recent recent[TRI_MAX_RECENT]);
bool tri_shelf_load(const char *folder, int64_t id, tri_session *session, tri_error *error);

/* The N of a name that is `prefix` N ".trisgf", or 0. */
int64_t tri_number_in_name(const char *name, const char *prefix);

#endif
