/* The protocol's version and limits, as docs/live-protocol.md states them. */
#ifndef LIMITS_OF_PROTOCOL_H
#define LIMITS_OF_PROTOCOL_H

#define PROTOCOL_NAME "tri-live"
#define PROTOCOL_VERSION "1"

enum {
    LONGEST_LINE = 1000, /* bytes, without the line break */
    LONGEST_NAME = 100,
    LONGEST_CHAT = 600,
    MOST_CHAT = 1000, /* lines and changes of name, by each player */
    MOST_ENTRIES = 30000,
    MOST_WAITING = 32, /* entries that the guest has asked for and not yet got back */
    /* Of all that the other side sends, but for moves and the log at a connection's start. */
    LINES_A_SECOND = 10,
    LINES_AT_ONCE = 100,
    CLAIM_SECONDS = 60, /* for which the other player must have been gone */
    BEAT_SECONDS = 2    /* after which a side that has sent nothing sends an empty line */
};

#endif
