/* Why a proved position is won, for a player to look at. The most direct win is tri_engine_move. */
#ifndef TRI_PROOF_DETAILS_H
#define TRI_PROOF_DETAILS_H

#include "position/move_set.h"
#include "way.h"

#include <tri/engine.h>

typedef struct tri_proof_details {
    tri_colour winner; /* TRI_EMPTY if there are no details */
    /* Empty moves. The winner wins even if the loser is given all the others at once. If the winner
     * is to move, that holds with tri_engine_move, which is among them. */
    tri_set carrier;
    /* Where the loser must play to resist, if they move next: any other move leaves a known win as
     * it is. These are the winner's wins in one move, or else the points that meet all threats, or
     * else a carrier. It is empty if a virtual connection would give that player the win. */
    tri_set must_play;
} tri_proof_details;

/* As of the last poll or wait. Any task but a move has them once it has proved the position, if
 * nobody has connected yet. Havannah and misère, whose proofs have no carriers, never do. */
const tri_proof_details *tri_engine_proof_details(const tri_engine *engine);

/* For a caller that shows no lines: from the next start, none is played out to the connection. */
void tri_engine_skip_endings(tri_engine *engine, bool skips);

/* The connection to draw: the winner's shortest way within the carrier. `position` is the one that
 * was proved. */
void tri_proof_way(const tri_proof_details *details, const tri_position *position, tri_way *way);

#endif
