/* A session as one file: the form of the autosave and of the recent games. */
#ifndef TRI_SNAPSHOT_H
#define TRI_SNAPSHOT_H

#include "store.h"

/* The text is the caller's to free. */
char *tri_snapshot_write(const tri_session *session, tri_error *error);
bool tri_snapshot_save(const tri_session *session, const char *path, tri_error *error);

/* After a failure the session is empty. */
bool tri_snapshot_load(tri_session *session, const char *path, tri_error *error);

/* Whether two snapshots hold one game, whatever its place in the history, its levels and its file.
 */
bool tri_snapshots_match(const char *a, const char *b);

enum { TRI_ASIDE_NAME_SIZE = 64 };

/* Renames a file that cannot be read to damaged-N-NAME, and gives that name if `name` is there. */
bool tri_set_aside(const char *path, char name[TRI_ASIDE_NAME_SIZE], tri_error *error);

#endif
