#include "time_commands.h"

#include "errors.h"
#include "plain_text.h"
#include "time_budget.h"

#include <limits.h>
#include <math.h>

static const double most_seconds = 1e9;

static bool has_byo_yomi(const tri_gtp_clock *clock)
{
    return clock->period > 0 && clock->stones > 0;
}

static void begin_period(const tri_gtp_clock *clock, tri_gtp_time *time)
{
    *time = (tri_gtp_time){true, clock->period, clock->stones};
}

void tri_gtp_clock_reset(tri_gtp_clock *clock)
{
    for (int side = 0; side < 2; side++)
        clock->times[side] = (tri_gtp_time){clock->is_limited, clock->main, 0};
}

double tri_gtp_clock_budget(const tri_gtp_clock *clock, const tri_game *game, tri_colour colour)
{
    tri_gtp_time time = clock->times[colour == TRI_WHITE];
    bool period_follows = time.stones == 0 && has_byo_yomi(clock);
    tri_time_in_hand in_hand = {time.left, 0, time.stones,
                                period_follows ? clock->period / clock->stones : 0};
    return time.is_limited ? tri_time_budget(in_hand, game) : INFINITY;
}

void tri_gtp_clock_charge(tri_gtp_clock *clock, tri_colour colour, double seconds)
{
    tri_gtp_time *time = &clock->times[colour == TRI_WHITE];
    if (time->stones == 0 && seconds >= time->left && has_byo_yomi(clock)) {
        seconds -= time->left;
        begin_period(clock, time);
    }
    time->left = fmax(0, time->left - seconds);
    if (time->stones > 0 && --time->stones == 0 && has_byo_yomi(clock))
        begin_period(clock, time);
}

/* The protocol has whole seconds. Some controllers send fractions, or a time below zero. */
static bool read_seconds(tri_gtp_call *call, int index, double least, double *seconds)
{
    return tri_parse_real(call->arguments[index], least, most_seconds, seconds) ||
           TRI_FAIL(call->error, "syntax error: \"%s\" is not a time in seconds",
                    tri_quote_of(tri_span_of(call->arguments[index])).text);
}

static bool read_stones(tri_gtp_call *call, int index, int *stones)
{
    return tri_parse_integer(call->arguments[index], 0, INT_MAX, stones) ||
           TRI_FAIL(call->error, "syntax error: \"%s\" is not a number of stones",
                    tri_quote_of(tri_span_of(call->arguments[index])).text);
}

/* A period without stones means no limit, and so does no time at all. */
static bool time_settings(tri_gtp_call *call)
{
    tri_gtp_clock clock = {0};
    if (!read_seconds(call, 0, 0, &clock.main) || !read_seconds(call, 1, 0, &clock.period) ||
        !read_stones(call, 2, &clock.stones))
        return false;
    clock.is_limited = clock.period > 0 ? clock.stones > 0 : clock.main > 0;
    clock.is_unlimited = !clock.is_limited;
    tri_gtp_clock_reset(&clock);
    call->gtp->clock = clock;
    return true;
}

/* Controllers for Hex may leave the stones out. */
static bool time_left(tri_gtp_call *call)
{
    tri_gtp_clock *clock = &call->gtp->clock;
    tri_gtp_time time = {.is_limited = !clock->is_unlimited};
    tri_colour colour;
    if (!tri_gtp_colour(call, 0, &colour) || !read_seconds(call, 1, -most_seconds, &time.left) ||
        (call->count == 3 && !read_stones(call, 2, &time.stones)))
        return false;
    time.left = fmax(0, time.left);
    clock->times[colour == TRI_WHITE] = time;
    return true;
}

const tri_gtp_command tri_gtp_time_commands[] = {
    {"time_settings", "MAIN PERIOD STONES", time_settings, NULL},
    {"time_left", "COLOUR SECONDS [STONES]", time_left, NULL},
    {0},
};
