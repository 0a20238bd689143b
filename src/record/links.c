/* Finding the links in a text. Those to HexWorld and trmph hold a whole game after their "#": the
 * size, letters for the view, a comma, and the moves run together. Nothing is fetched. */
#include "c_string.h"
#include "count.h"
#include "game_link.h"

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
            return TRI_FAIL(error, _("The link has no move at \"%s\""), tri_quote_of(text).text);
        text.start = next;
    }
    return true;
}

static bool read_fragment(tri_span link, tri_linked_game *game, tri_error *error)
{
    enum { DIGITS = 9 };
    const char *text = link.start;
    int columns = (int)strspn(text, "0123456789");
    int rows = tri_lower(text[columns]) == 'x' ? (int)strspn(text + columns + 1, "0123456789") : 0;
    if (columns == 0 || columns > DIGITS || rows > DIGITS)
        return TRI_FAIL(error, _("The link does not give the size of its board"));
    game->kind = TRI_KIND_HEX;
    snprintf(game->size, sizeof game->size, "%.*s%s%.*s", columns, text, rows ? ":" : "", rows,
             rows ? text + columns + 1 : "");
    const char *comma = strchr(text, ',');
    bool read = !comma || read_moves((tri_span){comma + 1, link.end}, &game->moves, error);
    /* These forms cannot say that the rule is on, and the answer to a first move may be a swap. */
    game->moves.swap_rule |= game->moves.points == 1 && game->moves.white;
    return read;
}

/* Both read a link that begins the text, and move the text's start past it. */
static tri_translation read_hex_link(tri_span *text, tri_linked_game *game, tri_error *error)
{
    const char *start = skip_address(*text);
    if (!start)
        return TRI_OTHER_FORM;
    tri_buffer link = {0};
    for (tri_span piece = {start, skip_link(start, text->end)}; piece.start;
         piece = next_piece(piece.end, text->end)) {
        tri_add_decoded_path(&link, piece);
        text->start = piece.end;
    }
    bool read = link.failed ? TRI_FAIL(error, TRI_NO_MEMORY)
                            : read_fragment(tri_span_of_buffer(&link), game, error);
    tri_buffer_free(&link);
    return read ? TRI_TRANSLATED : TRI_MALFORMED;
}

/* Each of these builds a board, so their number in a text is limited. */
static tri_translation read_tri_link(tri_span *text, int *count, tri_linked_game *game,
                                     tri_error *error)
{
    enum { MOST = 1000 };
    tri_link_bits bits;
    tri_translation found = tri_link_unwrap(text, &bits, error);
    if (found != TRI_TRANSLATED)
        return found;
    bool read = ++*count > MOST ? TRI_FAIL(error, _("A text may hold at most 1,000 tri: links"))
                                : tri_link_read(&bits, game, error);
    return read ? TRI_TRANSLATED : TRI_MALFORMED;
}

static bool leads_to(const tri_linked_game *earlier, const tri_linked_game *later)
{
    return earlier->kind == later->kind && strcmp(earlier->size, later->size) == 0 &&
           (earlier->style == TRI_STYLE_DIAMOND) == (later->style == TRI_STYLE_DIAMOND) &&
           strncmp(tri_buffer_text(&earlier->moves.sgf), tri_buffer_text(&later->moves.sgf),
                   earlier->moves.sgf.length) == 0;
}

/* The last link is held back until the next shows whether it is the same game. */
typedef struct link_list {
    tri_buffer *sgf;
    int sgf_line; /* that its end is on */
    tri_linked_game last;
    int last_line; /* in the text; 0 if there is no link yet */
} link_list;

static bool write_last(link_list *list, tri_error *error)
{
    const tri_linked_game *last = &list->last;
    for (; list->sgf_line < list->last_line; list->sgf_line++)
        tri_buffer_add_char(list->sgf, '\n');
    return list->last_line == 0 ||
           tri_moves_write(&last->moves, last->kind, last->size, last->style, list->sgf, error);
}

/* Leaves in `game` the one that is no longer needed. */
static bool add_link(link_list *list, tri_linked_game *game, int line, tri_error *error)
{
    if (leads_to(game, &list->last))
        return true;
    bool added = leads_to(&list->last, game) || write_last(list, error);
    tri_linked_game old = list->last;
    list->last = *game;
    list->last_line = line;
    *game = old;
    return added;
}

tri_translation tri_translate_links(tri_span text, tri_buffer *sgf, tri_error *error)
{
    link_list list = {sgf, .sgf_line = 1};
    bool sound = true;
    int line = 1;
    for (int tri_links = 0; text.start != text.end && sound;) {
        const char *start = text.start;
        tri_linked_game game = {0};
        tri_translation found = read_hex_link(&text, &game, error);
        if (found == TRI_OTHER_FORM)
            found = read_tri_link(&text, &tri_links, &game, error);
        text.start += found == TRI_OTHER_FORM;
        sound = found == TRI_OTHER_FORM ||
                (found == TRI_TRANSLATED && add_link(&list, &game, line, error));
        line += sound ? tri_count_lines((tri_span){start, text.start}) : 0;
        tri_buffer_free(&game.moves.sgf);
    }
    line = sound ? list.last_line : line;
    sound = sound && write_last(&list, error);
    tri_buffer_free(&list.last.moves.sgf);
    if (!sound && error)
        tri_set_error(error, _("Line %d: %s"), line, error->message);
    return !sound ? TRI_MALFORMED : list.last_line > 0 ? TRI_TRANSLATED : TRI_OTHER_FORM;
}
