/* The encodings that files come in. iconv does every conversion. */
#ifndef TRI_ENCODINGS_H
#define TRI_ENCODINGS_H

#include "plain_text.h"

#define TRI_BYTE_ORDER_MARK "\xEF\xBB\xBF"
#define TRI_UTF_8 "UTF-8"
#define TRI_LATIN_1 "CP1252" /* real files have Windows' quotes and dashes in its unused codes */

/* iconv's name for the encoding of some bytes. `declared` is what they say of themselves, or "". */
const char *tri_encoding_of(tri_span bytes, const char *declared);

typedef enum tri_conversion {
    TRI_CONVERTED,
    TRI_CONVERTED_WITH_LOSS, /* U+FFFD stands for what could not be converted */
    TRI_UNKNOWN_ENCODING     /* nothing was added */
} tri_conversion;

tri_conversion tri_add_converted(tri_buffer *buffer, tri_span text, const char *from,
                                 const char *to);

#endif
