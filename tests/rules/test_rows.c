/* What the rest of the project takes for granted of every row of the table of rules. */
#include "game_rules.h"
#include "game_trees.h"

#include <tri/sgf.h>

static void a_name_leads_back_to_its_game(void **state)
{
    (void)state;
    tri_kind kind;
    for (int i = 0; tri_nth_kind(i, &kind); i++) {
        tri_kind found;
        assert_true(tri_kind_parse(tri_kind_name(kind), &found));
        assert_int_equal(found, kind);
    }
}

static void a_record_opens_as_the_game_that_wrote_it(void **state)
{
    (void)state;
    tri_kind kind;
    for (int i = 0; tri_nth_kind(i, &kind); i++) {
        tri_game *game = make_game(kind, tri_kind_default_size(kind), tri_rules_of(kind)->style);
        char *text = tri_sgf_write(game, NULL);
        tri_game *again = read_game(text);
        assert_int_equal(tri_game_kind(again), kind);
        tri_game_free(again);
        tri_game_free(game);
        free(text);
    }
}

static void a_counterpart_differs_in_having_twins(void **state)
{
    (void)state;
    tri_kind kind;
    for (int i = 0; tri_nth_kind(i, &kind); i++) {
        const tri_rules *rules = tri_rules_of(kind);
        assert_int_not_equal(tri_rules_of(rules->counterpart)->has_twins, rules->has_twins);
    }
}

static void black_joins_in_the_picture_of_a_guide(void **state)
{
    (void)state;
    tri_kind kind;
    for (int i = 0; tri_nth_kind(i, &kind); i++) {
        const tri_guide *guide = tri_rules_of(kind)->guide;
        tri_game *game = make_game(guide->kind, guide->size, tri_rules_of(guide->kind)->style);
        for (const char *const *move = guide->moves; *move; move++)
            assert_true(tri_game_play(game, tri_game_find_move(game, *move), NULL));
        assert_int_equal(tri_position_winner(tri_game_position(game)), TRI_BLACK);
        tri_game_free(game);
    }
}

static void an_empty_board_of_every_size_is_an_open_game(void **state)
{
    (void)state;
    tri_kind kind;
    for (int i = 0; tri_nth_kind(i, &kind); i++)
        for (int size = tri_kind_min_size(kind); size <= tri_kind_max_size(kind); size++) {
            tri_game *game = make_game(kind, size, tri_rules_of(kind)->style);
            assert_false(tri_game_is_over(game));
            tri_game_free(game);
        }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_name_leads_back_to_its_game),
        cmocka_unit_test(a_record_opens_as_the_game_that_wrote_it),
        cmocka_unit_test(a_counterpart_differs_in_having_twins),
        cmocka_unit_test(black_joins_in_the_picture_of_a_guide),
        cmocka_unit_test(an_empty_board_of_every_size_is_an_open_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
