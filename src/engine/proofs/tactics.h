/* What is proved of a position without searching it. */
#ifndef TRI_TACTICS_H
#define TRI_TACTICS_H

#include "network/net_features.h"

#include <tri/engine.h>

typedef struct tri_tactics {
    tri_proof proof; /* for the player to move */
    int move;        /* that keeps a proved win or draw */
    /* With a proof, the winner wins even if the loser is given every empty move outside this.
     * Without one, these moves are enough to refute every move outside `must_play`. Both hold only
     * if the game's method has carriers. */
    tri_set carrier;
    /* Without a proof: the moves that are not known to lose, nor in misère to be needless. */
    tri_set must_play;
} tri_tactics;

/* Wins and blocks in one move. */
void tri_find_immediate_wins(const tri_features *features, tri_colour turn, tri_tactics *tactics);

/* The proof of a game that is over, in which `joiner` has joined. That may be TRI_EMPTY. */
tri_proof tri_final_proof(const tri_search_position *position, tri_colour joiner);

static inline tri_proof tri_proof_reversed(tri_proof proof)
{
    return proof == TRI_PROVED_WIN    ? TRI_PROVED_LOSS
           : proof == TRI_PROVED_LOSS ? TRI_PROVED_WIN
                                      : proof;
}

/* The chance that a proof stands for. A draw is half a win. */
static inline float tri_proof_value(tri_proof proof)
{
    return proof == TRI_PROVED_DRAW ? 0.5F : (float)(proof == TRI_PROVED_WIN);
}

#endif
