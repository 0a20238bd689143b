/* The clock in a session, which is told the time. */
#include "fixture.h"
#include "result.h"

#include <math.h>

static void start_timed(fixture *f, int seconds, int increment)
{
    start(f, TRI_KIND_TRI, 7, 1);
    terms setup = terms_of(session_match(f->session), false);
    setup.clock = (tri_time_control){seconds, increment};
    setup.swap = true;
    assert_int_equal(ACT(f, ACT_NEW_GAME, .setup = &setup).position, POSITION_REPLACED);
}

static change pass_time(fixture *f, double seconds)
{
    f->now += seconds;
    return ACT(f, ACT_POLL);
}

static double shown_time(const fixture *f, tri_colour colour)
{
    tri_time_left left;
    assert_true(time_to_show(session_time(f->session), session_match(f->session)->game, colour,
                             f->now, &left));
    return left.seconds;
}

#define assert_times(f, black, white)                                                              \
    do {                                                                                           \
        assert_float_equal(shown_time(f, TRI_BLACK), black, 0.002);                                \
        assert_float_equal(shown_time(f, TRI_WHITE), white, 0.002);                                \
    } while (0)

/* As after a kill: only what the autosave holds is left. */
static void restart(fixture *f, start_options options)
{
    change c = no_change();
    session_autosave(f->session);
    session_free(f->session);
    f->now += 1000;
    options.game.size = 7;
    f->session = session_new((environment){"store", &f->settings, {1}, 200}, &options, f->now, &c);
}

static void it_runs_from_the_first_move_and_wakes_once_a_second(void **state)
{
    (void)state;
    fixture f;
    start_timed(&f, 60, 2);
    assert_true(isinf(session_time_to_poll(f.session, f.now)));
    assert_refusal(&f, (action){ACT_PAUSE}, "first move");
    pass_time(&f, 500);
    play(&f, "d4");
    pass_time(&f, 10.25);
    assert_times(&f, 60, 49.75);
    assert_float_equal(session_time_to_poll(f.session, f.now), 0.75, 0.002);
    play(&f, "swap");
    pass_time(&f, 5);
    play(&f, "c3");
    assert_times(&f, 57, 51.75);
    assert_record_has(&f, "TM[60]OT[2 fischer]");
    assert_record_has(&f, ";B[d4]BL[60];W[swap-pieces]WL[51.750];B[c3]BL[57])");
    pass_time(&f, 1);
    play(&f, "resign");
    pass_time(&f, 100);
    assert_times(&f, 57, 50.75);
    assert_true(isinf(session_time_to_poll(f.session, f.now)));
    session_free(f.session);
}

static void it_warns_once_and_zero_loses(void **state)
{
    (void)state;
    fixture f;
    start_timed(&f, 60, 0);
    play(&f, "d4");
    assert_int_equal(pass_time(&f, 49).alarm, ALARM_NONE);
    assert_int_equal(pass_time(&f, 1).alarm, ALARM_LOW_TIME);
    assert_int_equal(pass_time(&f, 9.9).alarm, ALARM_NONE);
    f.now += 0.2;
    change late = ACT(&f, ACT_CHOOSE_NAME, .text = "c3");
    assert_true(late.failed && late.alarm == ALARM_OUT_OF_TIME);
    assert_record_has(&f, "RE[B+Time]");
    assert_record_has(&f, ";B[d4]BL[60]WL[0])");
    assert_int_equal(session_colour_to_play(f.session), TRI_EMPTY);
    assert_int_equal(session_standing(f.session)->rivalry.wins[0], 1);
    restart(&f, (start_options){0});
    assert_refusal(&f, (action){ACT_PLAY, 20}, "Time is up");
    ACT(&f, ACT_REMATCH, .confirmed = true);
    assert_times(&f, 60, 60);

    play(&f, "d4");
    pass_time(&f, 61);
    ACT(&f, ACT_DROP_CLOCK);
    play(&f, "c3");
    assert_string_equal(tri_sgf_result(session_game(f.session)), "B+Time");
    assert_true(isinf(session_time_to_poll(f.session, f.now)));
    session_free(f.session);
}

