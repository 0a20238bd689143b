/* What a player must be told about a game that was imported. */
#include "collection_internal.h"
#include "import.h"
#include "sgf_dialect.h"

#include <stdio.h>

const tri_encoding_choice tri_encoding_choices[] = {{"Western European (Windows-1252)", "CP1252"},
                                                    {"Central European (Windows-1250)", "CP1250"},
                                                    {"Cyrillic (Windows-1251)", "CP1251"},
                                                    {"Cyrillic (KOI8-R)", "KOI8-R"},
                                                    {"Greek (Windows-1253)", "CP1253"},
                                                    {"Turkish (Windows-1254)", "CP1254"},
                                                    {"Hebrew (Windows-1255)", "CP1255"},
                                                    {"Arabic (Windows-1256)", "CP1256"},
                                                    {"Simplified Chinese (GBK)", "GBK"},
                                                    {"Traditional Chinese (Big5)", "BIG5"},
                                                    {"Japanese (Shift_JIS)", "CP932"},
                                                    {"Japanese (EUC-JP)", "EUC-JP"},
                                                    {"Korean (EUC-KR)", "CP949"},
                                                    {0}};

static void add_board_name(tri_buffer *text, tri_span sgf)
{
    static const char *const kinds[] = {
        [TRI_KIND_TRI] = "Tri", [TRI_KIND_HEX] = "Hex", [TRI_KIND_GEODESIC] = "Geodesic"};
    tri_sgf_outline outline;
    tri_sgf_dialect dialect;
    tri_sgf_outline_game(&outline, sgf, 1);
    if (tri_sgf_identify(&outline, &dialect, NULL))
        tri_buffer_print(text, "%s %d", kinds[dialect.kind], dialect.size);
}

static void add_warnings(const tri_collection *collection, const tri_sgf_outline *outline,
                         tri_text_doubt doubt, tri_buffer *text)
{
    if (doubt == TRI_TEXT_UNDECLARED)
        tri_buffer_add(text, " The text is not UTF-8 and the record names no other encoding, so it "
                             "was read as Latin-1 and may be wrong.");
    else if (doubt == TRI_TEXT_INVALID)
        tri_buffer_add(text,
                       " Some of the text is not valid in its encoding, and shows as \uFFFD.");
    if (outline->lost_move && !outline->damaged &&
        !tri_span_starts(outline->header[SGF_AP], TRI_SGF_PRODUCER))
        tri_buffer_print(
            text, " Line %d: A move seems to have been read as part of a text, because %s.",
            outline->line + tri_count_lines((tri_span){outline->text.start, outline->lost_move}),
            doubt == TRI_TEXT_SURE ? "a \"]\" is missing" : "of the encoding");
    if (collection->skipped_line > 0)
        tri_buffer_print(text,
                         " Line %d: Text that looks like moves is part of no game, and was "
                         "skipped.",
                         collection->skipped_line);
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
    if (collection->is_list) {
        tri_buffer_add(&text, " The moves were read as ");
        add_board_name(&text, outline.text);
        tri_buffer_add_char(&text, '.');
    }
    snprintf(report->notice, sizeof report->notice, "%s", text.length ? text.bytes + 1 : "");
    tri_buffer_cut(&text, 0);
    if (collection->other_reading.length > 0)
        add_board_name(&text, tri_span_of_buffer(&collection->other_reading));
    snprintf(report->other_board, sizeof report->other_board, "%s", tri_buffer_text(&text));
    tri_buffer_free(&text);
    return tri_sgf_build(&outline, TRI_SGF_RECORD, error);
}
