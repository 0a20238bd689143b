/* Games as SGF: Tri's own records, and those of Hex, Y and Havannah as other programs write them.
 *
 * Paths and all text that comes out are UTF-8. A record may have 32 MB and 10,000 levels of
 * nesting. When one is refused, the error gives the line and the cause. */
#ifndef TRI_SGF_H
#define TRI_SGF_H

#include <tri/game.h>

#ifdef __cplusplus
extern "C" {
#endif

/* The record's first game, for the caller to free; or NULL. It stands at the node that has IP, or
 * else at the end of its main line. */
tri_game *tri_sgf_read(const void *bytes, size_t size, tri_error *error);
tri_game *tri_sgf_load(const char *path, tri_error *error);

/* The whole tree, with every property it was read with, as text for the caller to free().
 * NULL without memory, or if the text would be beyond the limits of reading. */
char *tri_sgf_write(const tri_game *game, tri_error *error);

/* Replaces the file in one step: after a failure or a crash the old file is still whole. */
bool tri_sgf_save(const tri_game *game, const char *path, tri_error *error);

/* ".trisgf" for Tri and the geodesic board, and ".sgf" for the others. */
const char *tri_sgf_extension(tri_kind kind);

/* --- A record of one game or many. Indices run from 0 and must be in range. */

typedef struct tri_collection tri_collection;

/* Finds the games without playing them through; one that is damaged still counts. The caller frees
 * the collection, which keeps its own copy of the bytes. NULL if there is no game at all. */
tri_collection *tri_collection_read(const void *bytes, size_t size, tri_error *error);
tri_collection *tri_collection_load(const char *path, tri_error *error);
void tri_collection_free(tri_collection *collection);

int tri_collection_count(const tri_collection *collection);

/* What a game is played on. False, with the cause, if it is damaged, of another game or of an
 * unsupported size. A wrong move shows only in tri_collection_game. */
bool tri_collection_board(const tri_collection *collection, int index, tri_kind *kind, int *size,
                          tri_error *error);

/* One line of text as the record has it, or "". The collection owns it. */
const char *tri_collection_player(const tri_collection *collection, int index, tri_colour colour);
const char *tri_collection_date(const tri_collection *collection, int index);
const char *tri_collection_result(const tri_collection *collection, int index);

/* The turns on the main line. Resigning is not one. */
int tri_collection_move_count(const tri_collection *collection, int index);

/* A game as tri_sgf_read gives it, for the caller to free; or NULL. */
tri_game *tri_collection_game(const tri_collection *collection, int index, tri_error *error);

#ifdef __cplusplus
}
#endif
#endif
