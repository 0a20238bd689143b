/* Saving one game into a record that holds more. */
#include "encodings.h"
#include "game_trees.h"
#include "scratch_files.h"
#include "sgf_replace.h"

#include <tri/sgf.h>

#define OLD "(;GM[11]SZ[3];B[a1]C[(so)])"
#define WRITTEN(encoding, line_end, name)                                                          \
    "(;FF[4]CA[" encoding "]GM[11]SZ[3]PB[" name "]" line_end ";B[b2])"
#define NEW WRITTEN("UTF-8", "\n", "表")
#define GAME NEW "\n"

static void only_the_games_own_bytes_change(void **state)
{
    (void)state;
    static const struct {
        const char *before, *old, *after;
        int index;
        const char *fresh;
    } cases[] = {
        {"", OLD, "\n", 0, NEW},
        {"\xEF\xBB\xBF Notes :)\n", OLD, "\nmore (notes\x1A", 0, NEW},
        {"caf\xE9\n> quoted\n", OLD, "\n\xFF\r", 0, NEW},
        {OLD "\r\n", OLD, "\r\n" OLD, 1, WRITTEN("UTF-8", "\r\n", "表")},
        {"(;GM[11];B[a1]C[cut\n", "(;FF[4]GM[11];B[a1])", "\n(FF[4];B[b2])\n;GM[1];B[pd])", 1, NEW},
        {"(;GM[11]PB[\xC0\xEE])", OLD, "(;GM[11]CA[GBK]PB[\x81\x5C])", 1, NEW},
        {"", "(;GM[11]CA[Shift_JIS]PB[\x83\x5D])", "\n", 0, NEW},
        {"(;GM[11]CA[Shift_JIS]PB[\x83\x5C])", "(;GM[11]CA[Shift_JIS]PB[\x83\x5D])", "\x83\x5D", 1,
         WRITTEN("Shift_JIS", "\n", "\x95\x5C")},
    };
    for (int i = 0; i < TRI_COUNT(cases); i++) {
        char text[300];
        tri_error error;
        snprintf(text, sizeof text, "%s%s%s", cases[i].before, cases[i].old, cases[i].after);
        put_file("g.sgf", text);
        if (tri_sgf_save_into("g.sgf", cases[i].index, GAME, &error) != TRI_SAVED)
            fail_msg("%d: %s", i, error.message);
        snprintf(text, sizeof text, "%s%s%s", cases[i].before, cases[i].fresh, cases[i].after);
        assert_file_holds("g.sgf", text);
    }
    put_file("blank.sgf", "\n");
    assert_int_equal(tri_sgf_save_into("blank.sgf", 0, GAME, NULL), TRI_SAVED);
    assert_int_equal(tri_sgf_save_into("none.sgf", 3, GAME, NULL), TRI_SAVED);
    assert_file_holds("blank.sgf", GAME);
    assert_file_holds("none.sgf", GAME);
    assert_int_equal(tri_sgf_save_into(".", 0, GAME, NULL), TRI_SAVE_FAILED);
}

static void utf16_stays_utf16(void **state)
{
    (void)state;
    for (int big = 0; big < 2; big++) {
        const char *encoding = big ? "UTF-16BE" : "UTF-16LE";
        tri_buffer old = {0};
        tri_buffer expected = {0};
        tri_buffer out = {0};
        /* These two characters hold the bytes of round brackets. */
        tri_add_converted(&old, tri_span_of("\uFEFF\u2829\u2928\r\n" OLD "é"), TRI_UTF_8, encoding);
        tri_add_converted(&expected,
                          tri_span_of("\uFEFF\u2829\u2928\r\n" WRITTEN("UTF-8", "\r\n", "表") "é"),
                          TRI_UTF_8, encoding);
        assert_true(tri_sgf_replace_game(old.bytes, old.length, 0, GAME, &out, NULL));
        assert_int_equal(out.length, expected.length);
        assert_memory_equal(out.bytes, expected.bytes, out.length);
        tri_buffer_free(&old);
        tri_buffer_free(&expected);
        tri_buffer_free(&out);
    }
}

static void what_would_be_lost_is_not_overwritten(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"a1 b2", "not an SGF record"},
        {"(;GM[11];B[a1]", "damaged"},
        {"(;GM[11];B[a1](;W[b2])(;W[a1]))", "damaged"},
        {"(;GM[11]PB[\xC0\xEE])", "misread"},
        {"(;GM[11]CA[UTF-8]PB[\xC0\xEE ])", "misread"},
        {"(;GM[11]CA[GBK]PB[\xFF])", "misread"},
        {"(;SZ[5]SO[littlegolem.net];W[aa])", "Little Golem"},
        {"(;SZ[5]SO[littlegolem.net])", "Little Golem"},
        {"> (;GM[11]\n> ;B[a1])", "mail"},
        {"(;GM[11]CA[KOI8-R]PB[\xE1])\xE1", "KOI8-R, cannot hold"},
    };
    for (int i = 0; i < TRI_COUNT(cases); i++) {
        tri_error error;
        put_file("g.sgf", cases[i][0]);
        assert_int_equal(tri_sgf_save_into("g.sgf", 0, GAME, &error), TRI_SAVE_UNSAFE);
        assert_mentions(error.message, cases[i][1]);
        assert_file_holds("g.sgf", cases[i][0]);
    }
    put_file("g.sgf", OLD);
    assert_int_equal(tri_sgf_save_into("g.sgf", 1, GAME, NULL), TRI_SAVE_UNSAFE);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(only_the_games_own_bytes_change),
        cmocka_unit_test(utf16_stays_utf16),
        scratch_test(what_would_be_lost_is_not_overwritten),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
