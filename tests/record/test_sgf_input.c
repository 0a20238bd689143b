/* Records as people have them, and records that must be refused. */
#include "game_trees.h"
#include "scratch_files.h"
#include "sgf_internal.h"

#define CLEAN "(;FF[4]GM[Tri]SZ[5]PB[Zoë’s]\n;B[c3]C[one\ntwo]\n;W[h]\n;AB[a1][b1]PL[W])\n"

static void assert_reads_as_clean(const char *bytes, size_t size)
{
    tri_error error;
    tri_game *clean = read_game(CLEAN);
    tri_game *game = tri_sgf_read(bytes, size, &error);
    if (!game)
        fail_msg("%s in %s", error.message, bytes);
    assert_same_place(clean, game);
    assert_same_tree(clean, game);
    tri_game_free(game);
    tri_game_free(clean);
}

static void untidy_forms_give_the_same_game(void **state)
{
    (void)state;
    static const char *const forms[] = {
        "\xEF\xBB\xBF" CLEAN,
        "From: a friend (the one who won ;-) (;)\n\n" CLEAN "-- \nsent from (my phone\x1A",
        "(;FF[4]GM[Tri]SZ[5]PB[Zoë’s]\r\n;B[c3]C[one\r\ntwo]\r\n;W[h]\r\n;AB[a1][b1]PL[W])\r\n",
        "(;FF[4]GM[Tri]SZ[5]PB[Zoë’s]\r;B[c3]C[one\rtwo]\r;W[h]\r;AB[a1][b1]PL[W])\r",
        "(;GM[Tri]SZ[5]PB[Zo\xEB\x92s];B[c3]C[one\ntwo];W[h];AB[a1][b1]PL[W])",
        "(;CA[UTF-8]GM[Tri]SZ[5]PB[Zo\xEB\x92s];B[c3]C[one\ntwo];W[h];AB[a1][b1]PL[W])",
        "(;CA[ISO-8859-1]GM[Tri]SZ[5]PB[Zoë’s];B[c3]C[one\ntwo];W[h];AB[a1][b1]PL[W])",
        "(;CA[GB2312]GM[TRI]SZ[5]BS[HEX]PB[Zoë’s];B[C3]C[one\ntwo];W[H];AB[A1][B1]PL[w])",
        "(;gm[tri]sz[5]pb[Zoë’s];b[c3']c[one\ntwo];w[h];Ab[a1:b1]pl[2])",
        " ( ; GM [ Tri ]\tSZ[ 5 : 5 ] PB[ Zoë’s\xC2\xA0]\n\n; B [ c3 ] C[o\\\nne\n\\two]\xC2\xA0;"
        "; W[h\n] ; AB [a1] \n [b1] [a1] PL[ White ] ) ",
        "(;GaMe[Tri]SiZe[5]PlayerBlack[Zoë’s];Black[c3]Comment[one]C[two];White[h]"
        "(;AddBlack[a1]AddBlack[b1]AddWhite[]PLayer[W]))",
    };
    for (int i = 0; i < TRI_COUNT(forms); i++)
        assert_reads_as_clean(forms[i], strlen(forms[i]));
}

static size_t to_utf16(const uint16_t *units, bool big_endian, char *bytes)
{
    size_t size = 0;
    for (; *units; units++, size += 2) {
        bytes[size + big_endian] = (char)(*units & 0xFF);
        bytes[size + !big_endian] = (char)(*units >> 8);
    }
    return size;
}

static void utf16_gives_the_same_game(void **state)
{
    (void)state;
    static const uint16_t marked[] = u"\uFEFF" CLEAN;
    char bytes[sizeof marked];
    for (int form = 0; form < 4; form++)
        assert_reads_as_clean(bytes, to_utf16(marked + form / 2, form % 2, bytes));
    tri_game *game = tri_sgf_read(bytes, to_utf16(u"(;GM[11]PW[😀\xD800]))", true, bytes), NULL);
    assert_non_null(game);
    assert_string_equal(tri_game_player(game, TRI_WHITE), "😀\uFFFD");
    tri_game_free(game);
}

