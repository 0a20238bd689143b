#include "sgf_replace.h"

#include "collection_internal.h"
#include "encodings.h"
#include "files.h"
#include "sgf_reader.h"

#include <stdlib.h>
#include <string.h>

#define DECLARATION "CA[UTF-8]"

typedef struct record {
    tri_span bytes;
    const char *encoding; /* of them all */
    tri_collection *games;
    tri_sgf_outline old; /* the game to replace */
} record;

static size_t unit_size(const record *r)
{
    return tri_is_utf16(r->encoding) ? 2 : 1;
}

/* The unit at that place, which is a character if it is ASCII. */
static int unit_at(const record *r, const char *at, size_t size)
{
    if (size == 1)
        return *at;
    bool big_endian = r->encoding[strlen("UTF-16")] == 'B';
    return (uint8_t)at[!big_endian] << 8 | (uint8_t)at[big_endian];
}

/* Where a round bracket of the decoded text is in the bytes, or NULL. Decoding neither adds nor
 * drops one, and the code of one is not part of another character, so they can be counted. */
static const char *find_in_bytes(const record *r, const char *bracket)
{
    size_t before = 0;
    for (const char *at = r->games->source.text.bytes; at != bracket; at++)
        before += *at == *bracket;
    size_t size = unit_size(r);
    for (const char *at = r->bytes.start; (size_t)(r->bytes.end - at) >= size; at += size)
        if (unit_at(r, at, size) == *bracket && before-- == 0)
            return at;
    return NULL;
}

static bool ends_lines_with_cr_lf(const record *r)
{
    size_t size = unit_size(r);
    for (const char *at = r->bytes.start; (size_t)(r->bytes.end - at) >= size; at += size)
        if (unit_at(r, at, size) == '\n')
            return at != r->bytes.start && unit_at(r, at - size, size) == '\r';
    return false;
}

static bool check_old_game(record *r, int index, tri_error *error)
{
    if (!r->games)
        return TRI_FAIL(error, _("it is not an SGF record"));
    if (index < 0 || index >= r->games->count)
        return TRI_FAIL(error, _("the game is no longer in it"));
    tri_collection_outline(r->games, index, &r->old);
    tri_sgf_dialect dialect;
    tri_game *game = tri_sgf_build(&r->old, TRI_SGF_RECORD, NULL);
    tri_game_free(game);
    if (!game || !tri_sgf_identify(&r->old, &dialect, NULL))
        return TRI_FAIL(error, _("the game in it is damaged, or is not one that Tri has"));
    /* A game of theirs that has no moves yet shows only by its header. */
    if (dialect.little_golem ||
        (!r->old.header[SGF_GM].start && tri_span_has(r->old.header[SGF_SO], "littlegolem")))
        return TRI_FAIL(error, _("it is in Little Golem's dialect, which Tri does not write"));
    if ((size_t)(r->old.text.start - r->games->source.text.bytes) < r->games->source.quoted_end)
        return TRI_FAIL(error, _("the game is quoted in a mail"));
    return tri_collection_doubt(r->games, &r->old) == TRI_TEXT_SURE ||
           TRI_FAIL(error, _("the file itself leaves its encoding in doubt, so its text may have "
                             "been misread"));
}

static bool same_text(tri_span a, tri_span b)
{
    return tri_span_length(a) == tri_span_length(b) &&
           memcmp(a.start, b.start, tri_span_length(a)) == 0;
}

/* Whether the new bytes decode to `game`, amid the text that stood round the old one. */
static bool reads_back(const record *r, const tri_buffer *bytes, int index, const char *game)
{
    tri_collection *games = tri_collection_read(bytes->bytes, bytes->length, NULL);
    bool same = games && games->count == r->games->count;
    if (same) {
        tri_sgf_outline fresh;
        tri_collection_outline(games, index, &fresh);
        tri_span old = tri_span_of_buffer(&r->games->source.text);
        tri_span all = tri_span_of_buffer(&games->source.text);
        tri_buffer text = {0};
        if (fresh.header[SGF_CA].start)
            tri_add_utf8(&text, (tri_span){fresh.header[SGF_CA].end + 1, fresh.text.end});
        const char *declaration = strstr(game, DECLARATION);
        same = declaration && !fresh.damaged &&
               same_text(tri_span_of_buffer(&text),
                         tri_span_trim(tri_span_of(declaration + strlen(DECLARATION)))) &&
               same_text((tri_span){old.start, r->old.text.start},
                         (tri_span){all.start, fresh.text.start}) &&
               same_text((tri_span){r->old.text.end, old.end}, (tri_span){fresh.text.end, all.end});
        tri_buffer_free(&text);
    }
    tri_collection_free(games);
    return same;
}

