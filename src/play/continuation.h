/* A link that belongs to a game that is already here, on the board, among the recent games or in
 * another window. */
#ifndef CONTINUATION_H
#define CONTINUATION_H

#include "change.h"
#include "line_match.h"
#include "store.h"

typedef struct continuation {
    int likeness; /* 0 if no game was found */
    tri_line_match match;
    tri_document recent; /* the caller's; without a game if it is the one on the board */
    int64_t id;          /* of that recent game; 0 if it is a copy of another window's */
} continuation;

/* Links have no names, so the game is known by its moves. */
continuation find_continuation(tri_store *store, const tri_document *shown, const tri_game *link);

/* Takes what is new out of the link into the game that was found, shows it, and says what the link
 * was to that game. */
void continue_game(tri_game *game, tri_game *link, const continuation *found, change *c);

/* Says what there is to say of a link that opens as a game of its own, in place of `shown`. */
void introduce_link(const tri_game *shown, const tri_game *link, change *c);

#endif
