/* Links to HexWorld and trmph hold a whole game after their "#": the size, letters for the view, a
 * comma, and the moves run together. They have no length and no check, so where mail has broken
 * one, only the look of what follows tells whether it goes on. */
#include "c_string.h"
#include "count.h"
#include "links.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_HEAD = 40 }; /* before the comma */

/* What parts two pieces of a link. */
typedef enum gap {
    GAP_UNSEEN, /* nothing that a writer would put between words */
    GAP_LINE,
    GAP_SPACE /* or an empty line */
} gap;

static bool is_one_of(char c, const char *set)
{
    return c != '\0' && strchr(set, tri_lower(c));
}

/* The marks are those of a line that was broken by a program, then a zero-width space, a word
 * joiner and a soft hyphen. The text ends in a zero, as everywhere in this file. */
static gap skip_gap(tri_span *text)
{
    static const char *const marks[] = {"=\n", "-\n", "\\\n", "\u200B", "\u2060", "\u00AD"};
    const char *start = text->start;
    bool spaced = false;
    for (const char *before = NULL; text->start != before;) {
        before = text->start;
        if (before != start && is_one_of(*before, ">|"))
            text->start++;
        text->start = tri_skip_spaces(text->start, text->end);
        spaced |= text->start != before;
        for (int i = 0; i < TRI_COUNT(marks); i++)
            if (tri_span_starts(*text, marks[i]))
                text->start += strlen(marks[i]);
    }
    if (!spaced)
        return GAP_UNSEEN;
    return tri_count_lines((tri_span){start, text->start}) == 1 ? GAP_LINE : GAP_SPACE;
}

static bool skip_address(tri_span *text, const char *address)
{
    tri_span rest = *text;
    for (const char *at = address; *at; at++, rest.start++) {
        if (at != address && tri_lower(*rest.start) != *at)
            skip_gap(&rest);
        if (tri_lower(*rest.start) != *at)
            return false;
    }
    *text = rest;
    return true;
}

/* Past a cell or one of HexWorld's codes, or NULL. */
static const char *skip_move(const char *at)
{
    if (tri_is_letter(*at) && tri_is_digit(at[1]))
        return at + 2 + tri_is_digit(at[2]);
    if (*at == ':' && is_one_of(at[1], "sp"))
        return at + 2;
    return *at == ':' && is_one_of(at[1], "rf") && is_one_of(at[2], "bw") ? at + 3 : NULL;
}

static const char *skip_moves(const char *at)
{
    for (const char *next; (next = is_one_of(*at, ",()") ? at + 1 : skip_move(at));)
        at = next;
    return at;
}

static bool starts_with_two_moves(const char *at)
{
    at = skip_move(at + (*at == ','));
    return at && skip_move(at + (*at == '('));
}

static bool is_half_a_move(const char *at)
{
    at += *at == ':' && is_one_of(at[1], "rf");
    return tri_is_letter(*at) && at[1] == '\0';
}

/* The most columns or rows that the link's board has. */
static long longer_side(const char *link)
{
    char *end;
    long columns = strtol(link, &end, 10);
    long rows = tri_lower(*end) == 'x' ? strtol(end + 1, NULL, 10) : 0;
    return rows > columns ? rows : columns;
}

static bool has_view(const char *link)
{
    return link[strspn(link, "0123456789")] != ',';
}

/* A number and a single move may as well be a line of a numbered list. */
static bool is_bare_link(const char *at)
{
    if (!tri_is_digit(*at) || longer_side(at) < 2)
        return false;
    const char *comma = at + strspn(at, "0123456789xrcnfXRCNF");
    if (*comma != ',')
        return false;
    const char *first = skip_move(comma + 1 + (comma[1] == ','));
    return first && (has_view(at) || starts_with_two_moves(comma + 1) ||
                     (*first == ',' && starts_with_two_moves(first)));
}

/* Whether a colon has a word of prose after it, and not a code. A code and one more letter is a
 * link that breaks within a cell, unless the sentence goes on, as in ":so good". */
static bool starts_prose(const char *colon)
{
    const char *end = colon + 1;
    while (tri_is_letter(*end))
        end++;
    const char *code_end = skip_move(colon);
    if (end == colon + 1 || tri_is_digit(*end) || end == code_end)
        return false;
    if (code_end && end == code_end + 1)
        return is_one_of(*end, ",!?") || (*end == ' ' && tri_is_letter(end[1]));
    return end != colon + 2 || !is_one_of(colon[1], "rf");
}

