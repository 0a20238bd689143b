/* What players bring: links, lists, mail, and records that are damaged or in doubt. */
#include "game_trees.h"
#include "import.h"
#include "scratch_files.h"
#include "sgf_internal.h"

typedef struct opened {
    tri_collection *games;
    tri_game *game;
    tri_import_report report;
    tri_error error;
} opened;

static opened open_text(const char *text, tri_import_options options)
{
    opened o = {0};
    o.games = tri_import(text, strlen(text), options, &o.error);
    if (o.games)
        o.game = tri_import_game(o.games, 0, &o.report, &o.error);
    return o;
}

static void close_text(opened *o)
{
    tri_game_free(o->game);
    tri_collection_free(o->games);
}

static void assert_board(const tri_game *game, tri_kind kind, int size, const char *black,
                         const char *white)
{
    assert_non_null(game);
    assert_int_equal(tri_game_kind(game), kind);
    assert_int_equal(tri_game_size(game), size);
    assert_stones(game, TRI_BLACK, black);
    assert_stones(game, TRI_WHITE, white);
}

#define WORLD "https://hexworld.org/board/#"

static void every_form_gives_its_stones(void **state)
{
    (void)state;
    static const struct {
        const char *text;
        int size;
        const char *black, *white, *result;
    } cases[] = {
        {WORLD "9r9c1,b4:se5g7:rb", 9, "e5", "d2 g7", "W+Resign"},
        {WORLD "9x9n,b4:Se5:pc3:fb", 9, "b4", "c3 e5", "W+Forfeit"},
        {WORLD "7c1,a1b2,c3d4", 7, "a1", "b2", ""},
        {WORLD "7c1,,a1", 7, "-", "-", ""},
        {WORLD "13c1", 13, "-", "-", ""},
        {"Look (" WORLD "5%2Ca2%3Asc3). Nice?", 5, "c3", "b1", ""},
        {"> <" WORLD "11,a1b2c1\r\n> 0d4>\r\n", 11, "a1 c10", "b2 d4", ""},
        {"HTTP://WWW.TRMPH.COM/HEX/BOARD#12,L12A10", 12, "l12", "a10", ""},
        {"b4 swap-pieces e5 g7", 11, "e5", "d2 g7", ""},
        {"B4 SWAP E5, PASS; F6 Resign", 11, "e5 f6", "d2", "B+Resign"},
        {"b4 swap-sides e5", 11, "b4", "e5", ""},
        {"c2g7j10swapa1", 11, "a1 g7", "b3 j10", ""},
        {"c2swapg7j10", 11, "g7", "b3 j10", ""},
        {"\xEF\xBB\xBF 1. a1\tb2\r\n 2. c3\xC2\xA0 d4\r\n 3. e5", 11, "a1 c3 e5", "b2 d4", ""},
        {"1.a1 2.b2 3)c3 4 d4", 11, "a1 c3", "b2 d4", ""},
        {"a12 b2", 12, "a12", "b2", ""},
        {"a1 s2", 19, "a1", "s2", ""},
        {"Ann wrote:\n> > (\n> > ;GM[11]SZ[4]\n> > ;B[a1]\n> >\n> > (;W[b2])\n> > (;W[c3]))\nBye",
         4, "a1", "b2", ""},
        {"(;GM[11]SZ[4]\n--\n;B[a1]\n ------- \n---\n;AW[b2]\n---\n[c3])", 4, "a1", "b2 c3", ""},
        {"(;GM[11]SZ[5];B[a2];W[c4];B[e1];W[swap-pieces];B[b2])", 5, "b2 d3", "b1 a5", ""},
        {"(;GM[11]SZ[5];B[a2];W[c4];B[swap-sides];B[b2])", 5, "a2 b2", "c4", ""},
        {"(;GM[11]SZ[5]AB[c4];B[a2];W[swap-pieces])", 5, "-", "b1 d3", ""},
        {"(;GM[11]SZ[5];B[a1](;W[b2])(;W[c3]IP[];B[d4]))", 5, "a1", "c3", ""},
    };
    for (int i = 0; i < TRI_COUNT(cases); i++) {
        opened o = open_text(cases[i].text, (tri_import_options){0});
        if (!o.game)
            fail_msg("%s in %s", o.error.message, cases[i].text);
        assert_board(o.game, TRI_KIND_HEX, cases[i].size, cases[i].black, cases[i].white);
        assert_string_equal(tri_sgf_result(o.game), cases[i].result);
        char *text = tri_sgf_write(o.game, NULL);
        tri_game *again = read_game(text);
        assert_same_place(o.game, again);
        assert_same_tree(o.game, again);
        tri_game_free(again);
        free(text);
        close_text(&o);
    }
}

