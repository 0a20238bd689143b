/* How the two players of the game in progress stand, and who is learning. */
#ifndef STANDING_H
#define STANDING_H

#include "games/rivalry.h"
#include "settings.h"

typedef struct standing {
    tri_rivalry rivalry; /* by Black and White */
    uint64_t basis;      /* a hash of what it was worked out for; 0 makes that due */
} standing;

/* That person's name as it is shown: the two who have none are numbered. */
const char *person_title(uint64_t person, const char *name);

/* The same for a player of the match, who may be the computer. */
const char *player_title(const match *m, tri_colour colour);

/* Whether neither seat is the computer's. */
bool is_between_people(const match *m);

/* Whether one has won so often in a row that the next game should offer the other a stone. */
bool calls_for_handicap(const standing *st, const match *m);

/* The next rated game of the person who is learning. Its names point into the settings. */
terms rated_terms(const rating_history *history, tri_kind kind, const tri_settings *settings);

#endif
