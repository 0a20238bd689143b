/* The engine's commands and options, in the real tri-gtp. */
#include "testing.h"

#include "gtp_client.h"

static void start(gtp_client *gtp, const char *options)
{
    tri_program program = {.patience = 600};
    snprintf(program.command, sizeof program.command, "\"%s\" %s", TRI_GTP, options);
    *gtp = (gtp_client){0};
    assert_true(gtp_start(gtp, &program));
}

static const char *ask(gtp_client *gtp, const char *command)
{
    assert_int_equal(gtp_ask(gtp, "%s", command), GTP_DONE);
    return gtp_reply_line(gtp);
}

static void assert_refused(gtp_client *gtp, const char *command, const char *cause)
{
    assert_int_equal(gtp_ask(gtp, "%s", command), GTP_REFUSED);
    assert_non_null(strstr(gtp_reply_line(gtp), cause));
}

/* All that it writes to its standard output until it ends. The caller frees it. */
static tri_buffer await_end(gtp_client *gtp)
{
    tri_buffer output = {0};
    for (;;) {
        char bytes[256];
        int code;
        bool ended = tri_child_state_of(gtp->child, &code) != TRI_CHILD_RUNNING;
        size_t count = tri_child_read(gtp->child, TRI_CHILD_OUTPUT, bytes, sizeof bytes);
        if (ended && count == 0)
            return output;
        tri_buffer_add_bytes(&output, bytes, count);
        tri_child_wait(gtp->child, 0.01);
    }
}

static void genmove_plays_and_reg_genmove_only_names(void **state)
{
    (void)state;
    gtp_client gtp;
    start(&gtp, "--game hex --size 3 --level 5");
    assert_true(gtp_send_each(&gtp, "play b b1; play b b2; play w a3; play w c1", NULL));
    assert_string_equal(ask(&gtp, "reg_genmove w"), "b3");
    assert_string_equal(ask(&gtp, "tri-stones w"), "c1 a3");
    assert_string_equal(ask(&gtp, "genmove BLACK"), "b3");
    assert_string_equal(ask(&gtp, "genmove w"), "resign");
    assert_string_equal(ask(&gtp, "genmove b"), "resign");
    assert_string_equal(ask(&gtp, "final_score"), "B+");
    assert_string_equal(ask(&gtp, "tri-solve w"), "black");
    assert_string_equal(ask(&gtp, "tri-solve b"), "black");
    assert_string_equal(ask(&gtp, "tri-winning-moves b"), "");
    assert_string_equal(ask(&gtp, "tri-line w"), "");
    assert_refused(&gtp, "genmove red", "a colour is");
    gtp_quit(&gtp);
}

static void the_solver_answers(void **state)
{
    (void)state;
    gtp_client gtp;
    start(&gtp, "--size 3 --style diamond");
    assert_string_equal(ask(&gtp, "tri-winning-moves b"), "b f b2");
    assert_true(gtp_send_each(&gtp, "tri-game hex; boardsize 2; param_dfpn use_guifx 1", NULL));
    assert_string_equal(ask(&gtp, "tri-analyse b"), "a1 L b1 W a2 W b2 L");
    ask(&gtp, "play b a1");
    assert_string_equal(ask(&gtp, "tri-solve w"), "white a2");
    assert_memory_equal(ask(&gtp, "tri-line w"), "a2", 2);
    assert_string_equal(ask(&gtp, "dfpn-solve-state white"), "white a2");
    assert_true(gtp_send_each(&gtp, "undo; play b a2", NULL));
    assert_string_equal(ask(&gtp, "tri-solve w"), "black");
    assert_string_equal(ask(&gtp, "tri-winning-moves w"), "");
    gtp_quit(&gtp);
}

static void the_line_after_a_solve_runs_to_the_connection(void **state)
{
    (void)state;
    gtp_client gtp;
    char line[512];
    start(&gtp, "--game hex --size 6 --simulations 1");
    assert_memory_equal(ask(&gtp, "tri-solve b"), "black", 5);
    snprintf(line, sizeof line, "%s", ask(&gtp, "tri-line b"));
    int count = 0;
    for (const char *move = strtok(line, " "); move; move = strtok(NULL, " ")) {
        char command[32];
        assert_string_equal(ask(&gtp, "tri-winner"), "none");
        snprintf(command, sizeof command, "play %c %s", "bw"[count++ % 2], move);
        ask(&gtp, command);
    }
    assert_string_equal(ask(&gtp, "tri-winner"), "black");
    gtp_quit(&gtp);
}

static void it_swaps_under_the_swap_rule(void **state)
{
    (void)state;
    gtp_client gtp;
    start(&gtp, "--game hex --size 5 --swap --level 4");
    ask(&gtp, "play b c2");
    assert_string_equal(ask(&gtp, "genmove w"), "swap-pieces");
    assert_string_equal(ask(&gtp, "tri-stones w"), "b3");
    gtp_quit(&gtp);
}

