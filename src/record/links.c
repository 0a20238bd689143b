/* Links to HexWorld and trmph, which hold a whole game after their "#": the size, letters for the
 * view, a comma, and the moves run together. Nothing is fetched. */
#include "c_string.h"
#include "count.h"
#include "move_text.h"

#include <stdio.h>
#include <string.h>

static const char *const addresses[] = {"hexworld.org/board/#", "hexworld.org/board#",
                                        "trmph.com/hex/board#", "trmph.com/hex/board/#"};

/* What follows the address that begins the text, or NULL. */
static const char *skip_address(tri_span text)
{
    char first = tri_lower(*text.start);
    for (int i = 0; i < TRI_COUNT(addresses); i++)
        if (first == *addresses[i] && tri_span_starts(text, addresses[i]))
            return text.start + strlen(addresses[i]);
    return NULL;
}

static const char *skip_link(const char *at, const char *end)
{
    while (at != end && (tri_is_letter(*at) || tri_is_digit(*at) || (*at && strchr(":,%-", *at))))
        at++;
    return at;
}

/* Mail breaks a long link. Its next piece is a line of one word that has a digit. */
static tri_span next_piece(const char *at, const char *end)
{
    if (at == end || *at != '\n')
        return (tri_span){0};
    tri_span piece = {at + 1, skip_link(at + 1, end)};
    bool has_digit = false;
    for (at = piece.start; at != piece.end; at++)
        has_digit |= tri_is_digit(*at);
    return has_digit && (at == end || *at == '\n' || *at == '>') ? piece : (tri_span){0};
}

/* HexWorld's :s, :S, :p, and :rb, :rw, :fb, :fw for the colour that resigns or forfeits. */
static const char *read_code(tri_moves *moves, const char *at)
{
    char code = tri_lower(*at);
    if (code == 's' || code == 'p') {
        tri_moves_add(moves, code == 'p' ? "pass" : *at == 's' ? "swap-pieces" : "swap-sides");
        return at + 1;
    }
    if ((code != 'r' && code != 'f') || (tri_lower(at[1]) != 'b' && tri_lower(at[1]) != 'w'))
        return NULL;
    moves->white = tri_lower(at[1]) == 'w';
    tri_moves_add(moves, code == 'r' ? "resign" : "forfeit");
    return at + 2;
}

/* A second comma marks the place that is shown. */
static bool read_moves(tri_span text, tri_moves *moves, tri_error *error)
{
    while (text.end != text.start && text.end[-1] == ',')
        text.end--;
    for (bool shown = false; text.start < text.end;) {
        const char *next;
        if (*text.start == ',' && !shown) {
            tri_buffer_add(&moves->sgf, "IP[]");
            shown = true;
            next = text.start + 1;
        } else {
            next =
                *text.start == ':' ? read_code(moves, text.start + 1) : tri_moves_read(moves, text);
        }
        if (!next)
            return TRI_FAIL(error, "The link has no move at \"%s\"", tri_quote_of(text).text);
        text.start = next;
    }
    return true;
}

static bool add_game(tri_span link, tri_buffer *sgf, tri_error *error)
{
    enum { DIGITS = 9 };
    char size[2 * DIGITS + 2];
    const char *text = link.start;
    int columns = (int)strspn(text, "0123456789");
    int rows = tri_lower(text[columns]) == 'x' ? (int)strspn(text + columns + 1, "0123456789") : 0;
    if (columns == 0 || columns > DIGITS || rows > DIGITS)
        return TRI_FAIL(error, "The link does not give the size of its board");
    snprintf(size, sizeof size, "%.*s%s%.*s", columns, text, rows ? ":" : "", rows,
             rows ? text + columns + 1 : "");
    const char *comma = strchr(text, ',');
    tri_moves moves = {0};
    bool added = (!comma || read_moves((tri_span){comma + 1, link.end}, &moves, error)) &&
                 tri_moves_write(&moves, TRI_KIND_HEX, size, TRI_STYLE_HEX, sgf, error);
    tri_buffer_free(&moves.sgf);
    return added;
}

tri_translation tri_translate_links(tri_span text, tri_buffer *sgf, tri_error *error)
{
    tri_translation found = TRI_OTHER_FORM;
    tri_buffer link = {0};
    const char *counted = text.start;
    for (int line = 1; text.start != text.end && found != TRI_MALFORMED;) {
        const char *start = skip_address(text);
        if (!start) {
            text.start++;
            continue;
        }
        for (; counted != start; counted++)
            if (*counted == '\n') {
                tri_buffer_add_char(sgf, '\n');
                line++;
            }
        tri_buffer_cut(&link, 0);
        for (tri_span piece = {start, skip_link(start, text.end)}; piece.start;
             piece = next_piece(piece.end, text.end)) {
            tri_add_decoded_path(&link, piece);
            text.start = piece.end;
        }
        bool added = link.failed ? TRI_FAIL(error, TRI_NO_MEMORY)
                                 : add_game(tri_span_of_buffer(&link), sgf, error);
        found = added ? TRI_TRANSLATED : TRI_MALFORMED;
        if (!added && error)
            tri_set_error(error, "Line %d: %s", line, error->message);
    }
    tri_buffer_free(&link);
    return found;
}
