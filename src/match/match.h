/* A match is its terms and its events, whether the players sit at one desktop, play for a rating,
 * send links or are connected. The referee here knows no files, sockets or screen, and is told the
 * time. */
#ifndef MATCH_H
#define MATCH_H

#include "handicap.h"
#include "seat.h"
#include "time_control.h"

#include <stdint.h>

/* Games between the same two, who take turns to start. */
enum { OPEN_SERIES = -1, LONGEST_SERIES = 5 };
typedef struct series {
    int goal;    /* the wins that decide it, or OPEN_SERIES; 0 for a single game */
    uint64_t id; /* that its games share; 0 until the first is on a board */
} series;

/* What the players settle before the first move. Pairs are Black's and White's. */
typedef struct terms {
    tri_kind kind;
    int size;
    tri_style style;
    bool swap;
    const char *names[2];
    tri_seat seats[2];
    bool rated;
    tri_time_control clock;
    int handicap;       /* Black's stones; they switch the swap rule off */
    bool places_freely; /* Black places them, unless that is the computer */
    series series;
    bool is_exchanged; /* as in a match, like the next */
    uint64_t person;
} terms;

typedef enum offer_kind {
    OFFER_NONE,
    OFFER_UNDO,
    OFFER_DIAMOND,
    OFFER_MESH,
    OFFER_REMATCH,
    OFFER_CALL_OFF /* it needs no answer until both have moved */
} offer_kind;

/* What both players must agree to. At one desktop they have, when either asks. */
typedef struct offer {
    offer_kind kind;
    /* For a rematch. */
    bool keeps_colours;
    bool adds_swap;
    tri_time_control clock;
    int handicap;
    bool places_freely;
    bool names_stones; /* without them, the stones stand on the star points */
    int stones[TRI_MAX_HANDICAP];
} offer;

/* How a rated game ended for the person. It is fixed at that moment, since the record may be
 * studied and changed afterwards. All zero is none. */
typedef struct rated_result {
    tri_colour colour;
    int strength;
    bool won;
} rated_result;

/* The record holds the board, the players and the times. The rest of the terms are here. */
typedef struct match {
    tri_game *game;
    bool is_rated; /* until it ends */
    bool is_timed; /* it is played on the clock that its record gives */
    bool is_live;  /* one seat is at another machine */
    bool is_study; /* it was opened or has ended, so new moves leave its main line alone */
    bool places_freely;
    rated_result rated;
    uint64_t person; /* whose rating it counts for */

    bool is_paused;  /* the board is hidden, and nobody moves */
    bool is_started; /* a clock waits for a move or for Resume when its game comes back */
    offer offers[2]; /* each stands until it is answered or the position changes */

    int round; /* from 0: each rematch is the next */
    series series;
    bool is_exchanged;    /* the first of the two has White, which tells apart those with no name */
    bool is_apart;        /* they played at two machines, live or by link */
    bool was_played;      /* and not only looked at, so that its result counts in the score */
    bool swaps_when_even; /* the swap rule is off only for this round's handicap */
} match;

/* --- terms.c */

/* False, with the cause, if the board cannot have those terms. */
bool match_begin(match *m, const terms *t, tri_error *error);
void match_clear(match *m);

/* The terms of another game like this one. The names point into its record. */
terms terms_of(const match *m, bool exchange_colours);

void seat_players(tri_game *game, const terms *t);

/* The next round, on the same board between the same players. */
bool match_rematch(const match *m, const offer *o, match *next, tri_error *error);

/* Whether the board belongs to two machines, and is not yet free for study. */
static inline bool match_is_shared(const match *m)
{
    return m->is_live && !m->is_study;
}

/* What an action may need of the terms. */
enum {
    NEEDS_SIGHT = 1 << 0,       /* of the board */
    NEEDS_ADVICE = 1 << 1,      /* from the computer, or from a copy of the position */
    NEEDS_HISTORY = 1 << 2,     /* to go to other positions of the game */
    NEEDS_NOTES = 1 << 3,       /* to write comments and marks */
    NEEDS_OWN_RECORD = 1 << 4,  /* to change its result or its lines other than by playing */
    NEEDS_OTHER_SEATS = 1 << 5, /* to change who plays */
    NEEDS_ABSENCE = 1 << 6      /* to turn to something else while the game waits */
};

/* Why the terms do not allow all of those, or NULL. */
const char *match_forbids(const match *m, unsigned needs);

/* --- referee.c */

typedef enum match_event_kind {
    MATCH_WAIT,  /* only time passes, and the mover keeps a last millisecond */
    MATCH_TICK,  /* the same, but it can end the game */
    MATCH_MOVE,  /* a point, TRI_SWAP or TRI_RESIGN; or a handicap stone, put or taken back */
    MATCH_LIFT,  /* takes back the handicap stone that was placed last */
    MATCH_PAUSE, /* or resumes, or starts a clock that waits */
    MATCH_CLOCK, /* the game gets `clock` from its last move on, or goes on with none */
    MATCH_OFFER,
    MATCH_ACCEPT,
    MATCH_DECLINE,
    MATCH_CLAIM, /* the win, because the other player has gone. Whether they have is not known here
                  */
    MATCH_AGREED /* from another machine: the match is now `agreed`. See match_follow */
} match_event_kind;

typedef struct match_event {
    match_event_kind kind;
    tri_colour who;
    int move;
    int used; /* milliseconds off the mover's clock, before the event */
    tri_time_control clock;
    offer offer;
    const match *agreed;
} match_event;

/* Why the event breaks the rules or the terms, or NULL. This leaves out whether a point is free,
 * and whether a rematch's handicap fits. */
const char *match_objection(const match *m, const match_event *e);

/* False, with nothing changed, if the event is refused. An accepted rematch replaces the game. */
bool match_apply(match *m, const match_event *e, tri_error *error);

/* The winner on the board, or else the one that the record states for this position. */
tri_colour shown_winner(const tri_game *game);

/* Whether that position is a draw, on the board or by the record. */
bool is_shown_drawn(const tri_game *game);

/* Whether it has a shown winner, or is a draw on the board. */
bool is_shown_over(const tri_game *game);

/* As shown_winner; but a live game is judged at its end, wherever this player is looking. */
tri_colour match_winner(const match *m);

/* Whether it has a winner, is drawn or has been called off. */
bool match_is_over(const match *m);

/* Whether both players have moved. */
bool match_is_under_way(const match *m);

/* The colour that the person at this machine acts for. */
tri_colour match_own_colour(const match *m);

/* --- follow.c */

typedef struct followed {
    const tri_node *deleted; /* only to be compared; or NULL */
    int moves;               /* how many were added */
    bool restyled;
} followed;

/* `plain` is how this player draws the links that are not Diamond's. False without memory. */
bool match_copy(match *to, const match *from, tri_style plain);

/* Gives `to` the main line, names, times, result and offers of `from`, which began alike.
 * If that adds or deletes a step, `to` then stands at the end. */
bool match_follow(match *to, const match *from, tri_style plain, followed *what);

#endif
