/* What a live match's log adds up to. Both sides turn the same entries into the same events for a
 * referee of their own, so they have the same match, and neither has to believe the other. */
#ifndef AGREEMENT_H
#define AGREEMENT_H

#include "board_internal.h"
#include "entry.h"
#include "match.h"

/* All zero is an agreement with no entry. */
typedef struct agreement {
    match match; /* its game has one line, and stands at the end */
    tri_colour host_colour;
    int count; /* of entries */
    bool has_started;
    uint8_t stones[TRI_MAX_MOVES]; /* of a set-up that still lacks its turn */
    int chats[2];                  /* by party */
    int host_changed;              /* the count when the host last changed the position */
    int round_began;               /* the count when the last rematch did */
} agreement;

void agreement_clear(agreement *t);

/* False without memory. */
bool agreement_copy(agreement *to, const agreement *from);

/* Why the entry breaks the rules, or NULL. This leaves out whether a move is legal. */
const char *agreement_objection(const agreement *t, const entry *e);

/* False, with nothing changed, if the entry breaks the rules. */
bool agreement_apply(agreement *t, const entry *e, tri_error *error);

/* Whether the entry crossed a change by the host on its way. It is then logged, and does nothing.
 */
bool is_overtaken(const agreement *t, const entry *e);

tri_colour colour_of_party(const agreement *t, party who);
party party_to_move(const agreement *t);
tri_colour agreement_winner(const agreement *t);

/* The verb of a player's event, whose text is added. */
verb write_event(const agreement *t, const match_event *e, tri_buffer *text);

/* --- first_position.c */

/* Reads the two words of a clock, and moves past them. */
bool read_clock(const char **text, tri_time_control *clock);

/* Reads the text of VERB_GAME. */
bool read_terms(const char *text, terms *t, tri_colour *host_colour, tri_error *error);

/* Adds the lines "VERB TEXT" that lay out this game up to its current node. */
void describe_first_position(tri_game *game, tri_time_control clock, tri_colour host_colour,
                             tri_buffer *lines);

/* Applies one of them. */
bool lay_out(agreement *t, const entry *e, tri_error *error);

#endif