static void assert_refused(const char *text, size_t size, const char *line, const char *cause)
{
    tri_error error;
    if (tri_sgf_read(text, size, &error))
        fail_msg("%.200s was read", text);
    assert_mentions(error.message, line);
    assert_mentions(error.message, cause);
    assert_null(tri_sgf_read(text, size, NULL));
}

static void refusals_give_the_line_and_the_cause(void **state)
{
    (void)state;
    static const char *const cases[][3] = {
        {"", "Line 1:", "empty"},
        {"a letter (not a game)", "Line 1:", "not SGF"},
        {"\n(;A)", "Line 2:", "A has no value"},
        {"(;)", "Line 1:", "no game"},
        {"(;FF[4]\r\nGM[1]SZ[19];B[pd])", "Line 2:", "GM[1] is Go"},
        {"(;GM[Blokus];B[a1])", "Line 1:", "GM[Blokus] is a game that Tri does not have"},
        {"(;FF[4]SZ[19];B[pd];W[dp])", "Line 1:", "Go"},
        {"(;SZ[19]AB[pd][dp];W[dd])", "Line 1:", "Go"},
        {"(;EV[twixt.ch.1]SZ[8]SO[littlegolem];W[H8])", "Line 1:", "a game that Tri does not have"},
        {"(;GM[11]\rSZ[26])", "Line 2:", "Size 26 is not supported"},
        {"(;GM[Tri]SZ[1])", "Line 1:", "sizes 2 to 19"},
        {"(;GM[Tri Geodesic]SZ[5])", "Line 1:", "sizes 1 to 4"},
        {"(;GM[Tri]SZ[7:9])", "Line 1:", "only Hex has oblong"},
        {"(;GM[11]SZ[4294967303])", "Line 1:", "not supported"},
        {"(;GM[11]SZ[7]SZ[9])", "Line 1:", "two values"},
        {"(;GM[11]\n;SZ[7];B[a1])", "Line 2:", "SZ belongs in the first node"},
        {"(;GM[Tri Geodesic]\n;BS[diamond])", "Line 2:", "no style \"diamond\""},
        {"(;GM[Tri]SZ[5];B[c3]\n\n;W[C3])", "Line 3:", "c3 is occupied"},
        {"(;GM[Tri]SZ[5];B[h](;W[a1])\n(;W[a1];B[H]))", "Line 2:", "h is occupied"},
        {"(;GM[Tri]SZ[5]C[a\nb];B[f1])", "Line 2:", "no point \"f1\""},
        {"(;GM[Tri]SZ[5];B[a100])", "Line 1:", "no point \"a100\""},
        {"(;GM[11]SZ[5];AE[a])", "Line 1:", "no point \"a\""},
        {"(;GM[11]SZ[5];AB[a1:f2])", "Line 1:", "no point \"a1:f2\""},
        {"(;GM[11];AB[a1]\nAW[a1])", "Line 2:", "a1 is set up in two ways"},
        {"(;GM[11];B[a1]\nW[a2])", "Line 2:", "two moves"},
        {"(;GM[11];PL[red])", "Line 1:", "PL[red]"},
        {"(;GM[Tri];B[a1];W[a2]\n;B[swap])", "Line 2:", "only answer the first move"},
        {"(;GM[11]\n;B[a1]\n\n", "Line 2:", "cut off"},
        {"(;GM[11]\n;B[a1]C[and\nso", "Line 2:", "cut off"},
        {"(;GM[11];B[a1]\n, W[a2])", "Line 2:", "stray text at \", W[a2])\""},
        {"(;GM[11] 囲碁の棋譜です)", "Line 1:", "at \"囲碁の棋譜で\""},
        {"(;GM[11]\x1B)", "Line 1:", "control character"},
        {"(;GM[11](B[a1]))", "Line 1:", "must follow"},
        {"(;GM[11](;B[a1])\n;W[a2])", "Line 2:", "another variation"},
        {"(;GM[11];B[a1])\n;W[a2])", "Line 1:", "Moves follow"},
        {"FF[4]GM[11]\n;B[a1](;W[b2])(;W[c3]))", "Line 2:", "beginning of their game"},
        {"(;GM[11]CA[KOI9-X]PB[\xE1\xCE\xCE\xC1])", "Line 1:", "KOI9-X"},
    };
    for (int i = 0; i < TRI_COUNT(cases); i++)
        assert_refused(cases[i][0], strlen(cases[i][0]), cases[i][1], cases[i][2]);
}

