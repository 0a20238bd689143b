/* Cuts what a broker sends into MQTT packets, and lets through only those that are small and that
 * were asked for. It keeps at most one. */
#ifndef GATE_H
#define GATE_H

#include <stddef.h>

enum { LARGEST_PACKET = 4096 };

/* All zero is the start. */
typedef struct gate {
    unsigned char packet[LARGEST_PACKET];
    size_t length;
    size_t whole;   /* the length that the packet's header gives, or 0 until that has come */
    size_t skipped; /* the bytes of a message that is too large, and are still to come */
} gate;

typedef enum gate_news {
    GATE_HUNGRY,
    GATE_PACKET,  /* `packet` has one of `length` bytes, until the next call */
    GATE_SKIPPED, /* it has thrown bytes away */
    GATE_NONSENSE /* this is no broker, and nothing that follows can be read */
} gate_news;

/* Takes one byte or more off the front of those that end at `end`. */
gate_news gate_take(gate *g, const unsigned char **at, const unsigned char *end);

#endif