/* Past the characters of a link. Brackets are the prose's, unless they hold a side line. */
static const char *skip_piece(const char *at, int *depth)
{
    for (;; at++) {
        if (*at == ':' && starts_prose(at))
            return at;
        if (*at == '(' && !tri_is_digit(at[1]) && !(tri_is_letter(at[1]) && tri_is_letter(at[2])))
            ++*depth;
        else if (*at == ')' && *depth > 0)
            --*depth;
        else if (!tri_is_letter(*at) && !tri_is_digit(*at) && !is_one_of(*at, ":,%") &&
                 !(*at == '-' && tri_is_letter(at[1])))
            return at;
    }
}

/* Where the move begins that ends at `end`, whole or not. */
static const char *last_move(const char *moves, const char *end)
{
    const char *at = end;
    while (at != moves && tri_is_digit(at[-1]))
        at--;
    for (int back = 1; at == end && back <= 3 && back <= end - moves; back++)
        if (end[-back] == ':')
            return end - back;
    return at - (at != moves && tri_is_letter(at[-1]));
}

static int count_cells(const char *at)
{
    int count = 0;
    for (; *at; at++)
        count += tri_is_letter(*at) && tri_is_digit(at[1]);
    return count;
}

/* A word that follows a link, and may be its next piece. */
typedef struct sequel {
    const char *link; /* with the word added */
    const char *word; /* in `link` */
    gap before;
    bool ends_line;
    bool in_side_line;
} sequel;

typedef struct verdict {
    bool joins, doubtful;
} verdict;

static verdict judge(sequel s)
{
    const char *comma = s.link + strcspn(s.link, ",");
    if (comma - s.link > LONGEST_HEAD)
        return (verdict){0};
    bool has_digit = strpbrk(s.word, "0123456789");
    if (comma >= s.word) /* the break is before the moves */
        return (verdict){.joins =
                             (has_digit || *s.word == ',') &&
                             (*comma ? strlen(skip_moves(comma)) <= 2
                                     : s.word == s.link || (s.ends_line && s.before != GAP_SPACE))};
    const char *last = last_move(comma + 1, s.word);
    const char *rest = skip_moves(last);
    bool splits_number = tri_is_digit(s.word[-1]) && tri_is_digit(*s.word);
    bool fits = (!*rest || strcmp(rest, ":") == 0 || (s.ends_line && is_half_a_move(rest))) &&
                !(splits_number && strtol(last + 1, NULL, 10) > longer_side(s.link));
    if (!fits)
        return (verdict){.doubtful = !is_bare_link(s.word) &&
                                     starts_with_two_moves(s.word + strspn(s.word, "0123456789"))};
    int cells = count_cells(s.word);
    bool splits_move =
        tri_is_letter(s.word[-1]) && !skip_move(s.word) && !is_one_of(*s.word, ",()");
    if (s.before == GAP_UNSEEN || s.in_side_line || (splits_move && (has_digit || *last == ':')) ||
        (splits_number && cells > 0))
        return (verdict){.joins = true};
    bool has_moves = has_digit || (!*rest && skip_move(s.word - (s.word[-1] == ':')));
    bool starts_clause = s.before == GAP_SPACE && s.word[-1] == ',' && s.word - 1 != comma;
    if (!has_moves || (starts_clause && cells == 1))
        return (verdict){0};
    int signs = s.before == GAP_LINE ? s.ends_line + (cells > 1) : 0;
    return (verdict){.joins = signs > 0, .doubtful = signs < 2};
}

static bool ends_line(tri_span rest)
{
    rest.start += *rest.start == '>';
    const char *start = rest.start;
    skip_gap(&rest);
    return rest.start == rest.end || tri_count_lines((tri_span){start, rest.start}) > 0;
}

static bool is_in_word(char c)
{
    return tri_is_letter(c) || tri_is_digit(c);
}

/* Chats show only the beginning of a long link, and then dots, perhaps in brackets. */
static tri_span find_dots(tri_span rest)
{
    const char *start = rest.start = tri_skip_spaces(rest.start, rest.end);
    rest.start += is_one_of(*start, "[(<");
    size_t length = tri_span_starts(rest, "\u2026") ? strlen("\u2026") : strspn(rest.start, ".");
    const char *end = rest.start + length;
    return length < 2 ? (tri_span){0} : (tri_span){start, end + is_one_of(*end, "])>")};
}

/* What was taken for prose after a colon may be a move after all. */
static tri_span find_lost_code(tri_span rest, long size)
{
    const char *end = *rest.start == ':' ? skip_move(rest.start) : NULL;
    bool is_cut =
        end && tri_is_letter(*end) && !tri_is_letter(end[1]) && tri_lower(*end) - 'a' < size;
    if (!is_cut && !tri_span_starts(rest, ":swap") && !tri_span_starts(rest, ":pass") &&
        !tri_span_starts(rest, ":resign"))
        return (tri_span){0};
    for (end = rest.start + 1; tri_is_letter(*end);)
        end++;
    return (tri_span){rest.start, end};
}