static void each_link_in_a_text_is_a_game(void **state)
{
    (void)state;
    opened o = open_text(WORLD "5,a1\nand\n" WORLD "6,b2b2\n", (tri_import_options){0});
    assert_int_equal(tri_collection_count(o.games), 2);
    assert_null(tri_collection_game(o.games, 1, &o.error));
    assert_string_equal(o.error.message, "Line 3: The point b2 is occupied");
    close_text(&o);
    assert_true(tri_is_link_or_list(WORLD "5,a1") && tri_is_link_or_list("a1 b2"));
    assert_false(tri_is_link_or_list("a1.sgf") || tri_is_link_or_list("a"));
}

static void quotation_marks_in_a_comment_stay(void **state)
{
    (void)state;
    static const char *const forms[] = {"(;GM[11]C[he said\n> no\n---\nso])",
                                        "> (;GM[11]C[he said\n> > no\n> ---\n> so])"};
    for (int i = 0; i < TRI_COUNT(forms); i++) {
        tri_game *game = read_game(forms[i]);
        assert_string_equal(tri_node_comment(tri_game_root(game)), "he said\n> no\n---\nso");
        tri_game_free(game);
    }
}

static void a_list_takes_the_shown_board_if_it_fits(void **state)
{
    (void)state;
    tri_game *tri = make_game(TRI_KIND_TRI, 5, TRI_STYLE_DIAMOND);
    opened o = open_text("a2 swap c3", (tri_import_options){tri, NULL});
    assert_board(o.game, TRI_KIND_TRI, 5, "c3", "a2");
    assert_int_equal(tri_game_style(o.game), TRI_STYLE_DIAMOND);
    assert_string_equal(o.report.notice, "The moves were read as Tri 5.");
    assert_string_equal(o.report.other_board, "Hex 11");
    tri_game *other = tri_import_other_reading(o.games, 0);
    assert_board(other, TRI_KIND_HEX, 11, "c3", "b1");
    close_text(&o);

    o = open_text("b c3' H", (tri_import_options){tri, NULL});
    assert_board(o.game, TRI_KIND_TRI, 5, "b h", "c3");
    assert_string_equal(o.report.other_board, "");
    close_text(&o);

    o = open_text("a2 f6", (tri_import_options){tri, NULL});
    assert_board(o.game, TRI_KIND_HEX, 11, "a2", "f6");
    assert_string_equal(o.report.notice, "The moves were read as Hex 11.");
    assert_null(tri_import_other_reading(o.games, 0));
    close_text(&o);

    tri_game *hex = make_game(TRI_KIND_HEX, 7, TRI_STYLE_HEX);
    o = open_text("a2 f6", (tri_import_options){hex, NULL});
    assert_int_equal(tri_game_size(o.game), 11);
    assert_string_equal(o.report.other_board, "Hex 7");
    close_text(&o);
    tri_game_free(hex);
    tri_game_free(other);
    tri_game_free(tri);
}

