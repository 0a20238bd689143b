/* What a review has found, as the nodes keep it. */
#ifndef TRI_JUDGEMENT_H
#define TRI_JUDGEMENT_H

#include <tri/game.h>

/* Of the position after a node. */
typedef struct tri_judgement {
    int black_percent; /* 0 and 100 are proved */
    int best;          /* a move, TRI_SWAP or TRI_NO_MOVE */
} tri_judgement;

/* False if the node has none, or one that cannot be read. At the game's current node that includes
 * a best move that cannot be played. */
bool tri_node_judgement(const tri_game *game, const tri_node *node, tri_judgement *judgement);
bool tri_node_set_judgement(const tri_game *game, tri_node *node, tri_judgement judgement,
                            tri_error *error);

/* SGF's mark of a bad move. A move that somebody has annotated already stays as it is. */
bool tri_node_is_bad(const tri_node *node);
bool tri_node_call_bad(tri_node *node, tri_error *error);

#endif
