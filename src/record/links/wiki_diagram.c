/* HexWiki's diagrams: <hexboard size="5x5" contents="R a1 1:c3 B 2:b4 E *:d2" />. Red joins the top
 * to the bottom, and so is Black. */
#include "c_string.h"
#include "links.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define TAG "<hexboard"

enum { LINES = 26 };

typedef struct diagram {
    uint8_t colours[LINES][LINES];
    tri_buffer labels; /* as values of LB */
    long highest;      /* of the numbers on stones */
    tri_colour last;   /* of that stone */
} diagram;

/* Past a straight quotation mark, or a word processor's curled one; or NULL. */
static const char *skip_quotation_mark(const char *at)
{
    if (*at == '"' || *at == '\'')
        return at + 1;
    return strncmp(at, "\xE2\x80", 2) == 0 && at[2] && strchr("\x98\x99\x9C\x9D\x9E", at[2])
               ? at + 3
               : NULL;
}

/* {0} if the tag lacks it. */
static tri_span attribute(tri_span tag, const char *name)
{
    for (; tag.start != tag.end; tag.start++) {
        if (!tri_span_starts(tag, name))
            continue;
        const char *at = tri_skip_spaces(tag.start + strlen(name), tag.end);
        if (*at != '=')
            continue;
        at = tri_skip_spaces(at + 1, tag.end);
        const char *inside = skip_quotation_mark(at);
        tri_span value = {inside ? inside : at, inside ? inside : at};
        while (value.end != tag.end &&
               (inside ? !skip_quotation_mark(value.end) : !strchr(" \t\n/", *value.end)))
            value.end++;
        return tri_span_trim(value);
    }
    return (tri_span){0};
}

/* A cell, which a label and a colon may precede. */
static bool read_cell(diagram *d, tri_span word, tri_colour colour)
{
    enum { LONGEST_LABEL = 4 };
    const char *colon = memchr(word.start, ':', tri_span_length(word));
    const char *cell = colon ? colon + 1 : word.start;
    if (!tri_is_letter(*cell) || !tri_is_digit(cell[1]))
        return false;
    char *end;
    long row = strtol(cell + 1, &end, 10);
    if (end != word.end || row < 1 || row > LINES)
        return false;
    d->colours[tri_lower(*cell) - 'a'][row - 1] = (uint8_t)colour;
    /* A longer label is the name of a drawing, such as arrow(12). */
    tri_span label = {word.start, colon ? colon : word.start};
    if (label.start == label.end || tri_span_length(label) > LONGEST_LABEL)
        return true;
    tri_buffer_print(&d->labels, "[%c%ld:", tri_lower(*cell), row);
    for (const char *at = label.start; at != label.end; at++) {
        if (*at == ']' || *at == '\\')
            tri_buffer_add_char(&d->labels, '\\');
        tri_buffer_add_char(&d->labels, *at);
    }
    tri_buffer_add_char(&d->labels, ']');
    long number = strtol(label.start, NULL, 10);
    if (colour != TRI_EMPTY && number > d->highest) {
        d->highest = number;
        d->last = colour;
    }
    return true;
}

/* R, B and E say what the cells after them hold. Those after S are only shaded. */
static bool read_contents(diagram *d, tri_span text, tri_error *error)
{
    char mode = '\0';
    while ((text.start = tri_skip_spaces(text.start, text.end)) != text.end) {
        tri_span word = {text.start, text.start};
        while (word.end != text.end && (uint8_t)*word.end > ' ' &&
               !tri_span_starts((tri_span){word.end, text.end}, "\xC2\xA0"))
            word.end++;
        word.end += word.end == word.start;
        tri_colour colour = mode == 'r' ? TRI_BLACK : mode == 'b' ? TRI_WHITE : TRI_EMPTY;
        if (tri_span_length(word) == 1 && *word.start && strchr("rbes", tri_lower(*word.start)))
            mode = tri_lower(*word.start);
        else if (mode != 's' && (!mode || !read_cell(d, word, colour)))
            return TRI_FAIL(
                error, _("The diagram has \"%s\", where Tri reads only R, B, E and single cells"),
                tri_quote_of(word).text);
        text.start = word.end;
    }
    return true;
}

static int add_stones(const diagram *d, tri_colour colour, tri_buffer *sgf)
{
    int count = 0;
    for (int column = 0; column < LINES; column++)
        for (int row = 0; row < LINES; row++)
            if (d->colours[column][row] == colour)
                tri_buffer_print(sgf, "%s[%c%d]",
                                 count++ > 0           ? ""
                                 : colour == TRI_BLACK ? "AB"
                                                       : "AW",
                                 'a' + column, row + 1);
    return count;
}

static bool read_size(tri_span value, tri_linked_game *game)
{
    enum { DIGITS = 9 };
    int rows = value.start ? (int)strspn(value.start, "0123456789") : 0;
    if (rows == 0 || rows > DIGITS)
        return false;
    const char *second = value.start + rows;
    while (second < value.end && !tri_is_digit(*second))
        second++;
    int columns = second < value.end ? (int)strspn(second, "0123456789") : 0;
    game->kind = TRI_KIND_HEX;
    /* Diagrams give the rows first, and records the columns. */
    snprintf(game->size, sizeof game->size, "%.*s%s%.*s", columns, second, columns ? "x" : "", rows,
             value.start);
    return columns <= DIGITS;
}

static bool read_tag(tri_span tag, tri_linked_game *game, tri_error *error)
{
    if (!read_size(attribute(tag, "size"), game))
        return TRI_FAIL(error, _("The diagram does not give the size of its board"));
    diagram d = {0};
    tri_buffer *sgf = &game->moves.sgf;
    bool read = read_contents(&d, attribute(tag, "contents"), error);
    int black = add_stones(&d, TRI_BLACK, sgf);
    int white = add_stones(&d, TRI_WHITE, sgf);
    /* A diagram does not say whose turn it is. */
    if (d.highest > 0 ? d.last == TRI_BLACK : black > white)
        tri_buffer_add(sgf, "PL[W]");
    if (d.labels.length > 0)
        tri_buffer_print(sgf, "LB%s", d.labels.bytes);
    sgf->failed |= d.labels.failed;
    tri_buffer_free(&d.labels);
    return read;
}

tri_translation tri_read_wiki_diagram(tri_span *text, tri_linked_game *game, tri_error *error)
{
    if (!tri_span_starts(*text, TAG))
        return TRI_OTHER_FORM;
    const char *end = memchr(text->start, '>', tri_span_length(*text));
    bool read = end ? read_tag((tri_span){text->start, end}, game, error)
                    : TRI_FAIL(error, _("The diagram is cut short: its \"/>\" is missing"));
    text->start = end ? end : text->end;
    return read ? TRI_TRANSLATED : TRI_MALFORMED;
}
