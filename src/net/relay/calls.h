/* A side's calls through a relay. Each is a stream, whose bytes travel in numbered letters. A
 * letter that comes again is dropped, and one that is missing ends its call. */
#ifndef CALLS_H
#define CALLS_H

#include "letter.h"
#include "stream.h"

typedef struct call call;

typedef struct calls {
    /* Sends a letter to the other side, and fills in who it is from. */
    void (*post)(void *context, letter l);
    void *context;
    call *first;
    bool has_given_up; /* this side has closed a call that the other had not ended */
} calls;

/* With the side of that name. NULL without memory. Closing the stream takes it off the list. */
stream *calls_add(calls *all, uint64_t other, uint32_t number);

/* Takes a letter of data, or one that ends calls. */
void calls_hear(calls *all, const letter *l);

/* Posts what the streams have been given. They cannot themselves, as they are written to under the
 * lock that signing needs. */
void calls_flush(calls *all);
void calls_end(calls *all);

#endif
