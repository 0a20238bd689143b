/* What a run of the trainer plays, and how fast it learns. */
#ifndef TRI_CURRICULUM_H
#define TRI_CURRICULUM_H

#include "position/method.h"

enum { MOST_BOARDS = 30 };

typedef struct curriculum_board {
    tri_kind kind;
    int size;
    tri_style style;
    int share; /* of the games, in thousandths */
} curriculum_board;

typedef struct curriculum {
    curriculum_board boards[MOST_BOARDS]; /* up to one of size 0 */
    int first_moves, games_a_move; /* the most moves of a board, and the games per extra move */
    int games;                     /* of a whole run */
    int warmup_games;              /* in which the rate rises from nothing */
    float rate;
} curriculum;

/* One for each set of weights, and then Tri's large boards. The names end with NULL. */
enum { LARGE_CURRICULUM = TRI_WEIGHT_SETS, CURRICULA };
extern const curriculum *const curricula[CURRICULA];
extern const char *const curriculum_names[];

/* How the targets of a position are made from its search. */
typedef struct target_weights {
    float lambda; /* of TD(lambda): the part of a value target that comes from the next one */
    float value;  /* logits of policy for each logit of value */
    float prior;  /* below 1, so that the priors cannot sharpen without evidence */
} target_weights;

target_weights target_weights_for(int move_count);

#endif
