/* What a player must be told about a game that was imported. */
#include "collection_internal.h"
#include "import.h"
#include "rules.h"
#include "sgf_reader.h"

const tri_encoding_choice tri_encoding_choices[] = {
    {N_("Western European (Windows-1252)"), "CP1252"},
    {N_("Central European (Windows-1250)"), "CP1250"},
    {N_("Cyrillic (Windows-1251)"), "CP1251"},
    {N_("Cyrillic (KOI8-R)"), "KOI8-R"},
    {N_("Greek (Windows-1253)"), "CP1253"},
    {N_("Turkish (Windows-1254)"), "CP1254"},
    {N_("Hebrew (Windows-1255)"), "CP1255"},
    {N_("Arabic (Windows-1256)"), "CP1256"},
    {N_("Simplified Chinese (GBK)"), "GBK"},
    {N_("Traditional Chinese (Big5)"), "BIG5"},
    {N_("Japanese (Shift_JIS)"), "CP932"},
    {N_("Japanese (EUC-JP)"), "EUC-JP"},
    {N_("Korean (EUC-KR)"), "CP949"},
    {0}};

/* A game of Hex seldom keeps to Y's triangle for this many moves. */
enum { MOVES_LIKE_Y = 6 };

static void add_board_name(tri_buffer *text, const tri_sgf_outline *outline)
{
    tri_sgf_dialect dialect;
    if (tri_sgf_identify(outline, &dialect, NULL))
        tri_buffer_print(text, "%s %s", _(tri_rules_of(dialect.kind)->short_title),
                         tri_size_name(dialect.size).text);
}

/* False if the game can be read on only one board. */
static bool outline_other_reading(const tri_collection *collection, int index,
                                  tri_sgf_outline *outline)
{
    if (collection->other_reading.length > 0) {
        tri_sgf_outline_game(outline, tri_span_of_buffer(&collection->other_reading), 1);
        return true;
    }
    tri_collection_outline(collection, index, outline);
    bool is_in_doubt = outline->may_be_y || outline->move_count >= MOVES_LIKE_Y;
    outline->may_be_y = !outline->may_be_y;
    return is_in_doubt && !outline->damaged && tri_sgf_fits_y(outline);
}

tri_game *tri_import_other_reading(const tri_collection *collection, int index)
{
    tri_sgf_outline outline;
    tri_error fault;
    return outline_other_reading(collection, index, &outline)
               ? tri_sgf_build(&outline, TRI_SGF_RECORD, &fault)
               : NULL;
}

static void add_warnings(const tri_collection *collection, const tri_sgf_outline *outline,
                         tri_text_doubt doubt, tri_buffer *text)
{
    if (doubt == TRI_TEXT_UNDECLARED)
        tri_buffer_add(text,
                       _("The text is not UTF-8 and the record names no other encoding, so it "
                         "was read as Latin-1 and may be wrong."));
    else if (doubt == TRI_TEXT_INVALID)
        tri_buffer_add(text, _("Some of the text is not valid in its encoding, and shows as �."));
    if (outline->lost_move && !outline->damaged &&
        !tri_span_starts(outline->header[SGF_AP], TRI_SGF_PRODUCER)) {
        tri_buffer_next_sentence(text);
        tri_buffer_print(text,
                         doubt == TRI_TEXT_SURE ? _("Line %d: A move seems to have been read as "
                                                    "part of a text, because a \"]\" is missing.")
                                                : _("Line %d: A move seems to have been read as "
                                                    "part of a text, because of the encoding."),
                         outline->line +
                             tri_count_lines((tri_span){outline->text.start, outline->lost_move}));
    }
    if (collection->links.doubt_line > 0) {
        tri_error cut;
        tri_set_error(&cut, _("The link may be cut or broken at \"%s\": check its last moves."),
                      collection->links.doubt.text);
        if (!collection->is_one_line)
            tri_set_error(&cut, _("Line %d: %s"), collection->links.doubt_line, cut.message);
        tri_buffer_next_sentence(text);
        tri_buffer_add(text, cut.message);
    }
    if (collection->skipped_line > 0) {
        tri_buffer_next_sentence(text);
        tri_buffer_print(
            text, _("Line %d: Text that looks like moves is part of no game, and was skipped."),
            collection->skipped_line);
    }
}

tri_game *tri_import_game(const tri_collection *collection, int index, tri_import_report *report,
                          tri_error *error)
{
    tri_sgf_outline outline;
    tri_collection_outline(collection, index, &outline);
    tri_text_doubt doubt = tri_collection_doubt(collection, &outline);
    *report = (tri_import_report){.doubts_encoding = doubt != TRI_TEXT_SURE,
                                  .is_link = collection->is_link};
    tri_buffer text = {0};
    add_warnings(collection, &outline, doubt, &text);
    report->warns = text.length > 0;
    tri_sgf_outline other;
    tri_game *other_game = tri_import_other_reading(collection, index);
    bool has_other = other_game && outline_other_reading(collection, index, &other);
    tri_game_free(other_game);
    if (collection->is_list || has_other || (outline.may_be_y && tri_sgf_fits_y(&outline))) {
        tri_buffer board = {0};
        add_board_name(&board, &outline);
        tri_buffer_next_sentence(&text);
        /* TRANSLATORS: A game and its size, such as "Hex 11". */
        tri_buffer_print(&text, _("The moves were read as %s."), tri_buffer_text(&board));
        tri_buffer_free(&board);
    }
    tri_format(report->notice, sizeof report->notice, "%s", tri_buffer_text(&text));
    tri_buffer_cut(&text, 0);
    if (has_other)
        add_board_name(&text, &other);
    tri_format(report->other_board, sizeof report->other_board, "%s", tri_buffer_text(&text));
    tri_buffer_free(&text);
    return tri_sgf_build(&outline, TRI_SGF_RECORD, error);
}
