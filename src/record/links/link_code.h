/* The envelope of a tri: link: some bits as letters and digits, with a version, their length and a
 * check. The length is what lets a link be put together again after mail has broken it. */
#ifndef TRI_LINK_CODE_H
#define TRI_LINK_CODE_H

#include "move_text.h"

enum { TRI_LINK_DIGIT_BITS = 5, TRI_LINK_MAX_DIGITS = 2047 };

/* Begins as {0}. */
typedef struct tri_link_bits {
    uint8_t digits[TRI_LINK_MAX_DIGITS];
    int length, taken; /* in bits */
    bool overflowed;
    bool has_identity; /* versions 2 and 3, whose content begins with that */
} tri_link_bits;

/* Numbers of `width` bits, the highest first. Taking gives -1 when too few are left. */
void tri_link_put(tri_link_bits *bits, int value, int width);
int tri_link_take(tri_link_bits *bits, int width);

/* Adds the whole link. False if the bits have overflowed. Without an identity, half as many fit. */
bool tri_link_wrap(const tri_link_bits *bits, tri_buffer *link, tri_error *error);

/* Reads a link that begins the text, and on success moves the text's start past it. */
tri_translation tri_link_unwrap(tri_span *text, tri_link_bits *bits, tri_error *error);

#endif
