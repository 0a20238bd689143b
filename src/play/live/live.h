/* One side of a live match: the meeting with the other machine, and what the window says of it. */
#ifndef LIVE_H
#define LIVE_H

#include "change.h"
#include "environment.h"
#include "meeting.h"

typedef struct live_game {
    environment *env;
    meeting meeting;
    bool is_on_board;    /* false until a guest has got the game */
    int shown;           /* the peer's revision that the board has */
    int told;            /* how many entries of the log the player has had news of */
    bool must_introduce; /* the player's name is still to be sent */
    tri_style plain;     /* how this player draws the Hex style's links */
    tri_buffer pasted;   /* the last invitation that came unasked */
} live_game;

static inline bool is_live(const live_game *l)
{
    return l->meeting.peer != NULL;
}

/* NULL unless a live game is on the board. */
static inline const agreement *live_agreement(const live_game *l)
{
    return l->is_on_board ? peer_agreement(l->meeting.peer) : NULL;
}

/* What that party has offered. The game must be on the board. */
static inline const offer *offer_of_party(const live_game *l, party who)
{
    const agreement *t = live_agreement(l);
    return &t->match.offers[colour_of_party(t, who) == TRI_WHITE];
}

/* --- remote_player.c */

/* Why the player cannot add that entry to the match now, or NULL. */
const char *entry_refusal(const live_game *l, verb what, const char *text);

/* Stores the entry and sends it. False, with the cause in the change, if it is refused. */
bool send_entry(live_game *l, verb what, const char *typed, change *c);

/* Makes it the player's name in live games. NULL takes the last one. */
bool remember_name(live_game *l, const char *typed, tri_error *error);

/* How to end the meeting when the player quits or turns to another game, without leaving. */
meeting_end live_parting(const live_game *l);

/* --- live_start.c */

bool is_invitation_of(const live_game *l, const invitation *what);

/* Whether the game has a position that a guest could play on from. */
bool can_play_on(const tri_game *game);

/* --- relay_words.c */

/* Whether this is a host whose guest has given no sign yet. */
bool awaits_first_guest(const meeting *m);

/* Whether, besides, its relay fails, so that another would lose nothing. */
bool is_stranded(const meeting *m);

/* Says why the two are apart, if there is a relay and it makes a difference to that. The name
 * is NULL until there is a game. */
bool describe_relay(const meeting *m, const char *other_name, tri_buffer *text);

/* --- live_words.c */

/* The player's name, or else their colour. The game must be on the board. */
const char *name_of_party(const live_game *l, party who);

/* Adds a sentence or two on the connection, or on the offer that stands. Returns whether something
 * is wrong. */
bool describe_live(const live_game *l, tri_buffer *text);

/* Whether that is no more than the player's colour, and whose turn it is. */
bool tells_only_the_turn(const live_game *l);

/* Gives news of an entry by the other player, if the board alone does not. */
void say_entry(const live_game *l, const entry *e, change *c);

#endif
