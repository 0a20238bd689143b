#include "import.h"

#include "collection_internal.h"
#include "encodings.h"
#include "files.h"
#include "game_internal.h"
#include "links.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define NO_GAME                                                                                    \
    _("This is not a game: Tri opens SGF records, tri:, HexWorld and trmph links, HexWiki "        \
      "diagrams, and lists of moves")

/* Leaves the list in `sgf` as a game on that board, if it can be played there; and else nothing. */
static bool try_board(const tri_moves *moves, tri_kind kind, int size, tri_style style,
                      tri_buffer *sgf, tri_error *error)
{
    tri_game *game = tri_moves_write(moves, kind, tri_size_name(size).text, style, sgf, error)
                         ? tri_sgf_read(sgf->bytes, sgf->length, error)
                         : NULL;
    tri_game_free(game);
    if (!game)
        tri_buffer_free(sgf);
    return game != NULL;
}

/* Fills in `sgf` with the board that is taken, and `other` with a second one that fits. A list that
 * fits none is left on the board of Hex, for its fault to be named and its sound part opened. */
static bool choose_board(const tri_moves *moves, const tri_game *shown, tri_buffer *sgf,
                         tri_buffer *other, tri_error *error)
{
    int size = tri_kind_default_size(TRI_KIND_HEX);
    int largest = tri_kind_max_size(TRI_KIND_HEX);
    size = moves->reach <= size ? size : moves->reach < largest ? moves->reach : largest;
    if (moves->size > 0 && !moves->has_labels) {
        size = moves->size;
        shown = NULL;
    }
    if (shown && shown->kind != TRI_KIND_HEX &&
        try_board(moves, shown->kind, shown->size, tri_game_style(shown), sgf, error)) {
        if (!moves->has_labels)
            try_board(moves, TRI_KIND_HEX, size, TRI_STYLE_HEX, other, NULL);
        return true;
    }
    if (moves->has_labels && moves->points == 0)
        return TRI_FAIL(error, NO_GAME);
    if (moves->has_labels && shown && tri_game_rules(shown)->has_twins)
        return false;
    if (moves->has_labels)
        return TRI_FAIL(error, _("The list names points of the equator, which Hex does not have: "
                                 "start a game of Tri of its size first"));
    if (shown && shown->kind == TRI_KIND_HEX && shown->size != size)
        try_board(moves, TRI_KIND_HEX, shown->size, tri_game_style(shown), other, NULL);
    return tri_moves_write(moves, TRI_KIND_HEX, tri_size_name(size).text, TRI_STYLE_HEX, sgf,
                           error);
}

/* Replaces a text that has no SGF by the SGF of its links or its list. */
static tri_translation translate(tri_collection *collection, const tri_game *shown,
                                 tri_error *error)
{
    tri_span text = tri_span_of_buffer(&collection->source.text);
    tri_buffer sgf = {0};
    tri_moves moves = {0};
    tri_translation found = tri_translate_links(text, &sgf, &collection->links, error);
    collection->is_link = found == TRI_TRANSLATED && !collection->links.has_diagram;
    if (found == TRI_OTHER_FORM) {
        found = tri_read_move_list(text, &moves, error);
        collection->is_list = found == TRI_TRANSLATED;
        if (collection->is_list &&
            !choose_board(&moves, shown, &sgf, &collection->other_reading, error))
            found = TRI_MALFORMED;
    }
    tri_moves_free(&moves);
    collection->is_one_line = tri_is_one_line(text);
    tri_buffer_free(found == TRI_TRANSLATED ? &collection->source.text : &sgf);
    if (found == TRI_TRANSLATED)
        collection->source.text = sgf;
    return found;
}

/* Pictures and other binary files have addresses in them too. */
static bool has_address(tri_span text)
{
    if (memchr(text.start, '\0', tri_span_length(text)))
        return false;
    while (text.start != text.end && !tri_starts_with_address(text))
        text.start++;
    return text.start != text.end;
}

