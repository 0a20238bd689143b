/* Records as the rest of the project needs them, beyond <tri/sgf.h>. */
#ifndef TRI_SGF_INTERNAL_H
#define TRI_SGF_INTERNAL_H

#include "sgf_outline.h"

#include <tri/sgf.h>

/* A snapshot is a record that also holds the current node, the line that redo follows and a note
 * of its maker's. Read as an ordinary record it loses all three. */
char *tri_sgf_write_snapshot(const tri_game *game, const char *note, tri_error *error);

/* Adds the note, if there is one, to `note`, even when the game then cannot be read. */
tri_game *tri_sgf_read_snapshot(const void *bytes, size_t size, tri_buffer *note, tri_error *error);

/* Adds a record's bytes to `text` in the form that the scanner takes, unless they are too many. */
bool tri_sgf_decode(tri_buffer *text, const void *bytes, size_t size, tri_error *error);

/* Builds an outlined game: at the end of its main line, or where it was as a snapshot. */
tri_game *tri_sgf_build(const tri_sgf_outline *outline, bool snapshot, tri_error *error);

/* The value of RE for the end of the main line: "B+", "W+Resign", or "" if the game is open. */
const char *tri_sgf_result(const tri_game *game);

#endif
