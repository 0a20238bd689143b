#include "game_clock.h"

#include "time_budget.h"

#include <math.h>

double clock_left(const game_clock *clock, tri_colour colour, double now)
{
    double used = colour == clock->running ? fmin(now, clock->until) - clock->since : 0;
    return fmax(0, clock->left[colour == TRI_WHITE] - fmax(0, used));
}

void clock_run(game_clock *clock, tri_colour colour, double now)
{
    const double left[2] = {clock_left(clock, TRI_BLACK, now), clock_left(clock, TRI_WHITE, now)};
    clock_set(clock, left, now);
    clock->running = colour;
    clock->until = INFINITY;
}

void clock_set(game_clock *clock, const double left[2], double now)
{
    clock->left[0] = left[0];
    clock->left[1] = left[1];
    clock->since = now;
}

/* A tenth of the main time, but from 10 seconds to a minute, and never more than half of it. */
bool is_low_on_time(tri_time_control control, double seconds)
{
    int tenth = control.main / 10;
    int half = control.main / 2;
    return seconds <= fmin(fmin(60, fmax(10, tenth)), half);
}

/* A millisecond late, so that no frame is drawn with the old digits. */
double clock_time_to_tick(const game_clock *clock, double now)
{
    bool ticks = clock->running != TRI_EMPTY && now < clock->until;
    double left = ticks ? clock_left(clock, clock->running, now) : 0;
    return left > 0 ? left - (ceil(left) - 1) + 0.001 : INFINITY;
}

double clock_budget(const game_clock *clock, const tri_game *game, double now)
{
    return tri_time_budget(
        (tri_time_in_hand){clock_left(clock, tri_game_turn(game), now), clock->control.increment},
        game);
}
