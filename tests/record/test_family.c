/* Records and links of Y, Havannah, Bridg-it, misère and oblong Hex. */
#include "game_internal.h"
#include "game_link.h"
#include "game_trees.h"
#include "import.h"
#include "result.h"

#include <tri/sgf.h>

static tri_game *open_on(const tri_game *shown, const char *text, tri_error *error)
{
    tri_collection *games =
        tri_import(text, strlen(text), (tri_import_options){.shown = shown}, error);
    tri_game *game = games ? tri_import_game(games, 0, &(tri_import_report){0}, error) : NULL;
    tri_collection_free(games);
    return game;
}

static void assert_opens_on(const tri_game *shown, const char *text, tri_kind kind, int size,
                            const char *black, const char *white)
{
    tri_error error;
    tri_game *game = open_on(shown, text, &error);
    if (!game)
        fail_msg("%s in %s", error.message, text);
    assert_int_equal(tri_game_kind(game), kind);
    assert_int_equal(tri_game_size(game), size);
    assert_stones(game, TRI_BLACK, black);
    assert_stones(game, TRI_WHITE, white);
    tri_game_free(game);
}

static void on_every_game(void (*check)(tri_game *game))
{
    tri_random random = {7};
    tri_kind kind;
    for (int i = 0; tri_nth_kind(i, &kind); i++) {
        int most = tri_kind_max_size(kind);
        const int sizes[] = {tri_kind_min_size(kind), most,
                             tri_rules_of(kind)->has_oblongs ? tri_size_of(most, 3) : 3};
        for (int k = 0; k < TRI_COUNT(sizes); k++) {
            tri_game *game = make_game(kind, sizes[k], TRI_STYLE_HEX);
            tri_game_set_swap_rule(game, true);
            for (int tries = 0; tries < 60; tries++)
                tri_game_play(game,
                              tri_game_can_swap(game)
                                  ? TRI_SWAP
                                  : tri_random_below(&random, tri_game_board(game)->move_count),
                              NULL);
            check(game);
            tri_game_free(game);
        }
    }
}

static void assert_opens_like(char *text, const tri_game *game)
{
    tri_game *again = open_on(NULL, text, NULL);
    assert_non_null(again);
    assert_int_equal(again->kind, game->kind);
    assert_int_equal(again->size, game->size);
    assert_memory_equal(again->state.colours, game->state.colours, TRI_MAX_MOVES);
    assert_string_equal(tri_sgf_result(again), tri_sgf_result(game));
    tri_game_free(again);
    free(text);
}

static void check_record(tri_game *game)
{
    assert_opens_like(tri_sgf_write(game, NULL), game);
}

static void check_links(tri_game *game)
{
    assert_opens_like(tri_link_write(game, 0, NULL), game);
    assert_opens_like(tri_link_write_own(game, 29, NULL), game);
}

static void every_game_comes_back_from_its_record(void **state)
{
    (void)state;
    on_every_game(check_record);
}

static void every_game_comes_back_from_its_links(void **state)
{
    (void)state;
    on_every_game(check_links);
}

static void a_link_that_was_sent_keeps_its_meaning(void **state)
{
    (void)state;
    assert_opens_on(NULL, "tri:109r44411mh03k2zfg", TRI_KIND_HAVANNAH, 4, "a1 d4", "g4");
    assert_opens_on(NULL, "tri:107t1351x4zq9jf4", TRI_KIND_MISERE_HEX, tri_size_of(5, 3), "e1",
                    "a3");
}

static void little_golem_havannah_starts_with_our_black(void **state)
{
    (void)state;
    assert_opens_on(NULL,
                    "(;FF[4]EV[null]SZ[4]RU[LG]RE[B]SO[littlegolem];W[G4];B[swap];W[E6];B[A1])",
                    TRI_KIND_HAVANNAH, 4, "e6", "a1 g4");
    assert_opens_on(NULL, "(;FF[4]EV[havannah.ch.1]SZ[4]SO[littlegolem];W[D7])", TRI_KIND_HAVANNAH,
                    4, "d7", "-");
}

static void morat_numbers_havannah_along_diagonals(void **state)
{
    (void)state;
    assert_opens_on(NULL, "(;FF[4]GM[havannah]AP[morat-havannah:1]SZ[4];B[g4];W[b2])",
                    TRI_KIND_HAVANNAH, 4, "g1", "b2");
}

static void a_hexgui_triangle_is_y_only_for_a_player_of_y(void **state)
{
    (void)state;
    const char *triangle = "(;AP[HexGui:0.9]GM[11]SZ[5];B[a1];W[e5];B[b4])";
    tri_game *y = make_game(TRI_KIND_Y, 13, TRI_STYLE_HEX);
    assert_opens_on(y, triangle, TRI_KIND_Y, 5, "b2 a5", "e1");
    assert_opens_on(NULL, triangle, TRI_KIND_HEX, 5, "a1 b4", "e5");
    assert_opens_on(y, "(;AP[HexGui:0.9]GM[11]SZ[5];B[b1])", TRI_KIND_HEX, 5, "b1", "-");
    tri_game_free(y);
}

