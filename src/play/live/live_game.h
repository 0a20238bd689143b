/* The game in progress as one side of a live match. The match's table decides, and the game on the
 * board follows it. */
#ifndef LIVE_GAME_H
#define LIVE_GAME_H

#include "meeting.h"
#include "mode_stack.h"

typedef struct live_game {
    mode_stack *modes;
    meeting meeting;
    bool is_on_board;    /* false until a guest has got the game */
    int shown;           /* the peer's revision that the board has */
    int told;            /* how many entries of the log the player has had news of */
    bool must_introduce; /* the player's name is still to be sent */
    tri_style plain;     /* how this player draws Mesh's links */
    tri_buffer pasted;   /* the last invitation that came unasked */
} live_game;

static inline bool is_live(const live_game *l)
{
    return l->meeting.peer != NULL;
}

static inline bool offers_live_games(const live_game *l)
{
    return l->modes->env->has_network;
}

/* NULL unless a live game is on the board. */
static inline const table *live_table(const live_game *l)
{
    return l->is_on_board ? peer_table(l->meeting.peer) : NULL;
}

/* Whether the board is still the match's, and not yet free for study. */
static inline bool is_live_and_open(const live_game *l)
{
    return l->is_on_board && !l->modes->match->document.is_study;
}

bool is_invitation_of(const live_game *l, const invitation *what);

/* Brings the board and the messages up to the table. */
void live_show(live_game *l, change *c);

/* The same for the clock. */
void live_show_clock(const live_game *l, double now);

/* Stores and sends what is new. */
void live_flush(live_game *l, change *c);

/* Says goodbye. The game stays on the board as any other. */
void live_leave(live_game *l, change *c);

/* Makes a document an ordinary game of two people. */
void untie(tri_document *document);

#endif
