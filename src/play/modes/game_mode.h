/* The game in progress: the mode that is always there, under any other. */
#ifndef GAME_MODE_H
#define GAME_MODE_H

#include "mode.h"
#include "store.h"

/* The games that the same two players have played one after another. */
typedef struct match_score {
    int wins[2]; /* by whoever now has Black and White */
} match_score;

/* A game that is to replace the one in progress. */
typedef struct next_game {
    tri_document document;
    match_score score;
    bool is_record; /* it was opened, so its players need not be those at the window */
} next_game;

typedef struct match {
    mode mode;
    tri_store *store;
    tri_document document;
    match_score earlier;
    bool played; /* a move was made in this game, so its result counts */
    bool is_record;
    int ratings[2]; /* the player's before and after this game, once it has been rated; else 0 */
} match;

/* Takes over the game, and frees the old one. */
void match_begin(match *m, next_game next);

/* With the game on the board counted in. */
match_score current_score(const match *m);

/* The names point into the game. */
game_setup setup_of(const tri_game *game);

/* The caller takes over each of these games. */
tri_game *make_game_of(const game_setup *setup);
next_game game_of_setup(const match *m, const game_setup *setup);
next_game game_of_rematch(const match *m);

void seat_players(tri_game *game, const game_setup *setup);

#endif