/* Whether a word looks like the rest of the link. A lone cell or digit does so only where it is a
 * whole message. */
static bool is_like_rest(tri_span word, bool stands_alone, tri_span link)
{
    long size = longer_side(link.start);
    const char *first = word.start + strspn(word.start, "0123456789");
    if (first == word.end)
        return stands_alone && tri_span_length(word) == 1 && tri_is_digit(link.end[-1]) &&
               10 * strtol(last_move(link.start, link.end) + 1, NULL, 10) + *word.start - '0' <=
                   size;
    return starts_with_two_moves(first) || (skip_move(first) && tri_lower(*first) - 'a' < size &&
                                            (first != word.start || stands_alone));
}

/* Markup, or a chat's time and name, may stand between a link and its rest. */
static tri_span find_stray_rest(tri_span text, tri_span link)
{
    enum { FARTHEST = 100 };
    bool after_mark = false;
    for (const char *at = text.start; at < text.end && at - text.start < FARTHEST;) {
        tri_span rest = {at, text.end};
        if (*at == '#' || tri_starts_with_address(rest) || tri_span_starts(rest, "tri:") ||
            is_bare_link(at))
            break;
        if (!is_in_word(*at)) {
            bool is_escape = *at == '\\' && is_one_of(at[1], "nr");
            after_mark = is_escape || is_one_of(*at, ">]:") || (after_mark && (uint8_t)*at <= ' ');
            at += 1 + is_escape;
            continue;
        }
        tri_span word = {at, skip_moves(at + strspn(at, "0123456789"))};
        bool stands_alone = (after_mark && ends_line((tri_span){word.end, text.end})) ||
                            (at == text.start + 1 && is_one_of(*text.start, ";./|_"));
        if (word.end != at && !is_in_word(word.end[tri_is_letter(*word.end)]) &&
            is_like_rest(word, stands_alone, link))
            return word;
        while (is_in_word(*at))
            at++;
        after_mark = false;
    }
    return (tri_span){0};
}

/* Adds the pieces of the link that begins the text. */
static void gather(tri_span *text, tri_buffer *link, tri_span *doubt)
{
    int depth = 0;
    tri_span piece = {text->start, skip_piece(text->start, &depth)};
    tri_add_decoded_path(link, piece);
    for (verdict v = {.joins = true}; v.joins;) {
        text->start = piece.end;
        tri_span rest = *text;
        sequel s = {.before = skip_gap(&rest), .in_side_line = depth > 0};
        piece = (tri_span){rest.start, skip_piece(rest.start, &depth)};
        size_t length = link->length;
        tri_add_decoded_path(link, piece);
        if (link->failed || link->length == length)
            break;
        s.link = link->bytes;
        s.word = link->bytes + length;
        s.ends_line = ends_line((tri_span){piece.end, text->end});
        v = judge(s);
        if (v.doubtful)
            *doubt = piece;
        if (!v.joins)
            tri_buffer_cut(link, length);
    }
    if (!doubt->start)
        *doubt = find_dots(*text);
    if (doubt->start || link->failed || link->length == 0)
        return;
    *doubt = find_lost_code(*text, longer_side(link->bytes));
    if (!doubt->start)
        *doubt = find_stray_rest(*text, tri_span_of_buffer(link));
}

/* HexWorld's :s, :S, :p, and :rb, :rw, :fb, :fw for the colour that resigns or forfeits. */
static const char *read_code(tri_moves *moves, const char *at)
{
    const char *end = skip_move(at);
    char code = tri_lower(at[1]);
    if (end && (code == 's' || code == 'p')) {
        tri_moves_add(moves, code == 'p' ? "pass" : at[1] == 's' ? "swap-pieces" : "swap-sides");
    } else if (end) {
        moves->white = tri_lower(at[2]) == 'w';
        tri_moves_add(moves, code == 'r' ? "resign" : "forfeit");
    }
    return end;
}

/* trmph writes a swap as the first cell twice, and means the cell of the white stone. Black's stone
 * was therefore on its mirror image. */
