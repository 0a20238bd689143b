/* The computer in the window, in Y, Havannah, Bridg-it and misère. */
#include "driver.h"
#include "game_rules.h"

static const struct {
    tri_kind kind;
    int size;
} boards[] = {{TRI_KIND_Y, 5},          {TRI_KIND_HAVANNAH, 3},   {TRI_KIND_BRIDGIT, 3},
              {TRI_KIND_MISERE_HEX, 3}, {TRI_KIND_MISERE_TRI, 2}, {TRI_KIND_MISERE_Y, 4}};

static launch launch_quick(tri_kind kind, int size)
{
    launch start = launch_game(kind, size, tri_rules_of(kind)->style);
    start.simulations = 4000;
    return start;
}

static void two_computers_finish_each_game_and_the_review_agrees(void **state)
{
    (void)state;
    for (int i = 0; i < TRI_COUNT(boards); i++) {
        launch start = launch_quick(boards[i].kind, boards[i].size);
        start.simulations = 50;
        give_seat(&start, TRI_BLACK, 1);
        give_seat(&start, TRI_WHITE, 2);
        driver *d = start_driver(start);
        await_computer(d);
        assert_true(tri_game_is_over(own_game(d)));
        use_menu(d, "Review");
        await_computer(d);
        const review *r = &session_adviser(app_session(d->app))->review;
        tri_colour winner = tri_game_winner(own_game(d));
        assert_float_equal(r->steps[r->count - 1].black_chance,
                           winner ? (float)(winner == TRI_BLACK) : 0.5F, 0);
        stop_driver(d);
    }
}

static void a_hint_is_played_out_to_the_win_that_it_claims(void **state)
{
    (void)state;
    const struct {
        tri_kind kind;
        int size;
        const char *moves;
    } wins[] = {{TRI_KIND_Y, 5, "b2 a1"},
                {TRI_KIND_HAVANNAH, 3, "a1 c3 a3 a2 c1 b1 e1 d1 e3 e2"},
                {TRI_KIND_BRIDGIT, 3, "c3 a1"},
                {TRI_KIND_MISERE_HEX, 2, "a1 b2"}};
    for (int i = 0; i < TRI_COUNT(wins); i++) {
        driver *d = start_driver(launch_quick(wins[i].kind, wins[i].size));
        type_moves(d, wins[i].moves);
        click_text(d, "Hint");
        await_computer(d);
        assert_shows(d, "which wins against any defence");
        click_text(d, "Play it out");
        press_key(d, KEY_END);
        assert_title(d, "Black wins");
        stop_driver(d);
    }
}

static void an_analysis_says_that_a_draw_is_proved(void **state)
{
    (void)state;
    driver *d = start_driver(launch_quick(TRI_KIND_HAVANNAH, 3));
    type_moves(d, "c2 c4 d4 d1 c1 a2 b3 c3 d2 e3 e2 b2 a3 b1 a1 c5 d3 e1");
    use_menu(d, "Analysis");
    await_computer(d);
    assert_shows(d, "Proved: a draw");
    stop_driver(d);
}

static void to_join_in_a_misere_problem_is_a_miss(void **state)
{
    (void)state;
    driver *d = start_driver(plain_launch());
    drop_game(d, read_game("(;GM[rex]SZ[2]AB[a1]AW[b2]C[Do not join.];B[b1];W[a2])"));
    click_point(d, "a2");
    assert_shows(d, "No: that move joins, and so loses.");
    stop_driver(d);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(two_computers_finish_each_game_and_the_review_agrees),
        scratch_test(a_hint_is_played_out_to_the_win_that_it_claims),
        scratch_test(an_analysis_says_that_a_draw_is_proved),
        scratch_test(to_join_in_a_misere_problem_is_a_miss),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