/* This is how HexGui replays a swap. */
static void black_does_not_swap_back(void **state)
{
    (void)state;
    gtp_client gtp;
    start(&gtp, "--game hex --size 5 --swap --level 4");
    ask(&gtp, "play b c3");
    assert_string_equal(ask(&gtp, "genmove w"), "swap-pieces");
    assert_true(gtp_send_each(&gtp, "clear_board; play white c3", NULL));
    assert_in_range(ask(&gtp, "genmove black")[0], 'a', 'e');
    assert_string_equal(ask(&gtp, "tri-stones w"), "c3");
    gtp_quit(&gtp);
}

static void an_interrupt_ends_the_command_before_it_and_no_later_one(void **state)
{
    (void)state;
    gtp_client gtp;
    start(&gtp, "--game hex --seconds 1000000 --threads 2");
    assert_in_range(ask(&gtp, "genmove b\n# interrupt")[0], 'a', 'k');
    assert_string_equal(ask(&gtp, "tri-solve w\n#interrupt"), "unknown");
    assert_refused(&gtp, "tri-winning-moves w\n# interrupt", "interrupted");
    ask(&gtp, "boardsize 4 # and do not quit");
    assert_string_equal(ask(&gtp, "# interrupt\ntri-winning-moves b"), "d1 c2 b3 a4");
    gtp_quit(&gtp);
}

static void it_answers_while_it_ponders(void **state)
{
    (void)state;
    gtp_client gtp;
    start(&gtp, "--game hex --ponder --seconds 0.01 --threads 2");
    assert_true(gtp_send_each(&gtp, "genmove b; genmove w; undo; genmove w; boardsize 4", NULL));
    assert_string_equal(ask(&gtp, "tri-winning-moves b"), "d1 c2 b3 a4");
    gtp_quit(&gtp);
}

static void quit_ends_it_while_the_input_is_open(void **state)
{
    (void)state;
    gtp_client gtp;
    start(&gtp, "--level 1");
    assert_refused(&gtp, "quit now", "no arguments");
    ask(&gtp, "genmove b\nQuit");
    tri_buffer rest = await_end(&gtp);
    tri_buffer_free(&rest);
    assert_int_equal(gtp_ask(&gtp, "name"), GTP_BROKEN);
    gtp_quit(&gtp);
}

static void play_opening(const char *options, char *moves, size_t capacity)
{
    gtp_client gtp;
    start(&gtp, options);
    for (int turn = 0; turn < 6; turn++) {
        const char *move = ask(&gtp, turn % 2 ? "genmove w" : "genmove b");
        snprintf(moves + strlen(moves), capacity - strlen(moves), "%s ", move);
    }
    gtp_quit(&gtp);
}

static void one_thread_and_a_seed_repeat_the_play(void **state)
{
    (void)state;
    char games[2][64] = {"", ""};
    for (int i = 0; i < 2; i++)
        play_opening("--threads 1 --simulations 60 --seed 7", games[i], sizeof games[i]);
    assert_string_equal(games[0], games[1]);
}

static void wrong_options_are_named(void **state)
{
    (void)state;
    static const char *const cases[][2] = {{"--level 7 2>&1", "--level"},
                                           {"--strength 21 2>&1", "--strength"},
                                           {"--strength 3 --level 1 2>&1", "only one of"},
                                           {"--seconds 0 2>&1", "--seconds"},
                                           {"--threads 0 2>&1", "--threads"},
                                           {"--ponder --level 5 2>&1", "--ponder needs"},
                                           {"--level 2 --seconds 1 2>&1", "only one of"}};
    for (int i = 0; i < TRI_COUNT(cases); i++) {
        gtp_client gtp;
        start(&gtp, cases[i][0]);
        tri_buffer output = await_end(&gtp);
        const char *line = tri_buffer_text(&output);
        assert_non_null(strstr(line, cases[i][1]));
        assert_ptr_equal(strchr(line, '\n'), line + output.length - 1);
        tri_buffer_free(&output);
        gtp_quit(&gtp);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(genmove_plays_and_reg_genmove_only_names),
        cmocka_unit_test(the_solver_answers),
        cmocka_unit_test(the_line_after_a_solve_runs_to_the_connection),
        cmocka_unit_test(it_swaps_under_the_swap_rule),
        cmocka_unit_test(black_does_not_swap_back),
        cmocka_unit_test(an_interrupt_ends_the_command_before_it_and_no_later_one),
        cmocka_unit_test(it_answers_while_it_ponders),
        cmocka_unit_test(quit_ends_it_while_the_input_is_open),
        cmocka_unit_test(one_thread_and_a_seed_repeat_the_play),
        cmocka_unit_test(wrong_options_are_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
