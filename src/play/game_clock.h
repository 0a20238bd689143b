/* Two players' clocks, of which at most one runs. It knows no game, and is told the time. */
#ifndef GAME_CLOCK_H
#define GAME_CLOCK_H

#include "time_control.h"

typedef struct game_clock {
    tri_time_control control;
    double left[2];     /* Black's and White's seconds, as of `since` */
    tri_colour running; /* or TRI_EMPTY */
    double since;
    double until; /* time after this is not charged; mostly INFINITY */
} game_clock;

/* Never below 0. */
double clock_left(const game_clock *clock, tri_colour colour, double now);

/* Charges the side that was running, and starts this one; TRI_EMPTY stops both. */
void clock_run(game_clock *clock, tri_colour colour, double now);

/* Gives Black and White these seconds. The side that runs goes on from there. */
void clock_set(game_clock *clock, const double left[2], double now);

/* Whether so little time deserves a warning. */
bool is_low_on_time(tri_time_control control, double seconds);

/* The seconds until the running side's digits change, or INFINITY. */
double clock_time_to_tick(const game_clock *clock, double now);

/* The seconds that the computer takes at most for the move that is due in this game. */
double clock_budget(const game_clock *clock, const tri_game *game, double now);

#endif
