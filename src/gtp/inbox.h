/* Input that a thread of its own reads ahead, so that "# interrupt" is seen during a command. */
#ifndef TRI_INBOX_H
#define TRI_INBOX_H

#include "gtp.h"

typedef struct tri_inbox tri_inbox;

/* NULL without memory or a thread. */
tri_inbox *tri_inbox_open(FILE *in);

/* Call it only after the end of the input or a line that says "quit": at any other time it would
 * wait for more input. */
void tri_inbox_close(tri_inbox *inbox);

/* Waits at most that long for a line or the end of the input. False if neither has come. */
bool tri_inbox_wait(tri_inbox *inbox, double seconds);

/* After a wait that was true: the next line, or false at the end of the input. */
bool tri_inbox_take(tri_inbox *inbox, tri_gtp_line *line);

/* Whether "# interrupt" has come in since the line that was taken last. */
bool tri_inbox_is_interrupted(tri_inbox *inbox);

#endif
