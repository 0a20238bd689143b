/* One of My games: a match, its identity, and the text that it is stored as. */
#ifndef TRI_DOCUMENT_H
#define TRI_DOCUMENT_H

#include "game_file.h"
#include "identity.h"
#include "match.h"

/* All zero is none. The game's place in the history, and the line that redo follows, are stored
 * with it. */
typedef struct tri_document {
    match match;
    uint64_t id;
    int64_t time;  /* of its last change, in milliseconds since 1970 */
    int64_t ended; /* when it got its result, or 0; later notes leave this alone */
    tri_game_file file;
    int live; /* the stored live match that it is a round of, or 0 */

    /* Its stored copy, as this window last read or wrote it. */
    char *stored; /* or NULL */
    uint64_t stamp, digest;
} tri_document;

void tri_document_clear(tri_document *document);

/* Makes it an ordinary game of two people, if it was a live one. */
void tri_document_untie(tri_document *document);

/* The identity that a round of a stored live match has. */
uint64_t tri_live_game_id(int live, int round);

/* Whether there is nothing in it that a player could miss. */
bool tri_document_is_untouched(const tri_document *document);

/* A hash of the game as a saved record has it, without the style that it is drawn in. */
uint64_t tri_game_digest(tri_game *game);

/* A snapshot is the record with a note of all the rest. The caller frees the text. A `portable` one
 * leaves out what means something only on this machine: its file, engines and live match. */
char *tri_snapshot_write(const tri_document *document, bool portable, tri_error *error);

/* After a failure the document is empty. Version 1, and a record with no note, give no identity. */
bool tri_snapshot_read(tri_document *document, const char *text, size_t size, tri_error *error);

/* The same for a game of a collection. */
bool tri_snapshot_of(tri_document *document, const tri_collection *games, int index,
                     tri_error *error);

/* Gives `ours` what another copy has changed since both were `base`, as tri_game_merge does. */
struct tri_merged;
bool tri_document_merge(tri_document *ours, tri_document *theirs, tri_document *base,
                        const tri_node *keep, struct tri_merged *what);

#endif
