#include "gate.h"

#include <stdbool.h>
#include <string.h>

/* A packet's first byte. With a quality of service above 0 the client would have to keep messages,
 * and it subscribes to none such. */
enum { CONNACK = 0x20, PUBLISH = 0x30, RETAINED_PUBLISH = 0x31, SUBACK = 0x90, PINGRESP = 0xD0 };

/* Then comes the length of the rest, in up to four bytes of seven bits, the lowest first. */
enum { LONGEST_HEADER = 5, MORE = 0x80 };

static gate_news take_header(gate *g, unsigned char byte)
{
    g->packet[g->length++] = byte;
    unsigned char kind = g->packet[0];
    bool is_message = kind == PUBLISH || kind == RETAINED_PUBLISH;
    if (!is_message && kind != CONNACK && kind != SUBACK && kind != PINGRESP)
        return GATE_NONSENSE;
    if (g->length == 1 || byte & MORE)
        return g->length < LONGEST_HEADER ? GATE_HUNGRY : GATE_NONSENSE;
    size_t rest = 0;
    for (size_t i = g->length - 1; i > 0; i--)
        rest = rest << 7 | (g->packet[i] & (MORE - 1));
    if (!is_message && rest != (kind == CONNACK ? 2U : kind == SUBACK ? 3U : 0U))
        return GATE_NONSENSE;
    if (g->length + rest > LARGEST_PACKET) {
        g->skipped = rest;
        g->length = 0;
        return GATE_HUNGRY;
    }
    g->whole = g->length + rest;
    return rest == 0 ? GATE_PACKET : GATE_HUNGRY;
}

gate_news gate_take(gate *g, const unsigned char **at, const unsigned char *end)
{
    if (g->length == g->whole)
        g->length = g->whole = 0;
    if (g->skipped == 0 && g->whole == 0)
        return take_header(g, *(*at)++);
    size_t wanted = g->skipped > 0 ? g->skipped : g->whole - g->length;
    size_t count = wanted < (size_t)(end - *at) ? wanted : (size_t)(end - *at);
    *at += count;
    if (g->skipped > 0) {
        g->skipped -= count;
        return GATE_SKIPPED;
    }
    memcpy(g->packet + g->length, *at - count, count);
    g->length += count;
    return g->length == g->whole ? GATE_PACKET : GATE_HUNGRY;
}