static void refusals_name_the_cause(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {" \n", "it is empty"},
        {"Dear Ann, I liked b2 (;-) a lot.", "This is not a game"},
        {"\x89PNG\r\n\x1A\n(;;\x01\x02", "This is not a game"},
        {"(;a1)", "Line 1: The property a1 has no value"},
        {"2026 12", "This is not a game"},
        {"a", "This is not a game"},
        {"a1 b2\nc3 oops d4", "Line 2: \"oops\" is not a move"},
        {"a1 b2\n\nA1", "Line 3: The point a1 is occupied"},
        {"a1 b26", "no point \"b26\" on this board of size 25"},
        {"a1 h b2", "equator"},
        {"Hi\n" WORLD "9,a1:xb2", "Line 2: The link has no move at \":xb2\""},
        {WORLD "9x27,a1", "Size 9x27 is not supported"},
        {WORLD "26c1,a1", "Size 26 is not supported"},
        {WORLD "c1,a1", "size"},
        {"FF[4]GM[11];B[a1])", "Line 1: There are moves here"},
        {"(;GM[11];B[a1]C[so [1]) then];W[b2])", "must be written"},
        {"(;GM[11];B[a1]C[ha :]) ok](;W[b2])(;W[c3]))", "must be written"},
        {"(;GM[11];B[a1]) and\n;W[b2])", "Moves follow"},
        {"(;GM[11]EV[Cup[2]]PB[A];B[a1])", "must be written"},
        {"(;SZ[5];B[a2];W[swap];W[a2])", "played again after the swap"},
        {"(;GM[11];B[a1] --\n;W[b2])", "stray text"},
    };
    for (int i = 0; i < TRI_COUNT(cases); i++) {
        opened o = open_text(cases[i][0], (tri_import_options){0});
        if (o.game)
            fail_msg("%s was read", cases[i][0]);
        assert_mentions(o.error.message, cases[i][1]);
        assert_null(strstr(o.error.message, "(;"));
        close_text(&o);
    }
}

static void a_list_or_link_beyond_the_limit_is_refused(void **state)
{
    (void)state;
    static const char *const forms[][2] = {{WORLD "5,", ":s"}, {"a1 ", "swap"}};
    for (int i = 0; i < TRI_COUNT(forms); i++) {
        tri_buffer text = {0};
        tri_buffer_add(&text, forms[i][0]);
        for (size_t count = 0; count <= TRI_SGF_MAX_BYTES / strlen(";W[swap-pieces]"); count++)
            tri_buffer_add(&text, forms[i][1]);
        opened o = open_text(text.bytes, (tri_import_options){0});
        assert_null(o.games);
        assert_mentions(o.error.message, "32 MB");
        tri_buffer_free(&text);
    }
}

static void moves_that_are_skipped_are_reported(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"(;GM[11];B[a1])\nBetter was ;B[b2] (I think)", "Line 2: Text that looks like moves"},
        {"(;GM[11];B[a1])\n\n;FF[4]GM[11];B[b2])", "Line 3: Text that looks like moves"},
        {"(;GM[11];B[a1])\n(FF[4]GM[11];B[b2])", "Line 2: Text that looks like moves"},
        {";FF[4];W[b2])\n(;GM[11];B[a1])", "Line 1: Text that looks like moves"},
        {"(;GM[11];B[a1]C[good\n;W[b2])", "Line 2: A move seems to have been read as part"},
        {"See [1] :)\n(;GM[11];B[a1]C[try ;W[b2\\]])\nmore [2]) notes", ""},
    };
    for (int i = 0; i < TRI_COUNT(cases); i++) {
        opened o = open_text(cases[i][0], (tri_import_options){0});
        assert_board(o.game, TRI_KIND_HEX, 11, "a1", "-");
        assert_mentions(o.report.notice, cases[i][1]);
        assert_int_equal(*o.report.notice != '\0', *cases[i][1] != '\0');
        close_text(&o);
    }
}

