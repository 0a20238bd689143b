/* A record of many games: the text, and a few bytes of summary for each game. */
#include "collection_internal.h"
#include "count.h"
#include "encodings.h"
#include "errors.h"
#include "files.h"
#include "sgf_reader.h"

#include <stdlib.h>
#include <string.h>

static const tri_sgf_key summary_keys[] = {SGF_PB, SGF_PW, SGF_DT, SGF_RE};

typedef struct tri_collection_entry {
    uint32_t start;   /* in the collection's text */
    uint32_t summary; /* in its summaries: one string for each of summary_keys */
    int line;
    int move_count;
    int size; /* 0 if the game cannot be read */
    uint8_t kind;
} entry;

static bool add_entry(tri_collection *collection, const tri_sgf_outline *outline)
{
    if (collection->count == collection->capacity) {
        int capacity = 2 * collection->capacity + 1;
        entry *grown = realloc(collection->entries, (size_t)capacity * sizeof *grown);
        if (!grown)
            return false;
        collection->entries = grown;
        collection->capacity = capacity;
    }
    tri_sgf_dialect dialect;
    bool sound = tri_sgf_identify(outline, &dialect, NULL);
    collection->entries[collection->count++] =
        (entry){.start = (uint32_t)(outline->text.start - collection->source.text.bytes),
                .summary = (uint32_t)collection->summaries.length,
                .line = outline->line,
                .move_count = outline->move_count,
                .kind = (uint8_t)dialect.kind,
                .size = sound ? dialect.size : 0};
    for (int i = 0; i < TRI_COUNT(summary_keys); i++) {
        tri_sgf_add_line(&collection->summaries, outline->header[summary_keys[i]]);
        tri_buffer_add_char(&collection->summaries, '\0');
    }
    return !collection->summaries.failed;
}

static void look_for_moves(tri_collection *collection, tri_span skipped)
{
    const char *move = collection->skipped_line ? NULL : tri_sgf_find_move(skipped);
    if (move)
        collection->skipped_line =
            1 + tri_count_lines((tri_span){collection->source.text.bytes, move});
}

bool tri_collection_list(tri_collection *collection, tri_error *error)
{
    tri_span rest = tri_span_of_buffer(&collection->source.text);
    const char *counted = rest.start;
    const char *start = tri_sgf_find_first_game(rest, error);
    for (int line = 1; start; start = tri_sgf_find_game(rest)) {
        look_for_moves(collection, (tri_span){rest.start, start});
        line += tri_count_lines((tri_span){counted, start});
        counted = start;
        tri_sgf_outline outline;
        tri_sgf_outline_game(&outline, (tri_span){start, rest.end}, line);
        outline.may_be_y = collection->may_be_y;
        if (!add_entry(collection, &outline))
            return TRI_FAIL(error, TRI_NO_MEMORY);
        collection->has_content |= outline.has_stones || tri_sgf_outline_has_header(&outline);
        rest.start = outline.text.end;
    }
    look_for_moves(collection, rest);
    return collection->count > 0;
}

tri_collection *tri_collection_read(const void *bytes, size_t size, tri_error *error)
{
    tri_collection *collection = calloc(1, sizeof *collection);
    if (!collection)
        tri_set_error(error, TRI_NO_MEMORY);
    else if (tri_sgf_decode(&collection->source, bytes, size, NULL, error) &&
             tri_collection_list(collection, error))
        return collection;
    tri_collection_free(collection);
    return NULL;
}

tri_collection *tri_collection_load(const char *path, tri_error *error)
{
    size_t size;
    char *bytes = tri_file_read(path, TRI_SGF_MAX_BYTES, &size, error);
    tri_collection *collection = bytes ? tri_collection_read(bytes, size, error) : NULL;
    free(bytes);
    return collection;
}

void tri_collection_free(tri_collection *collection)
{
    if (!collection)
        return;
    tri_buffer_free(&collection->source.text);
    tri_buffer_free(&collection->summaries);
    tri_buffer_free(&collection->other_reading);
    free(collection->entries);
    free(collection);
}

int tri_collection_count(const tri_collection *collection)
{
    return collection->count;
}

void tri_collection_outline(const tri_collection *collection, int index, tri_sgf_outline *outline)
{
    const entry *game = &collection->entries[index];
    const char *text = collection->source.text.bytes;
    tri_sgf_outline_game(outline,
                         (tri_span){text + game->start, text + collection->source.text.length},
                         collection->is_one_line ? 0 : game->line);
    outline->may_be_y = collection->may_be_y;
}

tri_text_doubt tri_collection_doubt(const tri_collection *collection,
                                    const tri_sgf_outline *outline)
{
    if (strcmp(collection->source.encoding, TRI_UTF_8) == 0)
        return TRI_TEXT_SURE;
    if (!tri_is_utf8(outline->text))
        return tri_sgf_declares_encoding(outline) ? TRI_TEXT_SURE : TRI_TEXT_UNDECLARED;
    return tri_span_has(outline->text, "\xEF\xBF\xBD") ? TRI_TEXT_INVALID : TRI_TEXT_SURE;
}

bool tri_collection_board(const tri_collection *collection, int index, tri_kind *kind, int *size,
                          tri_error *error)
{
    const entry *game = &collection->entries[index];
    if (game->size == 0) {
        if (error) {
            tri_sgf_outline outline;
            tri_sgf_dialect dialect;
            tri_collection_outline(collection, index, &outline);
            tri_sgf_identify(&outline, &dialect, error);
        }
        return false;
    }
    *kind = (tri_kind)game->kind;
    *size = game->size;
    return true;
}

static const char *summary_text(const tri_collection *collection, int index, tri_sgf_key key)
{
    const char *text = collection->summaries.bytes + collection->entries[index].summary;
    for (int i = 0; i + 1 < TRI_COUNT(summary_keys) && summary_keys[i] != key; i++)
        text += strlen(text) + 1;
    return text;
}

const char *tri_collection_player(const tri_collection *collection, int index, tri_colour colour)
{
    return summary_text(collection, index, colour == TRI_WHITE ? SGF_PW : SGF_PB);
}

const char *tri_collection_date(const tri_collection *collection, int index)
{
    return summary_text(collection, index, SGF_DT);
}

const char *tri_collection_result(const tri_collection *collection, int index)
{
    return summary_text(collection, index, SGF_RE);
}

int tri_collection_move_count(const tri_collection *collection, int index)
{
    return collection->entries[index].move_count;
}

tri_game *tri_collection_game(const tri_collection *collection, int index, tri_error *error)
{
    tri_sgf_outline outline;
    tri_collection_outline(collection, index, &outline);
    return tri_sgf_build(&outline, TRI_SGF_RECORD, error);
}

tri_game *tri_collection_snapshot(const tri_collection *collection, int index, tri_buffer *note,
                                  tri_error *error)
{
    tri_sgf_outline outline;
    tri_collection_outline(collection, index, &outline);
    tri_sgf_add_text(note, outline.header[SGF_TRISAVE]);
    return tri_sgf_build(&outline, TRI_SGF_SNAPSHOT, error);
}
