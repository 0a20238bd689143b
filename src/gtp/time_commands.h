/* GTP's clock: main time, and then Canadian byo-yomi. */
#ifndef TRI_TIME_COMMANDS_H
#define TRI_TIME_COMMANDS_H

#include "gtp.h"

extern const tri_gtp_command tri_gtp_time_commands[];

/* Gives both players their whole time again. */
void tri_gtp_clock_reset(tri_gtp_clock *clock);

/* The seconds to think about that colour's next move, or INFINITY without a clock. */
double tri_gtp_clock_budget(const tri_gtp_clock *clock, const tri_game *game, tri_colour colour);

/* Counts a move that took so long, for a controller that does not send time_left. */
void tri_gtp_clock_charge(tri_gtp_clock *clock, tri_colour colour, double seconds);

#endif