static const char *read_doubled_cell(tri_moves *moves, const char *at)
{
    const char *second = *at == ':' ? NULL : skip_move(at);
    const char *end = second ? skip_move(second) : NULL;
    long row = end ? strtol(at + 1, NULL, 10) : 0;
    if (row < 1 || row > 'z' - 'a' + 1 || tri_lower(*second) != tri_lower(*at) ||
        strtol(second + 1, NULL, 10) != row)
        return at;
    char mirrored[16];
    snprintf(mirrored, sizeof mirrored, "%c%d", (char)('a' + row - 1), tri_lower(*at) - 'a' + 1);
    tri_moves_add(moves, mirrored);
    tri_moves_add(moves, "swap-pieces");
    return end;
}

/* A second comma marks the place that is shown. */
static bool read_moves(tri_span text, tri_moves *moves, tri_error *error)
{
    while (text.end > text.start && is_one_of(text.end[-1], ",:"))
        text.end--;
    for (bool shown = false; text.start < text.end;) {
        const char *next = text.start + 1;
        if (*text.start == ',' && !shown && !is_one_of(text.start[-1], "()")) {
            tri_buffer_add(&moves->sgf, "IP[]");
            shown = true;
        } else if (*text.start == '(') {
            next = tri_moves_open_side_line(moves, 1) ? next : NULL;
        } else if (*text.start == ')') {
            next = tri_moves_close_side_line(moves) ? next : NULL;
        } else {
            next = *text.start == ':' ? read_code(moves, text.start) : tri_moves_read(moves, text);
        }
        if (!next && is_half_a_move(text.start))
            return TRI_FAIL(error, _("The link is cut short: only its beginning is here"));
        if (!next)
            return TRI_FAIL(error, _("The link has no move at \"%s\""), tri_quote_of(text).text);
        text.start = next;
    }
    return moves->open_side_lines == 0 ||
           TRI_FAIL(error, _("The link is cut short: only its beginning is here"));
}

/* Of the letters for HexWorld's view, r and c have a number. trmph has no view. */
static bool view_has_moves(const char *at, bool trmph)
{
    bool rotated = trmph, coloured = trmph;
    for (; *at && *at != ','; at++) {
        bool *seen = tri_lower(*at) == 'r' ? &rotated : tri_lower(*at) == 'c' ? &coloured : NULL;
        if (!skip_move(at))
            continue;
        if (!seen || *seen || at[-1] == ':')
            return true;
        *seen = true;
    }
    return false;
}

/* `doubt` is the words after the link that may be part of it. */
static bool read_fragment(tri_span link, bool trmph, tri_span doubt, tri_linked_game *game,
                          tri_error *error)
{
    enum { DIGITS = 9 };
    const char *text = link.start;
    int columns = (int)strspn(text, "0123456789");
    int rows = tri_lower(text[columns]) == 'x' ? (int)strspn(text + columns + 1, "0123456789") : 0;
    if (columns == 0 || columns > DIGITS || rows > DIGITS)
        return TRI_FAIL(error, _("The link does not give the size of its board"));
    game->kind = TRI_KIND_HEX;
    snprintf(game->size, sizeof game->size, "%.*s%s%.*s", columns, text, rows ? "x" : "", rows,
             rows ? text + columns + 1 : "");
    const char *comma = strchr(text, ',');
    if (view_has_moves(text + columns + (rows ? 1 + rows : 0), trmph) ||
        (!comma && doubt.start && skip_move(doubt.start)))
        return TRI_FAIL(error, _("The link has no comma before its moves"));
    if (!comma)
        return true;
    link.start = trmph ? read_doubled_cell(&game->moves, comma + 1) : comma + 1;
    bool read = read_moves(link, &game->moves, error);
    /* These forms cannot say that the rule is on, and the answer to a first move may be a swap. */
    game->moves.swap_rule |= game->moves.points == 1 && game->moves.white;
    return read;
}

tri_translation tri_read_hex_link(tri_span *text, bool bare, tri_linked_game *game, tri_span *doubt,
                                  tri_error *error)
{
    bool trmph =
        skip_address(text, "trmph.com/hex/board#") || skip_address(text, "trmph.com/hex/board/#");
    if (!trmph && !skip_address(text, "hexworld.org/board/#") &&
        !skip_address(text, "hexworld.org/board#")) {
        if (!bare || !is_bare_link(text->start + (*text->start == '#')))
            return TRI_OTHER_FORM;
        text->start += *text->start == '#';
        trmph = !has_view(text->start);
    }
    tri_buffer link = {0};
    gather(text, &link, doubt);
    bool read = link.failed ? TRI_FAIL(error, TRI_NO_MEMORY)
                            : read_fragment(tri_span_of_buffer(&link), trmph, *doubt, game, error);
    tri_buffer_free(&link);
    return read ? TRI_TRANSLATED : TRI_MALFORMED;
}
