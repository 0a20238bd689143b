#include "game_trees.h"
#include "handicap.h"
#include "way.h"

#include <tri/sgf.h>

static tri_game *with_handicap(board_spec spec, int stones)
{
    tri_game *game = make_game(spec.kind, spec.size, spec.style);
    tri_game_set_swap_rule(game, true);
    assert_true(tri_game_set_handicap(game, stones, NULL) && tri_game_place_on_stars(game, NULL));
    return game;
}

static void check_board(board_spec spec)
{
    int most = tri_most_handicap(spec.kind, spec.size, spec.style);
    int sides = spec.kind == TRI_KIND_HEX ? 2 * (spec.size + 1) : 0;
    for (int stones = 1; stones <= most; stones++) {
        tri_game *game = with_handicap(spec, stones);
        tri_way way;
        tri_find_way(tri_game_position(game), TRI_BLACK, &way);
        assert_true(way.needed >= 2 && !tri_game_swap_rule(game));
        char *text = tri_sgf_write(game, NULL);
        tri_game *again = read_game(text);
        assert_int_equal(count_stones(again), sides + stones);
        assert_int_equal(tri_game_handicap(again), stones);
        assert_int_equal(tri_game_turn(again), TRI_WHITE);
        assert_same_tree(game, again);
        free(text);
        tri_game_free(again);
        tri_game_free(game);
    }
    tri_error error;
    assert_false(tri_handicap_fits(spec.kind, spec.size, spec.style, most + 1, &error));
    assert_non_null(strstr(error.message, "too small"));
    assert_true(spec.size < 7 || most == TRI_MAX_HANDICAP);
}

static void every_board_takes_its_stones_and_is_not_won(void **state)
{
    (void)state;
    board_spec spec;
    for (int i = 0; nth_board(i, &spec); i++) {
        check_board(spec);
        if (spec.kind == TRI_KIND_TRI)
            check_board((board_spec){TRI_KIND_HEX, spec.size, spec.style});
    }
}

static void the_stones_stand_on_the_star_points(void **state)
{
    (void)state;
    static const struct {
        board_spec spec;
        int stones;
        const char *points;
    } cases[] = {{{TRI_KIND_TRI, 7, TRI_STYLE_HEX}, 1, "d4"},
                 {{TRI_KIND_TRI, 7, TRI_STYLE_HEX}, 2, "f2 b6"},
                 {{TRI_KIND_TRI, 7, TRI_STYLE_DIAMOND}, 5, "b2 f2 d4 b6 f6"},
                 {{TRI_KIND_HEX, 11, TRI_STYLE_TILE}, 3, "h4 f6 d8"},
                 {{TRI_KIND_HEX, 11, TRI_STYLE_TILE}, 4, "d4 h4 d8 h8"},
                 {{TRI_KIND_GEODESIC, 2, TRI_STYLE_HEX}, 1, "a1"}};
    for (int i = 0; i < TRI_COUNT(cases); i++) {
        tri_game *game = with_handicap(cases[i].spec, cases[i].stones);
        assert_stones(game, TRI_BLACK, cases[i].points);
        tri_game_free(game);
    }
}

static void a_record_that_has_moves_waits_for_no_stones(void **state)
{
    (void)state;
    tri_game *game = read_game("(;GM[11]HA[2];B[a1];B[b2];W[c3])");
    tri_game_go_to(game, tri_game_root(game));
    assert_int_equal(tri_game_stones_to_place(game), 0);
    tri_game_free(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_board_takes_its_stones_and_is_not_won),
        cmocka_unit_test(the_stones_stand_on_the_star_points),
        cmocka_unit_test(a_record_that_has_moves_waits_for_no_stones),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
