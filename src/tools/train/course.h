/* What a run of the trainer plays, and how fast it learns. */
#ifndef TRI_COURSE_H
#define TRI_COURSE_H

#include <tri/types.h>

enum { MOST_BOARDS = 22 };

typedef struct course_board {
    tri_kind kind;
    int size;
    tri_style style;
    int share; /* of the games, in thousandths */
} course_board;

typedef struct course {
    course_board boards[MOST_BOARDS]; /* up to one of size 0 */
    int first_moves, games_a_move;    /* the largest board at first, and how slowly that grows */
    int games;                        /* of a whole run */
    int warming_games;                /* in which the rate rises from nothing */
    float rate;
    float hindsight;    /* how much of a position's value comes from the next one's */
    float value_weight; /* logits of policy for each logit of value */
    float prior_weight; /* below 1, so that the priors cannot sharpen without evidence */
} course;

/* From random weights; and on from those of the small boards. */
extern const course small_course, large_course;

#endif
