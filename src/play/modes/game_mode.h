/* The game in progress: the mode that is always there, under any other. */
#ifndef GAME_MODE_H
#define GAME_MODE_H

#include "mode.h"
#include "store.h"
#include "timekeeper.h"

/* The games that the same two players have played one after another. */
typedef struct match_score {
    int wins[2]; /* by whoever now has Black and White */
} match_score;

/* A game that is to replace the one in progress. */
typedef struct next_game {
    tri_document document;
    match_score score;
    bool is_record; /* it was opened, so its players need not be those at the window */
    bool places_freely;
} next_game;

typedef struct match {
    mode mode;
    tri_store *store;
    tri_document document;
    match_score earlier;
    bool played; /* a move was made in this game, so its result counts */
    bool is_record;
    bool is_live;   /* it follows a live match */
    int ratings[2]; /* the player's before and after this game, once it has been rated; else 0 */
    timekeeper time;
    bool places_freely; /* as in its game_setup */
} match;

/* Takes over the game, and frees the old one. */
void match_begin(match *m, next_game next);

/* With the game on the board counted in. */
match_score current_score(const match *m);

/* The names point into the game. */
game_setup setup_of(const tri_game *game);

/* The same for a next game like this one, which has a clock only if this is played on one. */
game_setup setup_of_match(const match *m, bool exchange_colours);

/* The caller takes over each of these games. */
tri_game *make_game_of(const game_setup *setup);
next_game game_of_setup(const match *m, const game_setup *setup);
next_game game_of_rematch(const match *m, const game_setup *setup, bool exchanged);
next_game first_game_of(const game_setup *setup);

/* Whether Undo takes back a handicap stone. */
bool undo_lifts_stone(const match *m);

void seat_players(tri_game *game, const game_setup *setup);

#endif
