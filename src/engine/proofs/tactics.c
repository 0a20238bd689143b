#include "tactics.h"

#include <string.h>

void tri_find_immediate_wins(const tri_features *features, tri_colour turn, tri_tactics *tactics)
{
    (void)turn;
    int moves[2];
    if (tri_features_wins(features, TRI_OWN, moves) > 0) {
        tactics->proof = TRI_PROVED_WIN;
        tactics->move = moves[0];
        tri_set_add(&tactics->carrier, moves[0]);
        return;
    }
    int threats = tri_features_wins(features, TRI_OPPONENT, moves);
    for (int i = 0; i < threats; i++)
        tri_set_add(&tactics->carrier, moves[i]);
    if (threats == 2)
        tactics->proof = TRI_PROVED_LOSS;
    else if (threats == 1)
        tactics->must_play = tactics->carrier;
    else
        memset(&tactics->must_play, 0xFF, sizeof tactics->must_play);
}

tri_proof tri_final_proof(const tri_search_position *position, tri_colour joiner)
{
    joiner = joiner ? joiner : position->draws_to;
    if (joiner == TRI_EMPTY)
        return TRI_PROVED_DRAW;
    return (joiner == position->turn) != position->adjacency->method->misere ? TRI_PROVED_WIN
                                                                             : TRI_PROVED_LOSS;
}
