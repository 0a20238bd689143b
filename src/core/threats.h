/* What a coach points out: the moves that win at once, and the bridges of a shortest way. */
#ifndef TRI_THREATS_H
#define TRI_THREATS_H

#include "way.h"

enum { TRI_MAX_WAY_BRIDGES = TRI_MAX_MOVES / 2 };

/* Stores every empty move with which that colour wins at once, in order, and returns how many.
 * There are none once either player has won. */
int tri_immediate_wins(const tri_position *position, tri_colour colour, int moves[TRI_MAX_MOVES]);

/* Stores the bridges that a way of this position crosses, in its order, and returns how many.
 * carrier[0] is the way's own point. No two of their carriers share a move. */
int tri_way_bridges(const tri_position *position, const tri_way *way,
                    tri_bridge bridges[TRI_MAX_WAY_BRIDGES]);

/* Where the attacker's opponent must play: after any other move the attacker can, with one stone,
 * make a way whose gaps are all bridges. `way` is the attacker's shortest. Sets `region` by move
 * and returns its size, which is 0 if no such threat is found, or no move meets them all. */
int tri_must_play(const tri_position *position, tri_colour attacker, const tri_way *way,
                  bool region[TRI_MAX_MOVES]);

#endif
