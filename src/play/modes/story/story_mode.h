/* A finished game, played again in about twenty seconds, with a pause at its turning point. */
#ifndef STORY_MODE_H
#define STORY_MODE_H

#include "advice/review.h"
#include "modes/mode.h"

enum { STORY_SKIP = ACT_OF_MODE /* to the end */ };

typedef struct story {
    mode mode;
    tri_engine *engine;
    review review;
    double begun;
    double pace;       /* the seconds between two steps; 0 while the review is not finished */
    int shown;         /* the review's step that is on the board */
    int turning_point; /* a step, or -1 */
    diagram diagram;
    tri_buffer turn; /* what happened there, once it has been reached */
} story;

/* Why that game has no story to tell, or NULL. */
const char *story_refusal(const tri_game *game);

static inline bool story_has_ended(const story *s)
{
    return s->shown == s->review.count - 1;
}

#endif
