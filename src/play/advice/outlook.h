/* How near each player is to winning, and what a coach would point out. */
#ifndef OUTLOOK_H
#define OUTLOOK_H

#include "text_buffer.h"
#include "threats.h"

#include <tri/game.h>

typedef struct outlook {
    tri_way way;
    int wins[TRI_MAX_MOVES]; /* the moves that win at once */
    int win_count;
    tri_bridge bridges[TRI_MAX_WAY_BRIDGES];
    int bridge_count;
    bool must_play[TRI_MAX_MOVES]; /* for the other player: see tri_must_play */
    int must_play_count;
} outlook;

void find_outlook(outlook *o, const tri_position *position, tri_colour colour);

/* Adds a line that says what a player has joined, or would with more stones. The way is said to
 * start at the point `from`. */
void describe_way(const tri_game *game, tri_colour colour, int needed, int from, tri_buffer *line);

/* The one thing that the coach points out, about one player. What is NULL or 0 is not marked. */
typedef struct coach_point {
    tri_colour whose;
    const tri_way *way;
    int win_count, bridge_count;
    const bool *region;
} coach_point;

/* Both are for an open game. `sides` are Black's and White's outlooks. */
coach_point choose_coach_point(const outlook sides[2], const tri_game *game);
void describe_outlook(const outlook sides[2], const tri_game *game, tri_buffer *line);

#endif
