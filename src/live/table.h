/* What a live game's log adds up to. Both sides apply the same entries by the same rules, so they
 * have the same table, and neither has to believe the other. */
#ifndef TABLE_H
#define TABLE_H

#include "handicap.h"
#include "opening.h"

typedef enum offer_kind {
    OFFER_NONE,
    OFFER_UNDO,
    OFFER_DIAMOND,
    OFFER_MESH,
    OFFER_REMATCH
} offer_kind;

typedef struct offer {
    offer_kind kind;
    /* For a rematch. */
    bool keeps_colours;
    tri_time_control clock;
    int handicap;
    int stones[TRI_MAX_HANDICAP];
} offer;

/* All zero is a table with no entry. */
typedef struct table {
    int count; /* of entries */
    bool has_started;
    int round;       /* from 0: each rematch is the next */
    opening opening; /* of this round */
    tri_game *game;  /* it has one line, and stands at the end */
    bool swap_rule;  /* in a round without a handicap */
    /* By party. An offer stands until it is answered or the position changes. */
    char names[2][LONGEST_NAME + 1];
    offer offers[2];
    int left[2]; /* milliseconds */
    int wins[2]; /* in earlier rounds */
    int chats[2];
    int host_changed; /* the count when the host last changed the position */
} table;

void table_clear(table *t);

/* False without memory. */
bool table_copy(table *to, const table *from);

/* Why the entry breaks the rules, or NULL. This leaves out whether a move is legal. */
const char *table_objection(const table *t, const entry *e);

/* False, with nothing changed, if the entry breaks the rules. */
bool table_apply(table *t, const entry *e, tri_error *error);

/* Whether the entry crossed a change by the host on its way. It is then logged, and does nothing.
 */
bool is_overtaken(const table *t, const entry *e);

tri_colour colour_of_party(const table *t, party who);
party party_to_move(const table *t);
tri_colour table_winner(const table *t);

/* Whether the mover's time runs while the two are connected. */
bool table_is_timing(const table *t);

/* The text of VERB_OFFER. */
void write_offer(const offer *o, const tri_game *game, tri_buffer *text);

#endif
