/* GTP's clock. */
#include "scratch_files.h"
#include "time_commands.h"

#include <math.h>

/* Runs the commands, and returns the budget for Black after moves that take so many seconds. */
static double budget_after(const char *commands, int moves, double seconds)
{
    tri_gtp gtp;
    assert_true(tri_gtp_start(&gtp, TRI_KIND_TRI, 7, TRI_STYLE_HEX, false, NULL));
    tri_gtp_add_commands(&gtp, tri_gtp_time_commands, NULL);
    put_file("input", commands);
    FILE *in = fopen("input", "r");
    FILE *out = fopen("output", "w");
    assert_true(in && out);
    tri_gtp_serve(&gtp, in, out);
    fclose(in);
    fclose(out);
    for (int i = 0; i < moves; i++)
        tri_gtp_clock_charge(&gtp.clock, TRI_BLACK, seconds);
    double budget = tri_gtp_clock_budget(&gtp.clock, gtp.game, TRI_BLACK);
    tri_gtp_finish(&gtp);
    return budget;
}

#define assert_between(value, least, most) assert_true((value) >= (least) && (value) <= (most))

static void the_settings_mean_what_the_protocol_says(void **state)
{
    (void)state;
    assert_true(isinf(budget_after("", 0, 0)));
    assert_true(isinf(budget_after("time_settings 60 1 0\ntime_left b 0 0\n", 0, 0)));
    assert_true(isinf(budget_after("time_left w 5 0\n", 0, 0)));
    assert_between(budget_after("time_settings 60 0 0\n", 0, 0), 3, 10);
    assert_between(budget_after("time_settings 60 0 0\n", 1, 55), 0.1, 0.5);
    assert_between(budget_after("time_settings 60 0 0\ntime_left b 5\n", 0, 0), 0.1, 0.5);
    assert_between(budget_after("time_settings 60 0 0\ntime_left b 5 0\nclear_board\n", 0, 0), 3,
                   10);
    assert_between(budget_after("time_left B -0,5 0\n", 0, 0), 0, 0);
}

static void byo_yomi_is_shared_among_its_stones_and_renewed(void **state)
{
    (void)state;
    assert_between(budget_after("time_settings 0 10 1\n", 0, 0), 5, 9.5);
    assert_between(budget_after("time_settings 0 50 5\ntime_left b 4 2\n", 0, 0), 1, 2);
    assert_between(budget_after("time_settings 5 50 5\n", 4, 13), 1, 2.7);
    assert_between(budget_after("time_settings 5 50 5\n", 5, 10.9), 8, 10);
}

/* Without the clock, neither of these would ever answer. */
static void a_clock_cuts_any_effort_short(void **state)
{
    (void)state;
    const char *const efforts[] = {"--seconds 1000000", "--simulations 2000000000"};
    for (int i = 0; i < TRI_COUNT(efforts); i++)
        assert_string_equal(
            output_of(
                "printf 'time_settings 3 0 0\\ngenmove b\\ntri-turn\\n' | '%s' --size 19 %s | "
                "grep -c '^= .'",
                TRI_GTP_PROGRAM, efforts[i]),
            "2\n");
}

static void wrong_times_are_refused(void **state)
{
    (void)state;
    assert_true(isinf(budget_after("time_settings 5:00 0 0\ntime_left b 5 -1\n", 0, 0)));
    char *output = get_file("output");
    assert_string_equal(output, "? syntax error: \"5:00\" is not a time in seconds\n\n"
                                "? syntax error: \"-1\" is not a number of stones\n\n");
    free(output);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(the_settings_mean_what_the_protocol_says),
        scratch_test(byo_yomi_is_shared_among_its_stones_and_renewed),
        scratch_test(a_clock_cuts_any_effort_short),
        scratch_test(wrong_times_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