static void a_pause_stops_the_clock_the_players_and_the_computer(void **state)
{
    (void)state;
    fixture f;
    start_timed(&f, 60, 0);
    play(&f, "d4");
    pass_time(&f, 1);
    ACT(&f, ACT_PAUSE);
    pass_time(&f, 100);
    const action refused[] = {{ACT_CHOOSE, 40}, {ACT_PLAY, TRI_SWAP},
                              {ACT_UNDO, -1},   {ACT_HINT},
                              {ACT_ANALYSE},    {ACT_TOGGLE_MODE, 0, MODE_EXPLORE}};
    for (int i = 0; i < TRI_COUNT(refused); i++)
        assert_refusal(&f, refused[i], "paused");
    seat(&f, 0, 1);
    assert_false(session_is_thinking(f.session));
    assert_true(isinf(session_time_to_poll(f.session, f.now)));
    ACT(&f, ACT_PAUSE);
    assert_true(session_is_thinking(f.session));
    assert_times(&f, 60, 59);
    session_free(f.session);
}

static void it_stands_while_the_game_is_out_of_sight(void **state)
{
    (void)state;
    fixture f;
    start_timed(&f, 60, 0);
    play(&f, "d4");
    const action ways[][2] = {{{ACT_COVER, true}, {ACT_COVER, false}},
                              {{ACT_ENTER, 0, MODE_LESSON}, {ACT_ENTER, 0, MODE_GAME}}};
    for (int i = 0; i < TRI_COUNT(ways); i++) {
        session_apply(f.session, ways[i][0], f.now);
        pass_time(&f, 100);
        session_apply(f.session, ways[i][1], f.now);
        pass_time(&f, 1);
        assert_times(&f, 60, (i ? 58 : 59));
    }
    session_free(f.session);
}

static void looking_back_costs_time_and_undo_gives_it_back(void **state)
{
    (void)state;
    fixture f;
    start_timed(&f, 60, 1);
    play(&f, "d4");
    pass_time(&f, 10);
    play(&f, "c3");
    ACT(&f, ACT_STEP, -1);
    pass_time(&f, 20);
    assert_times(&f, 40, 51);
    ACT(&f, ACT_STEP, 1);
    ACT(&f, ACT_UNDO, -1);
    pass_time(&f, 100);
    assert_times(&f, 60, 60);
    ACT(&f, ACT_UNDO, 1);
    pass_time(&f, 1);
    assert_times(&f, 39, 51);
    ACT(&f, ACT_UNDO, -1);
    play(&f, "e5");
    pass_time(&f, 2);
    assert_times(&f, 58, 61);
    ACT(&f, ACT_STYLE, TRI_STYLE_DIAMOND);
    pass_time(&f, 4);
    assert_times(&f, 54, 61);

    ACT(&f, ACT_STEP_TO_END, -1);
    assert_int_equal(pass_time(&f, 60).position, POSITION_JUMPED);
    assert_string_equal(tri_game_stated_result(session_game(f.session)), "W+Time");
    session_free(f.session);
}

static void after_a_kill_it_waits_with_the_time_that_was_left(void **state)
{
    (void)state;
    fixture f;
    start_timed(&f, 60, 0);
    play(&f, "d4");
    session_autosave(f.session);
    for (int second = 0; second < 10; second++)
        pass_time(&f, 1);
    restart(&f, (start_options){.clock = {60, 0}, .clock_given = true});
    pass_time(&f, 100);
    assert_times(&f, 60, 51);
    ACT(&f, ACT_PAUSE);
    pass_time(&f, 4);
    restart(&f, (start_options){0});
    play(&f, "c3");
    pass_time(&f, 5);
    assert_times(&f, 55, 47);
    restart(&f, (start_options){.clock = {30, 0}, .clock_given = true});
    assert_times(&f, 30, 30);
    session_free(f.session);
}

static void version_1_resumes_with_its_clock(void **state)
{
    (void)state;
    fixture f = {0};
    change c = no_change();
    char *text = get_file(TEST_DATA "/records/version-1/autosave-timed.trisgf");
    put_file("autosave.trisgf", text);
    free(text);
    tri_settings_defaults(&f.settings);
    f.session = session_new((environment){".", &f.settings, {1}, 200}, &(start_options){0}, 0, &c);
    assert_times(&f, 280.5, 302.65);
    assert_int_equal(terms_of(session_match(f.session), false).handicap, 3);
    play(&f, "a1");
    assert_times(&f, 283.5, 302.65);
    session_free(f.session);
}