/* Any long file may hold a few brackets that look like the start of a game. */
static bool find_games(tri_collection *collection, const tri_game *shown, tri_error *error)
{
    tri_span text = tri_span_trim(tri_span_of_buffer(&collection->source.text));
    if (text.start == text.end)
        return TRI_FAIL(error, _("This is not a game: it is empty"));
    collection->may_be_y = shown && shown->kind == TRI_KIND_Y;
    if (tri_collection_list(collection, error) &&
        (collection->has_content || tri_sgf_find_first_game(text, NULL) == text.start))
        return true;
    if (collection->summaries.failed)
        return false;
    if (collection->skipped_line > 0)
        return TRI_FAIL(error, _("Line %d: %s"), collection->skipped_line, TRI_SGF_NO_BEGINNING);
    collection->count = 0;
    tri_translation found = translate(collection, shown, error);
    if (found == TRI_OTHER_FORM && has_address(text))
        return TRI_FAIL(error,
                        _("This address holds no moves that Tri can read. If it shows a game, "
                          "download the SGF there and open that"));
    if (found == TRI_OTHER_FORM)
        return TRI_FAIL(error, NO_GAME);
    return found == TRI_TRANSLATED && tri_collection_list(collection, error);
}

static bool check_encoding(const char *encoding, tri_error *error)
{
    tri_buffer nothing = {0};
    bool known = !encoding || tri_add_converted(&nothing, tri_span_of(""), encoding, TRI_UTF_8) !=
                                  TRI_UNKNOWN_ENCODING;
    tri_buffer_free(&nothing);
    return known || TRI_FAIL(error, _("The encoding %s is not supported"),
                             tri_quote_of(tri_span_of(encoding)).text);
}

tri_collection *tri_import(const void *bytes, size_t size, tri_import_options options,
                           tri_error *error)
{
    tri_collection *collection = calloc(1, sizeof *collection);
    if (!collection)
        tri_set_error(error, TRI_NO_MEMORY);
    else if (check_encoding(options.encoding, error) &&
             tri_sgf_decode(&collection->source, bytes, size, options.encoding, error) &&
             find_games(collection, options.shown, error))
        return collection;
    tri_collection_free(collection);
    return NULL;
}

tri_collection *tri_import_file(const char *path, tri_import_options options, tri_error *error)
{
    size_t size;
    char *bytes = tri_file_read(path, TRI_SGF_MAX_BYTES, &size, error);
    tri_collection *collection = bytes ? tri_import(bytes, size, options, error) : NULL;
    free(bytes);
    return collection;
}

static bool has_stones(const tri_game *game)
{
    for (const tri_node *node = game->root; node;) {
        if (node->move >= 0 || node->placement_count > 0)
            return true;
        const tri_node *next = node->first_child;
        for (; !next && node; node = node->parent)
            next = node->next_sibling;
        node = next;
    }
    return false;
}

static tri_game *read_sound_part(const tri_collection *collection, int index)
{
    tri_sgf_outline outline;
    tri_collection_outline(collection, index, &outline);
    if (outline.damaged)
        tri_sgf_outline_leniently(
            &outline,
            (tri_span){outline.text.start, tri_span_of_buffer(&collection->source.text).end},
            outline.line);
    outline.may_be_y = collection->may_be_y;
    if (outline.damaged)
        outline.text.end = outline.sound_end;
    outline.damaged = false;
    tri_error fault;
    tri_game *game = tri_sgf_build(&outline, TRI_SGF_SOUND_PART, &fault);
    if (game && has_stones(game))
        return game;
    tri_game_free(game);
    return NULL;
}

/* The faults become comments in the record, so they are not translated. */
tri_game *tri_import_sound_part(const tri_collection *collection, int index)
{
    tri_keep_english(true);
    tri_game *game = read_sound_part(collection, index);
    tri_keep_english(false);
    return game;
}

bool tri_is_link(const char *text)
{
    tri_buffer sgf = {0};
    bool found =
        tri_starts_with_address(tri_span_of(text)) ||
        tri_translate_links(tri_span_of(text), &sgf, &(tri_link_report){0}, NULL) != TRI_OTHER_FORM;
    tri_buffer_free(&sgf);
    return found;
}

bool tri_is_link_or_list(const char *text)
{
    tri_moves moves = {0};
    bool found =
        tri_is_link(text) ||
        (tri_read_move_list(tri_span_of(text), &moves, NULL) == TRI_TRANSLATED && moves.points > 0);
    tri_moves_free(&moves);
    return found;
}
