/* What the two sides publish at a relay. TLS keeps the game secret and whole. A letter's signature
 * is there so that what strangers write is dropped before it can break a connection. */
#ifndef LETTER_H
#define LETTER_H

#include "entry.h"
#include "invitation.h"

#include <stdint.h>

typedef enum letter_kind {
    LETTER_ECHO,   /* to oneself, to see that the relay carries letters */
    LETTER_HERE,   /* a host has arrived, so a guest that is waiting may knock */
    LETTER_KNOCK,  /* a guest asks for a call */
    LETTER_ANSWER, /* and may begin it */
    LETTER_DATA,
    LETTER_END, /* of a call */
    LETTER_GONE /* the will: all of the sender's calls have ended */
} letter_kind;

enum {
    LETTER_HEAD = 25,
    MOST_DATA =
        3900, /* of a packet above 4096 bytes, mosquitto's WebSockets pass one part a tick */
    LETTER_TAIL = 16,
    LONGEST_LETTER = LETTER_HEAD + MOST_DATA + LETTER_TAIL
};

typedef struct letter {
    letter_kind kind;
    /* A side takes a new random name each time that it connects to the relay, so that no letter
     * from before is meant for it. `to` is 0 if it is not known. */
    uint64_t from, to;
    uint32_t call;   /* the guest counts them, from 1 */
    uint32_t number; /* each side counts a call's letters, from 0 */
    const unsigned char *data;
    size_t size;
} letter;

typedef struct sealed_letter {
    unsigned char bytes[LONGEST_LETTER];
    size_t count; /* 0 if it could not be signed */
} sealed_letter;

void seal_letter(const letter *l, party reader, const unsigned char secret[SECRET_BYTES],
                 sealed_letter *sealed);

/* False unless it was sealed for this reader with this secret. `data` points into the bytes. */
bool open_letter(const void *bytes, size_t count, party reader,
                 const unsigned char secret[SECRET_BYTES], letter *l);

typedef struct topic {
    char text[48];
} topic;

/* Where that side reads. It does not give the secret away. "" on failure. */
topic topic_of(party reader, const unsigned char secret[SECRET_BYTES]);

#endif
