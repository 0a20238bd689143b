/* One line of a live game's log: "WHO SEEN USED VERB TEXT". */
#ifndef ENTRY_H
#define ENTRY_H

#include "limits_of_protocol.h"
#include "plain_text.h"

typedef enum party { HOST, GUEST } party;

static inline party other_party(party who)
{
    return who == HOST ? GUEST : HOST;
}

typedef enum verb {
    VERB_GAME,
    VERB_STONE,
    VERB_TURN,
    VERB_EARLIER,
    VERB_START,
    VERB_TICK,
    VERB_MOVE,
    VERB_RESIGN,
    VERB_OFFER,
    VERB_ACCEPT,
    VERB_DECLINE,
    VERB_CLAIM,
    VERB_NAME,
    VERB_CHAT,
    VERB_COUNT
} verb;

/* Only the host lays out the first game and keeps the time. */
typedef enum verb_role { LAYS_OUT, KEEPS_TIME, PLAYS, TALKS } verb_role;
verb_role role_of(verb what);

typedef struct entry {
    party who;
    int seen; /* how many entries the log had, as far as its author knew */
    int used; /* milliseconds off the running clock, since the entry before */
    verb verb;
    const char *text; /* never NULL */
} entry;

/* The entry's text points into the line. */
bool read_entry(const char *line, entry *e, tri_error *error);

/* With its line break. */
void write_entry(const entry *e, tri_buffer *text);

/* Whether two are the same but for `used`, which the host fills in. */
bool same_request(const entry *a, const entry *b);

/* Adds what a player typed as an entry can hold it: with spaces for whatever would break the line
 * or turn the direction of writing, and none at the ends. */
void add_plain_line(tri_buffer *line, const char *typed);

#endif
