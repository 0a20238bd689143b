/* Which game a record holds, and how the program that wrote it departs from the specification. */
#include "count.h"
#include "encodings.h"
#include "errors.h"
#include "rules.h"
#include "sgf_reader.h"

#include <tri/game.h>

#include <string.h>

/* Little Golem's other games have the same header, and show only in the event's name. */
static const char *const other_events[] = {"go9.",    "go13.",    "go19.",    "twixt.",
                                           "gomoku.", "reversi.", "connect6."};

static bool from_little_golem(const tri_sgf_outline *outline)
{
    return tri_span_has(outline->header[SGF_SO], "littlegolem");
}

/* Its Havannah records name no game either, and only they name the rules. */
static bool is_golem_havannah(const tri_sgf_outline *outline)
{
    return !outline->letter_cells &&
           (strcmp(tri_sgf_word_of(outline->header[SGF_RU]).text, "lg") == 0 ||
            (from_little_golem(outline) && tri_span_starts(outline->header[SGF_EV], "havannah.")));
}

bool tri_sgf_fits_y(const tri_sgf_outline *outline)
{
    int size = tri_kind_default_size(TRI_KIND_HEX);
    tri_size_parse(tri_sgf_word_of(outline->header[SGF_SZ]).text, &size);
    return !outline->beyond_diagonal && !outline->letter_cells &&
           tri_span_starts(tri_span_trim(outline->header[SGF_AP]), "hexgui") &&
           strcmp(tri_sgf_word_of(outline->header[SGF_GM]).text, "11") == 0 &&
           tri_kind_has_size(TRI_KIND_Y, size, NULL);
}

/* By the specification a record without GM is of Go, but many Hex records have none. */
static bool check_unnamed_game(const tri_sgf_outline *outline, tri_error *error)
{
    const char *start = outline->text.start;
    tri_span event = outline->header[SGF_EV];
    for (int i = 0; from_little_golem(outline) && i < TRI_COUNT(other_events); i++)
        if (tri_span_starts(event, other_events[i]))
            return TRI_SGF_FAIL(outline, event.start, error,
                                _("EV[%s] is a game that Tri does not have"),
                                tri_quote_of(event).text);
    bool like_go = outline->first_mover != TRI_WHITE || outline->header[SGF_KM].start ||
                   outline->header[SGF_AB].start;
    if (outline->letter_cells && like_go)
        return TRI_SGF_FAIL(outline, start, error,
                            _("This looks like Go, a game that Tri does not have"));
    if (!outline->has_stones && !outline->header[SGF_SZ].start)
        return TRI_SGF_FAIL(outline, start, error, _("The record has no game, size or moves"));
    return true;
}

static bool read_kind(const tri_sgf_outline *outline, tri_kind *kind, tri_error *error)
{
    tri_span value = outline->header[SGF_GM];
    *kind = is_golem_havannah(outline) ? TRI_KIND_HAVANNAH : TRI_KIND_HEX;
    if (!value.start)
        return *kind == TRI_KIND_HAVANNAH || check_unnamed_game(outline, error);
    tri_sgf_word word = tri_sgf_word_of(value);
    tri_kind known;
    for (int i = 0; tri_nth_kind(i, &known); i++) {
        const tri_rules *rules = tri_rules_of(known);
        /* Some programs write the name of a game for its number. */
        if (strcmp(word.text, tri_sgf_word_of(tri_span_of(rules->sgf_name)).text) == 0 ||
            (!rules->has_twins && strcmp(word.text, tri_kind_name(known)) == 0)) {
            *kind = known;
            return true;
        }
    }
    return TRI_SGF_FAIL(outline, value.start, error,
                        strcmp(word.text, "1") == 0
                            ? _("GM[%s] is Go, a game that Tri does not have")
                            : _("GM[%s] is a game that Tri does not have"),
                        tri_quote_of(value).text);
}

static bool read_size(const tri_sgf_outline *outline, tri_kind kind, int *size, tri_error *error)
{
    tri_span value = outline->header[SGF_SZ];
    *size = tri_kind_default_size(kind);
    if (!value.start)
        return true;
    if (!tri_size_parse(tri_sgf_word_of(value).text, size))
        tri_rules_of(kind)->refuse_size(tri_quote_of(value).text, tri_kind_min_size(kind),
                                        tri_kind_max_size(kind), error);
    else if (tri_kind_has_size(kind, *size, error))
        return true;
    return tri_sgf_blame(outline, value.start, error);
}

