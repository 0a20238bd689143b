/* The encodings that files come in. iconv does every conversion. */
#ifndef TRI_ENCODINGS_H
#define TRI_ENCODINGS_H

#include "plain_text.h"

#define TRI_BYTE_ORDER_MARK "\xEF\xBB\xBF"
#define TRI_UTF_8 "UTF-8"
#define TRI_LATIN_1 "CP1252" /* real files have Windows' quotes and dashes in its unused codes */

/* iconv's name for an encoding that a file declares, in lower case. */
const char *tri_iconv_name(const char *declared);

/* The same for some bytes. `declared` is what they say of themselves, or "". */
const char *tri_encoding_of(tri_span bytes, const char *declared);

static inline bool tri_is_utf16(const char *encoding)
{
    return tri_span_starts(tri_span_of(encoding), "UTF-16");
}

typedef enum tri_conversion {
    TRI_CONVERTED,
    TRI_CONVERTED_WITH_LOSS, /* U+FFFD stands for what could not be converted */
    TRI_UNKNOWN_ENCODING     /* nothing was added */
} tri_conversion;

tri_conversion tri_add_converted(tri_buffer *buffer, tri_span text, const char *from,
                                 const char *to);

#endif