static void undeclared_text_is_reported_and_can_be_read_again(void **state)
{
    (void)state;
    const char *text = "(;GM[11];B[a1]C[\x95\x5C];W[b2];B[c3])";
    opened o = open_text(text, (tri_import_options){0});
    assert_board(o.game, TRI_KIND_HEX, 11, "a1 c3", "-");
    assert_true(o.report.doubts_encoding);
    assert_mentions(o.report.notice, "not UTF-8");
    assert_mentions(o.report.notice, "because of the encoding");
    close_text(&o);

    o = open_text(text, (tri_import_options){.encoding = "CP932"});
    assert_board(o.game, TRI_KIND_HEX, 11, "a1 c3", "b2");
    assert_string_equal(tri_node_comment(tri_node_first_child(tri_game_root(o.game))), "表");
    assert_string_equal(o.report.notice, "");
    close_text(&o);

    for (const tri_encoding_choice *choice = tri_encoding_choices; choice->title; choice++) {
        o = open_text("(;GM[11]PB[\xC4\xC4])", (tri_import_options){.encoding = choice->encoding});
        assert_non_null(o.game);
        assert_false(o.report.doubts_encoding);
        close_text(&o);
    }
    o = open_text("(;GM[11]CA[GBK]PB[\xFF])", (tri_import_options){0});
    assert_mentions(o.report.notice, "not valid");
    close_text(&o);
    o = open_text("(;GM[11]CA[Latin1]PB[\xE9])", (tri_import_options){0});
    assert_false(o.report.doubts_encoding);
    close_text(&o);
    o = open_text(text, (tri_import_options){.encoding = "KOI9"});
    assert_mentions(o.error.message, "KOI9 is not supported");
}

static void the_sound_part_of_a_damaged_game_opens(void **state)
{
    (void)state;
    static const char *const cases[][4] = {
        {"(;GM[11]RE[W+R];B[a1];W[b2]", "a1", "b2", ""},
        {"(;GM[11];B[a1];W[b2]C[cut\n(;FF[4]GM[11];B[c3])", "a1", "b2", ""},
        {"(;GM[11];B[a1];W[b2]!;B[c3])", "a1", "b2", ""},
        {"(;GM[11]RE[B+T];B[a1](;W[b2];B[c3])(;W[zz9](;B[d4])(;B[e5]))(;W[f6]))", "a1 c3", "b2",
         "B+Time"},
        {"(;GM[11]RE[B+T];B[a1](;W[a1];B[c3])(;W[b2]))", "a1", "-", ""},
        {"(;GM[11]EV[Cup[2]]PB[A];B[a1];W[b2])", "a1", "b2", ""},
        {"(;GM[11];B[a1]C[so [1]) then];W[b2])", "a1", "-", ""},
        {"a1 b2 a1 c3", "a1", "b2", ""},
        {"(;GM[11];B[z9];W[b2])", NULL, NULL, NULL},
        {"(;GM[1];B[pd]", NULL, NULL, NULL},
    };
    for (int i = 0; i < TRI_COUNT(cases); i++) {
        opened o = open_text(cases[i][0], (tri_import_options){0});
        assert_null(o.game);
        o.game = tri_import_sound_part(o.games, 0);
        if (cases[i][1]) {
            assert_board(o.game, TRI_KIND_HEX, 11, cases[i][1], cases[i][2]);
            assert_string_equal(tri_sgf_result(o.game), cases[i][3]);
            char *text = tri_sgf_write(o.game, NULL);
            tri_game_free(read_game(text));
            free(text);
        } else {
            assert_null(o.game);
        }
        if (i == 3) {
            const tri_node *first =
                tri_node_first_child(tri_node_first_child(tri_game_root(o.game)));
            const tri_node *second = tri_node_next_sibling(first);
            assert_mentions(tri_node_comment(second), "zz9");
            assert_int_equal(tri_node_move(tri_node_next_sibling(second)),
                             tri_game_find_move(o.game, "f6"));
        }
        close_text(&o);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_form_gives_its_stones),
        cmocka_unit_test(each_link_in_a_text_is_a_game),
        cmocka_unit_test(quotation_marks_in_a_comment_stay),
        cmocka_unit_test(a_list_takes_the_shown_board_if_it_fits),
        cmocka_unit_test(refusals_name_the_cause),
        cmocka_unit_test(a_list_or_link_beyond_the_limit_is_refused),
        cmocka_unit_test(moves_that_are_skipped_are_reported),
        cmocka_unit_test(undeclared_text_is_reported_and_can_be_read_again),
        cmocka_unit_test(the_sound_part_of_a_damaged_game_opens),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