static void a_file_cut_anywhere_is_refused(void **state)
{
    (void)state;
    char *text = get_file(TEST_DATA "/records/version-1/game.trisgf");
    for (size_t size = strlen("(;"); size < strlen(text) - strlen("\n"); size++)
        assert_refused(text, size, "Line ", "cut off");
    free(text);
}

static char *repeat(const char *head, const char *part, int count, const char *closing,
                    const char *tail)
{
    tri_buffer text = {0};
    tri_buffer_add(&text, head);
    for (int i = 0; i < 2 * count; i++)
        tri_buffer_add(&text, i < count ? part : closing);
    tri_buffer_add(&text, tail);
    return tri_buffer_take(&text);
}

static void nesting_is_limited_both_ways(void **state)
{
    (void)state;
    char *text = repeat("(;GM[11]SZ[3]", "(;W[pass])(;B[pass]", TRI_SGF_MAX_DEPTH, ")", ")");
    assert_refused(text, strlen(text), "Line 1:", "10,000 levels");
    free(text);

    text = repeat("(;GM[11]SZ[3]", "(;B[pass]", TRI_SGF_MAX_DEPTH - 1, ")(;W[pass])", ")");
    tri_game *game = read_game(text);
    free(text);
    text = tri_sgf_write(game, NULL);
    assert_non_null(text);
    tri_game_free(read_game(text));
    free(text);

    /* One more level could not be read again, so it is not written. */
    play_moves(game, "a1");
    tri_game_undo(game);
    play_moves(game, "a2");
    tri_error error;
    assert_null(tri_sgf_write(game, &error));
    assert_mentions(error.message, "10,000 levels");
    tri_game_free(game);
}

static void size_is_limited_both_ways(void **state)
{
    (void)state;
    size_t size = TRI_SGF_MAX_BYTES;
    char *text = malloc(size + 2);
    assert_non_null(text);
    memset(text, 'x', size + 1);
    memcpy(text, "(;GM[11]C[", sizeof "(;GM[11]C[" - 1);
    text[size - 2] = ']';
    text[size - 1] = ')';
    text[size + 1] = '\0';
    assert_refused(text, size + 1, "", "32 MB");
    put_file("large.sgf", text);
    tri_error error;
    assert_null(tri_sgf_load("large.sgf", &error));
    assert_mentions(error.message, "32 MB");

    tri_game *game = tri_sgf_read(text, size, NULL);
    assert_non_null(game);
    put_file("old.sgf", "old");
    assert_false(tri_sgf_save(game, "old.sgf", &error));
    assert_mentions(error.message, "32 MB");
    assert_file_holds("old.sgf", "old");
    tri_game_free(game);
    free(text);
}

static void long_and_wide_trees_need_no_stack(void **state)
{
    (void)state;
    static const char *const parts[] = {";B[pass]", "(;B[a1])", "XY[z]"};
    for (int i = 0; i < TRI_COUNT(parts); i++) {
        char *text = repeat("(;GM[11]SZ[3]", parts[i], 200000, "", ")");
        tri_game *game = read_game(text);
        char *written = tri_sgf_write(game, NULL);
        assert_non_null(written);
        assert_true(strlen(written) > strlen(text));
        tri_game_free(game);
        free(written);
        free(text);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(untidy_forms_give_the_same_game),
        cmocka_unit_test(utf16_gives_the_same_game),
        cmocka_unit_test(refusals_give_the_line_and_the_cause),
        cmocka_unit_test(a_file_cut_anywhere_is_refused),
        cmocka_unit_test(nesting_is_limited_both_ways),
        scratch_test(size_is_limited_both_ways),
        cmocka_unit_test(long_and_wide_trees_need_no_stack),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
