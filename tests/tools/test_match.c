#include "scratch_files.h"

#include "score.h"

/* A program that accepts everything and always names the same move. */
#define PARROT(move) "'while read -r line; do printf \"= " move "\\n\\n\"; done'"

static const char *run_match(const char *options)
{
    return output_of("cd '%s' && ./tri-match %s 2>&1; echo \"status $?\"", PROGRAMS, options);
}

static void the_interval_is_wilsons(void **state)
{
    (void)state;
    assert_float_equal(score_interval(40, 100).low, 0.3094, 1e-4);
    assert_float_equal(score_interval(40, 100).high, 0.4980, 1e-4);
    assert_float_equal(score_interval(0, 10).low, 0, 1e-6);
    assert_float_equal(score_interval(10, 10).low, 0.7225, 1e-4);
}

/* On so small a board both play perfectly, so each pair of games is shared. */
static void each_opening_is_played_with_either_colour(void **state)
{
    (void)state;
    const char *output = run_match("--game hex --size 3 --games 18 --parallel 2 --first "
                                   "'./tri-gtp --level 5' --second './tri-gtp --level 5'");
    assert_mentions(output, "first wins as black: b2 ");
    assert_mentions(output, "second wins as black: b2 ");
    assert_mentions(output, "first wins as white: a1 ");
    assert_mentions(output, "0 forfeits\nscore 9-9, 50.0% (95% interval 29.0% to 71.0%)\nstatus 0");
}

static void even_openings_are_two_moves_that_decide_nothing(void **state)
{
    (void)state;
    const char *output = run_match("--game geodesic --size 2 --games 4 --even-openings "
                                   "--first " PARROT("resign") " --second " PARROT("resign"));
    char moves[4][2][8];
    for (int i = 0; i < 4; i++) {
        output = strstr(output, "wins as white:");
        assert_non_null(output);
        assert_int_equal(
            sscanf(output++, "wins as white: %7s %7s resign", moves[i][0], moves[i][1]), 2);
        assert_string_not_equal(moves[i][1], "resign");
    }
    assert_string_equal(moves[0][0], moves[1][0]);
    assert_string_equal(moves[0][1], moves[1][1]);
    assert_string_not_equal(moves[0][0], moves[2][0]);
    assert_mentions(run_match("--game hex --size 3 --even-openings --first a --second b"),
                    "Every opening of two moves decides this board\nstatus 1");
    assert_mentions(run_match("--even-openings --free-opening --first a --second b"),
                    "only one of --free-opening and --even-openings\nstatus 2");
}

static void the_programs_are_told_of_the_swap_rule(void **state)
{
    (void)state;
    const char *output = run_match("--game hex --size 3 --games 18 --swap --first "
                                   "'./tri-gtp --level 5' --second './tri-gtp --level 5'");
    assert_mentions(output, "wins as white: b2 swap");
    assert_mentions(output, "black won 0 of 18");
}

static void the_baseline_beats_level_1(void **state)
{
    (void)state;
    const char *output =
        run_match("--size 5 --style diamond --games 4 --free-opening --second './tri-gtp --level 1 "
                  "--seed 1' --first './tri-rave --simulations 3000 --seconds 1000'");
    assert_mentions(output, "0 forfeits\nscore 4-0");
}

static void a_program_that_breaks_the_rules_or_resigns_loses(void **state)
{
    (void)state;
    const char *output =
        run_match("--games 2 --first './tri-gtp --level 1' --second " PARROT("zz"));
    assert_mentions(output, "played \"zz\": There is no such point");
    assert_mentions(output, "2 forfeits\nscore 2-0");
    output = run_match("--games 2 --second './tri-gtp --level 1' --first " PARROT("resign"));
    assert_mentions(output, "0 forfeits\nscore 0-2");
    output = run_match("--games 2 --first './tri-gtp --level 1' --second "
                       "'while read -r a b && [ $a != genmove ]; do printf \"=\\n\\n\"; done'");
    assert_mentions(output, "ended without answering \"genmove");
    assert_mentions(output, "2 forfeits\nscore 2-0");
}

static void a_program_that_oversteps_its_clock_loses(void **state)
{
    (void)state;
    const char *output = run_match(
        "--games 1 --clock 0:01 --free-opening --second './tri-gtp --level 1' --first "
        "'while read -r a b; do [ $a != genmove ] || sleep 1.1; printf \"= a1\\n\\n\"; done'");
    assert_mentions(output, "ran out of time");
    assert_mentions(output, "first: 1 lost on time");
    assert_mentions(run_match("--clock 5min --first a --second b"), "not \"5min\"\nstatus 2");
}

static void a_match_that_cannot_begin_says_why(void **state)
{
    (void)state;
    assert_mentions(run_match("--first ./tri-gtp"), "--second\nstatus 2");
    assert_mentions(
        run_match("--first ./tri-gtp --second true"),
        "\"true\" ended without answering \"tri-game tri\", with exit status 0\nstatus 1");
    assert_mentions(
        run_match("--first ./tri-gtp --second ./tri-gtp --first-setup 'name; fly away'"),
        "refused \"fly away\": \"unknown command\"\nstatus 1");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_interval_is_wilsons),
        cmocka_unit_test(each_opening_is_played_with_either_colour),
        cmocka_unit_test(even_openings_are_two_moves_that_decide_nothing),
        cmocka_unit_test(the_programs_are_told_of_the_swap_rule),
        cmocka_unit_test(the_baseline_beats_level_1),
        cmocka_unit_test(a_program_that_breaks_the_rules_or_resigns_loses),
        cmocka_unit_test(a_program_that_oversteps_its_clock_loses),
        cmocka_unit_test(a_match_that_cannot_begin_says_why),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
