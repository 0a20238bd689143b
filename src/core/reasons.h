/* What a move does, as facts that are checked on the board. They do not say that it is good. */
#ifndef TRI_REASONS_H
#define TRI_REASONS_H

#include "position_internal.h"

/* The most telling first. "Points" is what a reason has to show on the board. */
typedef enum tri_reason_kind {
    TRI_REASON_WINS,          /* points: the winning path */
    TRI_REASON_BLOCKS_WIN,    /* the opponent would have won here; points: that path */
    TRI_REASON_DOUBLE_THREAT, /* it leaves two or more wins in one move, and the opponent none;
                                 points: those wins */
    TRI_REASON_LADDER, /* from one of the line's first five moves, the players lay at least three
                          stones each in two chains side by side; points: the mover's chain; stone:
                          the earlier one that it then joins, if any */
    TRI_REASON_ONLY_BRIDGES, /* it leaves a way whose gaps, two or more, are all bridges; points:
                                the two ends and the carrier of each */
    TRI_REASON_KEEPS_BRIDGE, /* the last move took the other point of a bridge's carrier; points:
                                the two ends, then the intruder; stone: the new one */
    TRI_REASON_MAKES_BRIDGE, /* on the mover's shortest way, if it can; points: the new stone, the
                                other end, and the carrier */
    TRI_REASON_MUST_PLAY,    /* it is one of a few moves, and all others lose: see tri_must_play;
                                points: those moves */
    TRI_REASON_THREAT,       /* it makes a first and only win in one move; points: that win */
    /* Where it is no fork, ladder or way of bridges itself, the first such move of the mover's in
     * the line. Points: as above; stone: that move. */
    TRI_REASON_LATER_FORK,
    TRI_REASON_LATER_BRIDGES,
    TRI_REASON_LENGTHENS_WAY, /* the opponent's; points: their shortest way as it was */
    TRI_REASON_CROSSES, /* the line ends in the mover's win, by both hemispheres; points: that path;
                           stone: its first in the south */
    TRI_REASON_SHORTENS_WAY, /* points: the mover's new shortest way */
    TRI_REASON_TAKES_WAY,    /* it lies on one of the opponent's shortest ways, though another is
                                as short; points: that way */
    TRI_REASON_COUNT
} tri_reason_kind;

typedef struct tri_reason {
    tri_reason_kind kind;
    /* The stones that a player needs before and after the move: the opponent in BLOCKS_WIN,
     * LENGTHENS_WAY and TAKES_WAY, and otherwise the mover. A line's reasons have none. */
    int before, after;
    int stone; /* a point, or -1 */
    int point_count;
    int16_t points[TRI_MAX_MOVES + 1];
} tri_reason;

/* Stores the reasons that hold, in the order above, and returns how many. A reason that an earlier
 * one implies is left out: a win stands alone, and a block or a threat replaces the change of a
 * way. There are none for an occupied point or after a win. Where `last_move` is TRI_NO_MOVE, any
 * stone of the opponent's may be the intruder into a bridge. */
int tri_find_reasons(const tri_position *position, tri_colour colour, int move, int last_move,
                     tri_reason reasons[TRI_REASON_COUNT]);

/* The same for the first move of a line that can be played, with the reasons that need the rest. */
int tri_find_line_reasons(const tri_position *position, tri_colour colour, const int16_t *line,
                          int length, int last_move, tri_reason reasons[TRI_REASON_COUNT]);

#endif