static void an_opened_record_runs_only_when_asked(void **state)
{
    (void)state;
    fixture f;
    start(&f, TRI_KIND_TRI, 7, 1);
    ACT(&f, ACT_OPEN_TEXT, .text = "(;GM[11]TM[60]OT[2 fischer];B[a1]BL[50];W[b1]WL[40])");
    pass_time(&f, 100);
    assert_times(&f, 50, 40);
    assert_int_equal(terms_of(session_match(f.session), false).clock.main, 0);
    ACT(&f, ACT_PAUSE);
    pass_time(&f, 10);
    play(&f, "c1");
    assert_times(&f, 42, 40);
    session_free(f.session);
}

/* However late the window takes its moves in. */
static void the_computer_never_loses_on_time(void **state)
{
    (void)state;
    fixture f;
    start_timed(&f, 2, 0);
    seat(&f, 6, 1);
    let_computer_finish(&f);
    assert_int_not_equal(tri_game_winner(session_game(f.session)), TRI_EMPTY);
    assert_true(shown_time(&f, TRI_BLACK) > 0 && shown_time(&f, TRI_BLACK) < 2);

    ACT(&f, ACT_REMATCH, .confirmed = true);
    assert_true(session_time_to_poll(f.session, f.now) < 0.1);
    session_free(f.session);
}

static action random_action(tri_random *random)
{
    int way = tri_random_below(random, 2) ? 1 : -1;
    const action actions[] = {{ACT_UNDO, way},
                              {ACT_STEP, way},
                              {ACT_STEP_TO_END, 1},
                              {ACT_VARIATION, way},
                              {ACT_PROMOTE},
                              {ACT_DELETE, .confirmed = true},
                              {ACT_STYLE, way > 0 ? TRI_STYLE_DIAMOND : TRI_STYLE_HEX},
                              {ACT_PAUSE},
                              {ACT_COVER, tri_random_below(random, 4) == 0},
                              {ACT_ENTER, 0, way > 0 ? MODE_GAME : MODE_EXPLORE},
                              {ACT_ENTER, 0, MODE_GAME},
                              {ACT_PLAY, TRI_SWAP},
                              {ACT_REMATCH}};
    int index = tri_random_below(random, 2 * TRI_COUNT(actions));
    return index < TRI_COUNT(actions) ? actions[index]
                                      : (action){ACT_CHOOSE, tri_random_below(random, 130)};
}

static void whatever_is_done_only_the_mover_is_charged_and_zero_loses(void **state)
{
    (void)state;
    fixture f;
    tri_random random = {5};
    int losses = 0;
    start_timed(&f, 12, 1);
    for (int i = 0; i < 4000; i++) {
        const match *m = session_match(f.session);
        session_apply(f.session, random_action(&random), f.now);
        tri_colour running = session_time(f.session)->clock.running;
        if (running != TRI_EMPTY && tri_game_current(m->game) == tri_game_last_step(m->game))
            assert_int_equal(running, tri_game_turn(m->game));
        assert_true(running == TRI_EMPTY || !*tri_sgf_result(m->game));
        bool runs_out = running != TRI_EMPTY && shown_time(&f, running) <= 1;
        assert_int_equal(pass_time(&f, 1).alarm == ALARM_OUT_OF_TIME, runs_out);
        if (runs_out)
            assert_string_equal(tri_game_stated_result(m->game),
                                running == TRI_BLACK ? "W+Time" : "B+Time");
        losses += runs_out;
    }
    assert_true(losses >= 5);
    session_free(f.session);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(it_runs_from_the_first_move_and_wakes_once_a_second),
        scratch_test(it_warns_once_and_zero_loses),
        scratch_test(a_pause_stops_the_clock_the_players_and_the_computer),
        scratch_test(it_stands_while_the_game_is_out_of_sight),
        scratch_test(looking_back_costs_time_and_undo_gives_it_back),
        scratch_test(after_a_kill_it_waits_with_the_time_that_was_left),
        scratch_test(version_1_resumes_with_its_clock),
        scratch_test(an_opened_record_runs_only_when_asked),
        scratch_test(whatever_is_done_only_the_mover_is_charged_and_zero_loses),
        scratch_test(the_computer_never_loses_on_time),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
