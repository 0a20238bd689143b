/* The player's rating on each kind of board, from rated games against the computer's strengths. */
#ifndef RATING_H
#define RATING_H

#include "change.h"

enum { FIRST_RATING = 800 };

typedef struct rated_game {
    int strength;
    bool won;
    int rating; /* the player's, afterwards */
} rated_game;

/* One kind's games, oldest first. All zero is empty; free `games`. */
typedef struct rating_history {
    rated_game *games;
    int count, capacity;
} rating_history;

/* Damage to the file is told as trouble. */
rating_history load_rating(const char *folder, tri_kind kind, change *c);

int current_rating(const rating_history *history);
int rating_of_strength(int strength);

/* The rating after one more game. */
int rating_after(const rating_history *history, int strength, bool won);

/* The next game: the nearest strength, with the first move for whoever is rated lower. */
game_setup next_rated_game(const rating_history *history, tri_kind kind, tri_style style);

/* Stores the result of a rated game that has just ended. Gives the rating before and after. */
void record_rated_game(const char *folder, const tri_game *game, int ratings[2], change *c);

#endif
