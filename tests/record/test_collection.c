#include "game_trees.h"
#include "scratch_files.h"

#include <tri/sgf.h>

#define FIRST "(;FF[4]GM[11]SZ[5]PB[One]PW[Two\nlines]DT[2026-01-02]RE[B+Resign];B[a1];W[resign])\n"
#define MIDDLE "(;FF[4]GM[Tri]SZ[4]PB[Three];B[a1]C[a comment](;W[b2];B[c3])(;W[d4]))\n"
#define LAST "(;FF[4]GM[Tri Geodesic]SZ[1];B[b2])\n"

static tri_collection *read_collection(const char *text, int count)
{
    tri_collection *games = tri_collection_read(text, strlen(text), NULL);
    assert_non_null(games);
    if (tri_collection_count(games) != count)
        fail_msg("%d games in %s", tri_collection_count(games), text);
    return games;
}

static void assert_game(const tri_collection *games, int index, tri_kind kind, int size, int moves,
                        const char *black)
{
    tri_kind found_kind;
    int found_size;
    assert_true(tri_collection_board(games, index, &found_kind, &found_size, NULL));
    assert_int_equal(found_kind, kind);
    assert_int_equal(found_size, size);
    assert_int_equal(tri_collection_move_count(games, index), moves);
    tri_game *game = tri_collection_game(games, index, NULL);
    assert_non_null(game);
    assert_stones(game, TRI_BLACK, black);
    tri_game_free(game);
}

static void games_are_summarised(void **state)
{
    (void)state;
    tri_collection *games = read_collection("Games:\n" FIRST "and (then)\n" MIDDLE LAST "End", 3);
    assert_game(games, 0, TRI_KIND_HEX, 5, 1, "a1");
    assert_game(games, 1, TRI_KIND_TRI, 4, 3, "a1 c3");
    assert_game(games, 2, TRI_KIND_GEODESIC, 1, 1, "b2");
    assert_string_equal(tri_collection_player(games, 0, TRI_BLACK), "One");
    assert_string_equal(tri_collection_player(games, 0, TRI_WHITE), "Two lines");
    assert_string_equal(tri_collection_date(games, 0), "2026-01-02");
    assert_string_equal(tri_collection_result(games, 0), "B+Resign");
    assert_string_equal(tri_collection_player(games, 1, TRI_BLACK), "Three");
    assert_string_equal(tri_collection_result(games, 2), "");
    tri_collection_free(games);
    tri_error error;
    assert_null(tri_collection_read("none", 4, &error));
    assert_mentions(error.message, "not SGF");
}

/* `bad` begins on line 3. */
static void assert_hides_nothing(const char *bad, int length, const char *cause)
{
    char text[512];
    snprintf(text, sizeof text, FIRST "%.*s\n" LAST, length, bad);
    tri_collection *games = read_collection(text, 3);
    assert_game(games, 0, TRI_KIND_HEX, 5, 1, "a1");
    assert_game(games, 2, TRI_KIND_GEODESIC, 1, 1, "b2");
    tri_error error;
    assert_null(tri_collection_game(games, 1, &error));
    assert_mentions(error.message, cause);
    tri_collection_free(games);
}

static void a_bad_game_hides_no_other(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"(;GM[1];B[pd])", "Line 3: GM[1]"},
        {"(;GM[11]\nSZ[26])", "Line 4: Size 26"},
        {"(;GM[11];B[a1]\n\n;W[a1])", "Line 5: The point a1"},
        {"(;GM[11];B[a1]!(;W[a2])(;W[a3]))", "Line 3: There is stray"},
    };
    for (int i = 0; i < TRI_COUNT(cases); i++)
        assert_hides_nothing(cases[i][0], (int)strlen(cases[i][0]), cases[i][1]);
}

static void a_game_cut_anywhere_hides_no_other(void **state)
{
    (void)state;
    for (size_t length = strlen("(;FF["); length < strlen(MIDDLE) - strlen("\n"); length++)
        assert_hides_nothing(MIDDLE, (int)length, "Line 3: ");
}

static void a_damaged_game_says_why_in_the_list(void **state)
{
    (void)state;
    tri_collection *games = read_collection(FIRST "(;GM[3]PB[Chess])", 2);
    tri_kind kind;
    int size;
    tri_error error;
    assert_false(tri_collection_board(games, 1, &kind, &size, &error));
    assert_mentions(error.message, "Line 3: GM[3]");
    assert_string_equal(tri_collection_player(games, 1, TRI_BLACK), "Chess");
    tri_collection_free(games);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(games_are_summarised),
        cmocka_unit_test(a_bad_game_hides_no_other),
        cmocka_unit_test(a_game_cut_anywhere_hides_no_other),
        cmocka_unit_test(a_damaged_game_says_why_in_the_list),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
