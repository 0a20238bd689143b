/* From a record's bytes to the text that the scanner takes. A game is converted from the encoding
 * in its CA before it is parsed, because in Shift_JIS, Big5 and GBK a character's second byte can
 * look like a backslash or a bracket. Latin-1 is left for each value to convert as it is read, so
 * that a game may mix it with UTF-8. */
#include "encodings.h"
#include "sgf_internal.h"

#include <string.h>

/* FF, GM, SZ or CA, if the bracket opens the value of one; else SGF_OTHER. A record that is quoted
 * in a comment does not count, and shows by its escapes. */
static tri_sgf_key root_key_at(tri_span text, const char *bracket, tri_span *value)
{
    enum { REACH = 40 };
    const char *name = bracket;
    while (name != text.start && (tri_is_letter(name[-1]) || (uint8_t)name[-1] <= ' '))
        name--;
    if (name == text.start || (name[-1] != ';' && name[-1] != ']') || bracket - name < 2)
        return SGF_OTHER;
    tri_sgf_scanner scanner = tri_sgf_scanner_of(
        (tri_span){name, text.end - bracket > REACH ? bracket + REACH : text.end});
    if (tri_sgf_scan(&scanner) != SGF_VALUE ||
        memchr(scanner.value.start, '\\', tri_span_length(scanner.value)))
        return SGF_OTHER;
    *value = scanner.value;
    tri_sgf_key key = scanner.key;
    return key == SGF_FF || key == SGF_GM || key == SGF_SZ || key == SGF_CA ? key : SGF_OTHER;
}

/* An encoding that iconv lacks is left as it is, for the game to be refused by name. */
static void add_game(tri_buffer *text, tri_span game, tri_span declared)
{
    tri_sgf_word name = tri_sgf_word_of(declared);
    const char *encoding = declared.start ? tri_encoding_of(game, name.text) : TRI_LATIN_1;
    if (strcmp(encoding, TRI_LATIN_1) == 0 || strncmp(encoding, "UTF-", 4) == 0 ||
        tri_add_converted(text, game, encoding, TRI_UTF_8) == TRI_UNKNOWN_ENCODING)
        tri_buffer_add_bytes(text, game.start, tri_span_length(game));
}

/* A game begins at the last "(;" before a property that only a root has. */
static void add_games(tri_buffer *text, tri_span raw)
{
    const char *game = raw.start;
    const char *opening = NULL;
    tri_span declared = {0};
    for (const char *at = raw.start; at != raw.end; at++) {
        if (*at == '(' && *tri_skip_spaces(at + 1, raw.end) == ';')
            opening = at;
        tri_span value;
        tri_sgf_key key = *at == '[' ? root_key_at(raw, at, &value) : SGF_OTHER;
        if (key != SGF_OTHER && opening) {
            add_game(text, (tri_span){game, opening}, declared);
            game = opening;
            opening = NULL;
            declared = (tri_span){0};
        }
        if (key == SGF_CA && !declared.start)
            declared = value;
    }
    add_game(text, (tri_span){game, raw.end}, declared);
}

bool tri_sgf_decode(tri_buffer *text, const void *bytes, size_t size, tri_error *error)
{
    if (size > TRI_SGF_MAX_BYTES)
        return TRI_FAIL(error, "The record is too large: the limit is 32 MB");
    tri_add_file_text(text, bytes, size);
    tri_buffer raw = *text;
    tri_span all = tri_span_of_buffer(&raw);
    if (!raw.failed && !tri_is_utf8(all)) {
        *text = (tri_buffer){0};
        add_games(text, all);
        tri_buffer_free(&raw);
    }
    return !text->failed || TRI_FAIL(error, TRI_NO_MEMORY);
}
