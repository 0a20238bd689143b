/* A document as one file: the form of the autosave and of the recent games. */
#ifndef TRI_SNAPSHOT_H
#define TRI_SNAPSHOT_H

#include "document.h"

/* The text is the caller's to free. */
char *tri_snapshot_write(const tri_document *document, tri_error *error);
bool tri_snapshot_save(const tri_document *document, const char *path, tri_error *error);

/* After a failure the document is empty. */
bool tri_snapshot_load(tri_document *document, const char *path, tri_error *error);

/* Whether two snapshots hold the same game. Its place, its seats and its file do not count. */
bool tri_snapshots_match(const char *a, const char *b);

#endif