static void a_hexgui_triangle_of_six_moves_is_offered_as_the_other_game(void **state)
{
    (void)state;
    const char *text = "(;AP[HexGui:0.9]GM[11]SZ[5];B[a1];W[e5];B[b4];W[a2];B[a3])"
                       "(;AP[HexGui:0.9]GM[11]SZ[5];B[a1];W[e5];B[b4];W[a2];B[a3];W[c3])"
                       "(;AP[HexGui:0.9]GM[11]SZ[5];B[a1];W[e5];B[b4];W[a2];B[a3];W[c2])"
                       "(;AP[HexGui:0.9]GM[11]SZ[5:6];B[a1];W[e5];B[b4];W[a2];B[a3];W[c3])";
    const char *const offers[2][4] = {{"", "Y 5", "", ""}, {"Hex 5", "Hex 5", "", ""}};
    tri_game *y = make_game(TRI_KIND_Y, 13, TRI_STYLE_HEX);
    for (int i = 0; i < 8; i++) {
        const char *offer = offers[i / 4][i % 4];
        tri_import_report report;
        tri_collection *games =
            tri_import(text, strlen(text), (tri_import_options){.shown = i / 4 ? y : NULL}, NULL);
        tri_game *game = tri_import_game(games, i % 4, &report, NULL);
        tri_game *other = tri_import_other_reading(games, i % 4);
        assert_non_null(game);
        assert_string_equal(report.other_board, offer);
        assert_int_equal(*report.notice != '\0', *offer != '\0');
        assert_int_equal(other != NULL, *offer != '\0');
        if (other)
            assert_stones(other, TRI_BLACK, *offer == 'Y' ? "b2 a3 a5" : "a1 a3 b4");
        tri_game_free(other);
        tri_game_free(game);
        tri_collection_free(games);
    }
    tri_game_free(y);
}

static void oblong_hex_has_its_columns_first_but_in_a_diagram(void **state)
{
    (void)state;
    int size = tri_size_of(7, 3);
    assert_opens_on(NULL, "(;GM[11]SZ[7:3];B[g1];W[a3])", TRI_KIND_HEX, size, "g1", "a3");
    assert_opens_on(NULL, "https://hexworld.org/board/#7x3c1,g1a3", TRI_KIND_HEX, size, "g1", "a3");
    assert_opens_on(NULL, "<hexboard size=\"3x7\" contents=\"R g1 B a3\" />", TRI_KIND_HEX, size,
                    "g1", "a3");
}

static void hex_links_run_from_size_1_to_25(void **state)
{
    (void)state;
    assert_opens_on(NULL, "https://hexworld.org/board/#1c1,a1", TRI_KIND_HEX, 1, "a1", "-");
    assert_opens_on(NULL, "https://hexworld.org/board/#25c1,y25a1", TRI_KIND_HEX, 25, "y25", "a1");
}

static void a_full_board_with_no_figure_is_saved_as_a_draw(void **state)
{
    (void)state;
    tri_game *game = make_game(TRI_KIND_HAVANNAH, 3, TRI_STYLE_HEX);
    play_moves(game, "c2 c4 d4 d1 c1 a2 b3 c3 d2 e3 e2 b2 a3 b1 a1 c5 d3 e1 b4");
    char *text = tri_sgf_write(game, NULL);
    assert_non_null(strstr(text, "RE[0]"));
    free(text);
    tri_game_free(game);
}

static void what_a_game_lacks_is_refused_with_its_line(void **state)
{
    (void)state;
    const char *const cases[][2] = {
        {"(;GM[Havannah]\nSZ[11])", "Line 2: Size 11 is not supported: the Havannah board"},
        {"(;GM[y]SZ[5:4])", "Line 1: Size 5x4 is not supported: only Hex"},
        {"(;GM[y]SZ[5];B[e2])", "Line 1: There is no point \"e2\""},
        {"(;GM[Bridg-it]SZ[5]AE[b1])", "Line 1: There is no point \"b1\""},
        {"(;GM[rex]SZ[5];B[])", "Line 1: Nobody may pass"},
        {"(;GM[11]SZ[5:4];B[a1];W[swap-pieces])", "Line 1: An oblong board has no swap"},
        {"(;GM[11]SZ[98311])", "Line 1: Size 98311 is not supported"}};
    for (int i = 0; i < TRI_COUNT(cases); i++) {
        tri_error error;
        assert_null(open_on(NULL, cases[i][0], &error));
        if (!strstr(error.message, cases[i][1]))
            fail_msg("%s for %s", error.message, cases[i][0]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_game_comes_back_from_its_record),
        cmocka_unit_test(every_game_comes_back_from_its_links),
        cmocka_unit_test(a_link_that_was_sent_keeps_its_meaning),
        cmocka_unit_test(little_golem_havannah_starts_with_our_black),
        cmocka_unit_test(morat_numbers_havannah_along_diagonals),
        cmocka_unit_test(a_hexgui_triangle_is_y_only_for_a_player_of_y),
        cmocka_unit_test(a_hexgui_triangle_of_six_moves_is_offered_as_the_other_game),
        cmocka_unit_test(oblong_hex_has_its_columns_first_but_in_a_diagram),
        cmocka_unit_test(hex_links_run_from_size_1_to_25),
        cmocka_unit_test(a_full_board_with_no_figure_is_saved_as_a_draw),
        cmocka_unit_test(what_a_game_lacks_is_refused_with_its_line),

    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
