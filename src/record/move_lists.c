/* Lists of moves: "a4 swap f6", "c2g7j4", "1. b3 f6 2. h5". */
#include "c_string.h"
#include "move_text.h"

#include <string.h>

static bool is_separator(char c)
{
    return c != '\0' && strchr(",;.:|\"`()-\x1A", c);
}

static bool is_at_break(const char *at, const char *end)
{
    return at == end || is_separator(*at) || tri_skip_spaces(at, end) != at;
}

/* One or two letters that stand alone name a point of the equator. */
static const char *read_label(tri_moves *moves, tri_span text)
{
    char name[3] = "";
    const char *at = text.start;
    for (; at != text.end && tri_is_letter(*at) && at - text.start < 2; at++)
        name[at - text.start] = tri_lower(*at);
    if (!*name || (name[1] && *name != 'a') || !is_at_break(at, text.end))
        return NULL;
    moves->has_labels = true;
    tri_moves_add(moves, name);
    return at;
}

/* Reads a move's number, or moves that are run together. NULL if the word is something else. */
static const char *read_word(tri_moves *moves, tri_span text)
{
    const char *at = text.start;
    while (at != text.end && tri_is_digit(*at))
        at++;
    if (at != text.start)
        return is_at_break(at, text.end) ? at : NULL;
    at = read_label(moves, text);
    if (at)
        return at;
    do
        text.start = tri_moves_read(moves, text);
    while (text.start && !is_at_break(text.start, text.end));
    return text.start;
}

tri_translation tri_read_move_list(tri_span text, tri_moves *moves, tri_error *error)
{
    tri_span stray = {0}; /* the first word that is no move */
    int strays = 0;
    for (const char *at = text.start; at != text.end;) {
        const char *next = is_separator(*at) ? at + 1 : tri_skip_spaces(at, text.end);
        for (int count = tri_count_lines((tri_span){at, next}); count > 0; count--)
            tri_buffer_add_char(&moves->sgf, '\n');
        if (next == at && !(next = read_word(moves, (tri_span){at, text.end}))) {
            for (next = at + 1; next != text.end && !is_separator(*next) && (uint8_t)*next > ' ';)
                next++;
            stray = strays++ == 0 ? (tri_span){at, next} : stray;
        }
        at = next;
    }
    /* Prose may mention a point or two, but a list is mostly moves. */
    if (strays == 0)
        return moves->points > 0 || moves->has_labels ? TRI_TRANSLATED : TRI_OTHER_FORM;
    if (moves->points < strays)
        return TRI_OTHER_FORM;
    tri_set_error(
        error, _("Line %d: \"%s\" is not a move: a list holds only moves and their numbers"),
        1 + tri_count_lines((tri_span){text.start, stray.start}), tri_quote_of(stray).text);
    return TRI_MALFORMED;
}
