#include "encodings.h"

#include "count.h"

#include <errno.h>
#include <iconv.h>
#include <string.h>

/* Programs declare the standard and write Windows' extension of it. iconv's own Shift_JIS would
 * also turn every backslash into a yen sign. A declared UTF that the bytes are not says nothing. */
static const char *const aliases[][2] = {
    {" shift_jis shift-jis sjis x-sjis ", "CP932"},
    {" gb2312 euc-cn ", "GBK"},
    {" euc-kr ks_c_5601-1987 ", "CP949"},
    {" iso-8859-1 iso8859-1 iso8859_1 latin-1 latin1 cp1252 windows-1252 ascii us-ascii "
     "utf-8 utf8 utf-16 utf-16le utf-16be ",
     TRI_LATIN_1}};

const char *tri_iconv_name(const char *declared)
{
    for (int i = 0; i < TRI_COUNT(aliases); i++)
        for (const char *at = aliases[i][0]; (at = strstr(at + 1, declared));)
            if (at[-1] == ' ' && at[strlen(declared)] == ' ')
                return aliases[i][1];
    return declared;
}

/* Without a byte-order mark UTF-16 shows by its ASCII, which has a zero in every other byte. */
static bool is_utf16(tri_span bytes, bool big_endian)
{
    size_t units = (tri_span_length(bytes) < 512 ? tri_span_length(bytes) : 512) / 2;
    size_t ascii = 0;
    for (size_t i = 0; i < 2 * units; i += 2)
        ascii += bytes.start[i + !big_endian] == 0 && (int8_t)bytes.start[i + big_endian] > 0;
    return ascii > units / 4 || tri_span_starts(bytes, big_endian ? "\xFE\xFF" : "\xFF\xFE");
}

const char *tri_encoding_of(tri_span bytes, const char *declared)
{
    if (is_utf16(bytes, false))
        return "UTF-16LE";
    if (is_utf16(bytes, true))
        return "UTF-16BE";
    if (tri_span_starts(bytes, TRI_BYTE_ORDER_MARK) || tri_is_utf8(bytes))
        return TRI_UTF_8;
    return *declared ? tri_iconv_name(declared) : TRI_LATIN_1;
}

tri_conversion tri_add_converted(tri_buffer *buffer, tri_span text, const char *from,
                                 const char *to)
{
    iconv_t converter = iconv_open(to, from);
    if ((intptr_t)converter == -1)
        return TRI_UNKNOWN_ENCODING;
    tri_conversion result = TRI_CONVERTED;
    char *in = (char *)text.start;
    size_t left = tri_span_length(text);
    for (bool done = false; !done;) {
        char piece[4096];
        char *out = piece;
        size_t room = sizeof piece;
        /* A converter looks far ahead of the room it has, so it gets a little at a time. A last
         * call without input gives what it has held back. */
        size_t later = left > sizeof piece / 4 ? left - sizeof piece / 4 : 0;
        done = left == 0;
        left -= later;
        bool stopped = iconv(converter, done ? NULL : &in, &left, &out, &room) == (size_t)-1;
        stopped = stopped && !done && (errno == EILSEQ || (errno == EINVAL && later == 0));
        left += later;
        tri_buffer_add_bytes(buffer, piece, sizeof piece - room);
        if (!stopped)
            continue;
        if (strcmp(from, TRI_LATIN_1) == 0) { /* five codes that Windows leaves as in Latin-1 */
            tri_buffer_add_bytes(buffer, (char[]){'\xC2', *in}, 2);
        } else {
            tri_buffer_add(buffer, "\xEF\xBF\xBD");
            result = TRI_CONVERTED_WITH_LOSS;
        }
        size_t unit = left > 1 && tri_is_utf16(from) ? 2 : 1;
        in += unit;
        left -= unit;
    }
    iconv_close(converter);
    return result;
}

static void unify_line_ends(tri_buffer *buffer, size_t start)
{
    char *text = buffer->bytes;
    if (buffer->length == start || !memchr(text + start, '\r', buffer->length - start))
        return;
    size_t kept = start;
    for (const char *at = text + start; at != text + buffer->length;) {
        int length = tri_line_break_length(at);
        text[kept++] = length > 0 ? '\n' : *at;
        at += length > 0 ? length : 1;
    }
    tri_buffer_cut(buffer, kept);
}

const char *tri_add_file_text(tri_buffer *buffer, const void *bytes, size_t size)
{
    tri_span text = size ? (tri_span){bytes, (const char *)bytes + size} : tri_span_of("");
    const char *encoding = tri_encoding_of(text, "");
    size_t start = buffer->length;
    if (tri_is_utf16(encoding)) {
        text.start +=
            tri_span_starts(text, "\xFE\xFF") || tri_span_starts(text, "\xFF\xFE") ? 2 : 0;
        tri_add_converted(buffer, text, encoding, TRI_UTF_8);
    } else {
        text.start += tri_span_starts(text, TRI_BYTE_ORDER_MARK) ? 3 : 0;
        tri_buffer_add_bytes(buffer, text.start, tri_span_length(text));
    }
    tri_buffer_add(buffer, "");
    unify_line_ends(buffer, start);
    return encoding;
}

void tri_add_utf8(tri_buffer *buffer, tri_span text)
{
    size_t kept = buffer->length;
    if (tri_is_utf8(text))
        tri_buffer_add_bytes(buffer, text.start, tri_span_length(text));
    else if (tri_add_converted(buffer, text, TRI_LATIN_1, TRI_UTF_8) == TRI_UNKNOWN_ENCODING)
        buffer->failed = true;
    if (buffer->length == kept || !memchr(buffer->bytes + kept, 0, buffer->length - kept))
        return;
    for (size_t i = kept; i < buffer->length; i++)
        if (buffer->bytes[i] != '\0')
            buffer->bytes[kept++] = buffer->bytes[i];
    tri_buffer_cut(buffer, kept);
}
