/* Decides what is spoken without being asked for: moves, threats, results, messages, and any text
 * that appears. So a new panel or dialog needs to do nothing to be heard. */
#ifndef NARRATOR_H
#define NARRATOR_H

#include "gather.h"
#include "notice.h"

/* All zero has said nothing yet. */
typedef struct narrator {
    access_tree tree, old;
    tri_buffer news;  /* for the next tree */
    tri_buffer heard; /* the texts on the screen that have been said, each with its zero */
    tri_buffer reply; /* to the first point that was chosen in this position, and not played */
    bool awaits_reply, knows_game;
    uint8_t stones[TRI_MAX_MOVES];
    tri_colour winner;
    mode_id mode; /* with the board that was last named */
    tri_kind kind;
    int size;
    bool has_told_result; /* since the last tree */
    bool is_reviewing, knows_cursor;
    widgets status; /* the line under the board, as it is when nothing is pointed at */
} narrator;

/* To be called for every change, with the request that made it. */
void narrator_follow(narrator *n, const model *m, request r, const change *c);

/* The nodes of that frame, with what has been left to say. They hold until the next call. */
const access_tree *narrator_tell(narrator *n, frame_seen seen, const notice *shown);

void narrator_free(narrator *n);

#endif