static bool splice(const record *r, const char *game, tri_buffer *out, tri_error *error)
{
    const char *first = find_in_bytes(r, r->old.text.start);
    const char *last = find_in_bytes(r, r->old.text.end - 1);
    if (!first || !last || last < first)
        return TRI_FAIL(error, _("Tri cannot write its encoding"));
    const tri_span before = {r->bytes.start, first};
    const tri_span after = {last + unit_size(r), r->bytes.end};

    /* Among other text in a declared encoding the game is written in that too. */
    tri_sgf_word declared = tri_sgf_word_of(r->old.header[SGF_CA]);
    const char *encoding = tri_is_utf16(r->encoding) ? r->encoding : TRI_UTF_8;
    tri_buffer text = {0};
    tri_span rest = tri_span_trim(tri_span_of(game));
    const char *declaration = strstr(game, DECLARATION);
    if (!tri_is_utf16(encoding) && declaration && tri_sgf_declares_encoding(&r->old) &&
        !(tri_is_utf8(before) && tri_is_utf8(after))) {
        encoding = tri_iconv_name(declared.text);
        tri_buffer_print(&text, "%.*sCA[%s]", (int)(declaration - game), game,
                         tri_quote_of(tri_span_trim(r->old.header[SGF_CA])).text);
        rest.start = declaration + strlen(DECLARATION);
    }
    bool cr_lf = ends_lines_with_cr_lf(r);
    for (; rest.start != rest.end; rest.start++) {
        if (cr_lf && *rest.start == '\n')
            tri_buffer_add_char(&text, '\r');
        tri_buffer_add_char(&text, *rest.start);
    }
    tri_buffer_add_bytes(out, before.start, tri_span_length(before));
    bool held =
        tri_add_converted(out, tri_span_of_buffer(&text), TRI_UTF_8, encoding) == TRI_CONVERTED;
    tri_buffer_add_bytes(out, after.start, tri_span_length(after));
    out->failed |= text.failed;
    tri_buffer_free(&text);
    if (out->failed)
        return TRI_FAIL(error, _("there is not enough memory"));
    if (!held)
        return TRI_FAIL(error, _("its encoding, %s, cannot hold the game's text"),
                        tri_quote_of(r->old.header[SGF_CA]).text);
    return out->length <= TRI_SGF_MAX_BYTES || TRI_FAIL(error, _("it would be larger than 32 MB"));
}

bool tri_sgf_replace_game(const void *bytes, size_t size, int index, const char *game,
                          tri_buffer *out, tri_error *error)
{
    record r = {.bytes = {bytes, (const char *)bytes + size},
                .games = tri_collection_read(bytes, size, NULL)};
    r.encoding = r.games ? r.games->source.encoding : TRI_UTF_8;
    bool replaced = check_old_game(&r, index, error) && splice(&r, game, out, error) &&
                    (reads_back(&r, out, index, game) ||
                     TRI_FAIL(error, _("the game would not read back the same in its encoding")));
    tri_collection_free(r.games);
    return replaced;
}

tri_saving tri_sgf_save_into(const char *path, int index, const char *game, tri_error *error)
{
    size_t size = 0;
    char *old = NULL;
    if (tri_path_type_of(path) == TRI_PATH_FILE &&
        !(old = tri_file_read(path, TRI_SGF_MAX_BYTES, &size, error)))
        return TRI_SAVE_FAILED;
    tri_buffer bytes = {0};
    tri_error cause;
    bool blank = !old || tri_skip_spaces(old, old + size) == old + size;
    tri_saving outcome = TRI_SAVE_UNSAFE;
    if (blank || tri_sgf_replace_game(old, size, index, game, &bytes, &cause)) {
        tri_span whole = blank ? tri_span_of(game) : tri_span_of_buffer(&bytes);
        bool written = tri_file_write(path, whole.start, tri_span_length(whole), error);
        outcome = written ? TRI_SAVED : TRI_SAVE_FAILED;
    } else {
        /* TRANSLATORS: A file, and a cause such as "it is not an SGF record". */
        tri_set_error(error, _("%s is not overwritten: %s. Save the game under a new name"),
                      tri_quote_of(tri_span_of(tri_path_name(path))).text, cause.message);
    }
    tri_buffer_free(&bytes);
    free(old);
    return outcome;
}