bool tri_sgf_declares_encoding(const tri_sgf_outline *outline)
{
    tri_sgf_word word = tri_sgf_word_of(outline->header[SGF_CA]);
    return *word.text && !strstr(word.text, "utf") && !strstr(word.text, "ascii");
}

/* Text that is still neither UTF-8 nor Latin-1 is in an encoding that iconv lacks. */
static bool check_encoding(const tri_sgf_outline *outline, tri_error *error)
{
    tri_span value = outline->header[SGF_CA];
    tri_sgf_word word = tri_sgf_word_of(value);
    if (!value.start || tri_is_utf8(outline->text) ||
        strcmp(tri_encoding_of(outline->text, word.text), TRI_LATIN_1) == 0)
        return true;
    return TRI_SGF_FAIL(outline, value.start, error,
                        _("The encoding %s is not supported: convert the file to UTF-8"),
                        tri_quote_of(value).text);
}

/* HexGui up to 0.9, and the older one that calls itself "1.0.". */
static bool is_old_hexgui(tri_span producer)
{
    tri_sgf_word word = tri_sgf_word_of(producer);
    size_t length = strlen("hexgui:0.");
    if (strncmp(word.text, "hexgui:0.", length) == 0)
        return tri_is_digit(word.text[length]) && !tri_is_digit(word.text[length + 1]);
    return strcmp(word.text, "hexgui:1.0.") == 0;
}

bool tri_sgf_identify(const tri_sgf_outline *outline, tri_sgf_dialect *dialect, tri_error *error)
{
    *dialect = (tri_sgf_dialect){0};
    if (outline->damaged)
        return TRI_FAIL(error, "%s", outline->damage.message);
    if (!read_kind(outline, &dialect->kind, error))
        return false;
    if (outline->may_be_y && tri_sgf_fits_y(outline))
        *dialect = (tri_sgf_dialect){TRI_KIND_Y, .numbering = TRI_ROWS_REVERSED};
    if (!read_size(outline, dialect->kind, &dialect->size, error) ||
        !check_encoding(outline, error))
        return false;
    tri_span producer = tri_span_trim(outline->header[SGF_AP]);
    dialect->ours = tri_span_starts(producer, TRI_SGF_PRODUCER);
    if (dialect->kind == TRI_KIND_HAVANNAH && !dialect->ours) {
        dialect->little_golem = is_golem_havannah(outline) && outline->first_mover == TRI_WHITE;
        if (tri_span_starts(producer, "morat") || tri_span_starts(producer, "castro"))
            dialect->numbering = TRI_ALONG_DIAGONALS;
    }
    if (dialect->ours || dialect->kind != TRI_KIND_HEX)
        return true;
    /* A converted record keeps its SO but has Black first, so White must be first too. */
    dialect->little_golem =
        (from_little_golem(outline) || outline->letter_cells) && outline->first_mover == TRI_WHITE;
    dialect->pieces_mean_sides =
        is_old_hexgui(producer) ||
        (!producer.start && tri_span_has(outline->header[SGF_US], "twogtp"));
    return true;
}

/* SGF_B or SGF_W for the first move below the scanner's node, or SGF_OTHER. A swap is a move too,
 * so the searches of two swaps never overlap and reading stays linear. */
static tri_sgf_key next_mover(tri_sgf_scanner scanner)
{
    for (int depth = 0; depth >= 0 && tri_sgf_scan(&scanner) != SGF_END;) {
        if (tri_sgf_is_move(&scanner))
            return scanner.key;
        depth += (scanner.token == SGF_OPEN) - (scanner.token == SGF_CLOSE);
    }
    return SGF_OTHER;
}

int tri_sgf_swap_meaning(const tri_sgf_dialect *dialect, const tri_sgf_scanner *swap)
{
    tri_sgf_word word = tri_sgf_word_of(swap->value);
    bool sides = strcmp(word.text, "swap-sides") == 0;
    if (dialect->ours || dialect->little_golem ||
        (dialect->kind != TRI_KIND_HEX && dialect->numbering != TRI_ROWS_REVERSED))
        return sides ? TRI_SWAP_SIDES : TRI_SWAP;
    /* Programs disagree on the spelling, so the colour that moves next decides. */
    tri_sgf_key next = next_mover(*swap);
    if (next != SGF_OTHER)
        return next == swap->key ? TRI_SWAP_SIDES : TRI_SWAP;
    bool pieces = strcmp(word.text, "swap-pieces") == 0 && !dialect->pieces_mean_sides;
    return pieces ? TRI_SWAP : TRI_SWAP_SIDES;
}
