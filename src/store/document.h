/* A game, and the file that it belongs to. */
#ifndef TRI_DOCUMENT_H
#define TRI_DOCUMENT_H

#include <tri/game.h>

#include <stdint.h>

enum { TRI_HUMAN = 0, TRI_MAX_STORED_LEVEL = 6 };

/* The game's place in the history, and the line that redo follows, are
 * stored with it. */
typedef struct tri_document {
    tri_game *game;
    char *path;           /* of the file it belongs to, or NULL */
    uint64_t fingerprint; /* of that file, as this game last read or wrote it */
    int levels[2];        /* Black's and White's: TRI_HUMAN or the computer's level */
} tri_document;

/* A hash of what a file holds, to tell whether something else has written it; 0 if unreadable. */
uint64_t tri_file_fingerprint(const char *path);

/* Takes over a game that was read from a record, and moves the record's levels to the document. */
tri_document tri_document_of_record(tri_game *game);

/* The game as an ordinary record, with its levels. The text is the caller's to free. */
char *tri_document_record(const tri_document *document, tri_error *error);

/* Frees the game and the path, and zeroes the document. */
void tri_document_clear(tri_document *document);

#endif
