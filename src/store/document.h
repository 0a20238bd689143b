/* A game, and the file that it belongs to. */
#ifndef TRI_DOCUMENT_H
#define TRI_DOCUMENT_H

#include "seat.h"

#include <stdint.h>

/* The game's place in the history, and the line that redo follows, are
 * stored with it. */
typedef struct tri_document {
    tri_game *game;
    char *path;           /* of the file it belongs to, or NULL */
    uint64_t fingerprint; /* of that file, as this game last read or wrote it */
} tri_document;

/* A hash of what a file holds, to tell whether something else has written it; 0 if unreadable. */
uint64_t tri_file_fingerprint(const char *path);

/* Frees the game and the path, and zeroes the document. */
void tri_document_clear(tri_document *document);

#endif
