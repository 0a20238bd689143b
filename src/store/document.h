/* A game, and the file that it belongs to. */
#ifndef TRI_DOCUMENT_H
#define TRI_DOCUMENT_H

#include "seat.h"
#include "sgf_replace.h"

#include <stdint.h>

/* The game's place in the history, and the line that redo follows, are
 * stored with it. */
typedef struct tri_document {
    tri_game *game;
    char *path;           /* of the file it belongs to, or NULL */
    uint64_t fingerprint; /* of that file, as this game last read or wrote it */
    int index;            /* of the game among those in its file */
    bool is_study;        /* it was opened, so new moves leave its main line alone */
    bool is_rated;        /* its result will change the player's rating */
    bool is_timed;        /* it is played on the clock that its TM and OT give */
    int live, live_round; /* the stored live match that it is a game of, or 0; and which game */
} tri_document;

/* A hash of what a file holds, to tell whether something else has written it; 0 if unreadable. */
uint64_t tri_file_fingerprint(const char *path);

/* Makes the document belong to that game of that file, as the file is now. */
void tri_document_tie(tri_document *document, const char *path, int index);

/* Saves a document that has a path, by replacing its own game's bytes there. TRI_SAVE_CHANGED if
 * something else has written the file, unless the player has agreed to `overwrite` that. */
tri_saving tri_document_save(tri_document *document, bool overwrite, tri_error *error);

/* Writes the game alone to a file, and ties the document to it. The caller has asked before
 * replacing a file. The document's own file, under any name, is saved as above. */
tri_saving tri_document_save_as(tri_document *document, const char *path, tri_error *error);

/* Whether the document's file holds this very game, so that no other copy is needed. It reads the
 * file. */
bool tri_document_is_in_file(const tri_document *document);

/* Frees the game and the path, and zeroes the document. */
void tri_document_clear(tri_document *document);

#endif
