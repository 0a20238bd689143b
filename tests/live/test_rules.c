/* What a side takes from the other, and what it refuses. */
#include "game_trees.h"
#include "match_file.h"
#include "result.h"
#include "scratch_files.h"

#include <math.h>

static peer *host_of(tri_game *game, tri_time_control clock)
{
    peer *host = peer_new(HOST);
    assert_true(peer_open(host, game, clock, TRI_BLACK, NULL));
    peer_connect(host, 0);
    return host;
}

static peer *plain_host(tri_time_control clock)
{
    tri_game *game = make_game(TRI_KIND_TRI, 5, TRI_STYLE_HEX);
    peer *host = host_of(game, clock);
    tri_game_free(game);
    return host;
}

/* Stops at the first line that is not taken. */
static hearing hear_all(peer *p, const char *lines, double now, tri_error *error)
{
    hearing heard = HEARD;
    for (; *lines && heard == HEARD; lines = strchr(lines, '\n') + 1) {
        char line[2 * LONGEST_LINE];
        snprintf(line, sizeof line, "%.*s", (int)strcspn(lines, "\n"), lines);
        heard = peer_hear(p, line, now, error);
    }
    return heard;
}

static void pass_on(peer *from, peer *to, double now)
{
    tri_buffer lines = {0};
    peer_speak(from, &lines);
    assert_int_equal(hear_all(to, tri_buffer_text(&lines), now, NULL), HEARD);
    tri_buffer_free(&lines);
}

static peer *guest_of(peer *host)
{
    peer *guest = peer_new(GUEST);
    peer_connect(guest, 0);
    pass_on(host, guest, 0);
    return guest;
}

static void act(peer *p, peer *other, verb what, const char *text, double now)
{
    assert_true(peer_do(p, what, text, now, NULL));
    pass_on(p, other, now);
    pass_on(other, p, now);
}

static double time_left(const peer *p, tri_colour colour, double now)
{
    game_clock clock = peer_clock(p);
    return clock_left(&clock, colour, now);
}

static void assert_fault(peer *p, const char *lines, const char *cause)
{
    tri_error error = {""};
    int count = peer_entry_count(p);
    assert_int_equal(hear_all(p, lines, 0, &error), HEARD_FAULT);
    assert_mentions(error.message, cause);
    assert_int_equal(peer_entry_count(p), count);
}

static void the_host_checks_all_that_the_guest_says(void **state)
{
    (void)state;
    const char *const cases[][2] = {
        {"guest 3 0 move c3\n", "occupied"},
        {"guest 3 0 move z9\n", "no point"},
        {"guest 3 0 move swap\n", "swap rule is off"},
        {"guest 3 0 move pass\n", "no point"},
        {"guest 4 0 move b2\n", "out of order"},
        {"guest 3 0 tick\n", "out of order"},
        {"guest 3 0 game tri 3 mesh swap 0 0 0 white\n", "out of order"},
        {"host 3 0 resign\n", "host's name"},
        {"guest 3 0 accept\n", "no offer"},
        {"guest 3 0 offer undo\n", "no move"},
        {"guest 3 0 offer draw\n", "no such offer"},
        {"guest 3 0 offer rematch keep 0 0\n", "Finish"},
        {"guest 3 0 chat \x1b[2J\n", "plain text"},
        {"guest 3 0 chat \xff\n", "plain text"},
        {"guest 3 0 name a\xE2\x80\xAE\xE2\x80\xAC\n", "plain text"},
        {"guest -1 0 move b2\n", "means nothing"},
        {"GET / HTTP/1.1\n", "means nothing"}};
    peer *host = plain_host((tri_time_control){0});
    assert_fault(host, "guest 2 0 move c3\n", "other player's move");
    assert_true(peer_do(host, VERB_MOVE, "c3", 0, NULL));
    for (int i = 0; i < TRI_COUNT(cases); i++)
        assert_fault(host, cases[i][0], cases[i][1]);
    char line[2 * LONGEST_LINE];
    snprintf(line, sizeof line, "guest 3 0 name %0*d\n", LONGEST_NAME + 1, 0);
    assert_fault(host, line, "too long");
    snprintf(line, sizeof line, "guest 3 0 chat %0*d\n", LONGEST_CHAT + 1, 0);
    assert_fault(host, line, "too long");
    snprintf(line, sizeof line, "guest 3 0 resign %0*d\n", LONGEST_LINE, 0);
    assert_fault(host, line, "longer than");
    assert_stones(peer_agreement(host)->match.game, TRI_WHITE, "-");
    peer_free(host);
}

static void the_guest_checks_the_host_as_well(void **state)
{
    (void)state;
    peer *host = plain_host((tri_time_control){0});
    peer *guest = guest_of(host);
    act(host, guest, VERB_MOVE, "c3", 0);
    assert_fault(guest, "host 3 0 move b2\n", "other player's move");
    assert_fault(guest, "guest 3 0 resign\n", "guest's name");
    assert_fault(guest, "host 3 0 accept\n", "no offer");
    assert_fault(guest, "host 3 0 stone black b2\n", "out of order");
    assert_true(peer_do(guest, VERB_MOVE, "b2", 0, NULL));
    assert_fault(guest, "guest 3 0 move a1\n", "guest's name");
#define OPENING "host 0 0 game tri 5 mesh no-swap 0 0 0 black\nhost 1 0 start\n"
    const char *const other_logs[] = {"log 2\n", "log 3\n" OPENING "host 2 0 move c4\n",
                                      "log 4\n" OPENING "host 2 0 move c3\nguest 3 0 resign\n"};
    for (int i = 0; i < TRI_COUNT(other_logs); i++) {
        peer_connect(guest, 0);
        assert_int_equal(hear_all(guest, other_logs[i], 0, NULL), HEARD_ANOTHER_GAME);
        assert_stones(peer_agreement(guest)->match.game, TRI_BLACK, "c3");
        assert_stones(peer_agreement(guest)->match.game, TRI_WHITE, "b2");
    }
    peer_free(host);
    peer_free(guest);
}

static void an_opening_that_no_board_has_is_refused(void **state)
{
    (void)state;
    const char *const logs[] = {
        "log 9\nhost 0 0 game tri 99 mesh swap 0 0 0 black\n",
        "log 9\nhost 0 0 game geodesic 2 diamond swap 0 0 0 black\n",
        "log 9\nhost 0 0 game tri 2 mesh swap 0 0 5 black\n",
        "log 9\nhost 0 0 game tri 9 mesh swap 0 0 2 black\nhost 1 0 start\n",
        ("log 9\nhost 0 0 game tri 9 mesh swap 0 0 0 black\nhost 1 0 stone black a\nhost 2 0 "
         "start\n"),
        "log 1\nhost 0 0 game tri 9 mesh swap 0 0 0 black\n",
        "log 9\nhost 0 0 start\n",
        "log 0\n"};
    for (int i = 0; i < TRI_COUNT(logs); i++) {
        peer *guest = peer_new(GUEST);
        peer_connect(guest, 0);
        assert_int_equal(hear_all(guest, logs[i], 0, NULL), HEARD_FAULT);
        assert_null(peer_agreement(guest));
        peer_free(guest);
    }
}

static void a_flood_is_cut_off_and_a_player_cannot_make_one(void **state)
{
    (void)state;
    const char *const floods[] = {"guest 2 0 chat x", "", "guest 0 0 move a"};
    for (int i = 0; i < TRI_COUNT(floods); i++) {
        peer *host = plain_host((tri_time_control){0});
        assert_true(peer_do(host, VERB_MOVE, "c3", 0, NULL));
        int taken = 0;
        while (taken < 1000 && peer_hear(host, floods[i], 0, NULL) == HEARD)
            taken++;
        assert_int_equal(taken, LINES_AT_ONCE);
        assert_int_equal(peer_hear(host, floods[i], 1.01 / LINES_A_SECOND, NULL), HEARD);
        peer_free(host);
    }
    peer *host = plain_host((tri_time_control){0});
    peer *guest = guest_of(host);
    int said = 0;
    for (int i = 0; i < 6000; i++) {
        said += peer_do(host, VERB_CHAT, "x", i / 100.0, NULL);
        /* The network holds all up for ten seconds at a time. */
        if (i % 1000 == 999)
            pass_on(host, guest, i / 100.0);
    }
    assert_in_range(said, 100, 300);
    peer_free(host);
    peer_free(guest);
}

static void the_host_keeps_the_time_and_only_while_both_are_there(void **state)
{
    (void)state;
    peer *host = plain_host((tri_time_control){60, 5});
    peer *guest = guest_of(host);
    assert_true(isinf(peer_time_to_tick(host, 0)));
    act(host, guest, VERB_MOVE, "c3", 100);
    assert_true(time_left(guest, TRI_WHITE, 104) == 56 && time_left(guest, TRI_BLACK, 104) == 60);
    /* The guest's own account of its time counts for nothing. */
    assert_int_equal(peer_hear(host, "guest 3 0 move b2", 108, NULL), HEARD);
    assert_true(time_left(host, TRI_WHITE, 108) == 57);
    peer_disconnect(host, 111);
    assert_true(time_left(host, TRI_BLACK, 5000) == 57 && peer_clock(host).running == TRI_EMPTY);
    peer_free(guest);
    peer_connect(host, 5000);
    guest = guest_of(host);
    double now = 5000;
    while (!isinf(peer_time_to_tick(host, now))) {
        now += peer_time_to_tick(host, now);
        peer_tick(host, now);
    }
    assert_true(now >= 5057 && now < 5057.02);
    assert_false(peer_do(host, VERB_MOVE, "a1", now, NULL));
    pass_on(host, guest, now);
    assert_string_equal(tri_sgf_result(peer_agreement(guest)->match.game), "W+Time");
    peer_free(host);
    peer_free(guest);
}

static void a_cut_that_is_not_yet_noticed_costs_the_guest_nothing(void **state)
{
    (void)state;
    peer *host = plain_host((tri_time_control){8, 0});
    peer *guest = guest_of(host);
    act(host, guest, VERB_MOVE, "c3", 100);
    for (int now = 101; now <= 112; now++) {
        peer_heard(host, fmin(now, 102));
        peer_tick(host, now);
        assert_true(peer_time_to_tick(host, now) > 0);
    }
    peer_disconnect(host, 112);
    assert_true(time_left(host, TRI_WHITE, 112) == 6);
    peer_free(host);
    peer_free(guest);
}

static void a_cut_that_heals_costs_the_guest_one_beat(void **state)
{
    (void)state;
    peer *host = plain_host((tri_time_control){60, 0});
    assert_true(peer_do(host, VERB_MOVE, "c3", 100, NULL));
    peer_heard(host, 102);
    assert_int_equal(peer_hear(host, "guest 3 0 move b2", 111, NULL), HEARD);
    assert_true(time_left(host, TRI_WHITE, 111) == 58 - BEAT_SECONDS);
    peer_free(host);
}

static void a_guest_that_is_there_still_loses_on_time(void **state)
{
    (void)state;
    peer *host = plain_host((tri_time_control){5, 0});
    assert_true(peer_do(host, VERB_MOVE, "c3", 100, NULL));
    for (int now = 102; now <= 106; now += BEAT_SECONDS) {
        peer_heard(host, now);
        peer_tick(host, now);
    }
    assert_string_equal(tri_sgf_result(peer_agreement(host)->match.game), "B+Time");
    peer_free(host);
}

static void a_guest_sees_no_rematch_that_the_host_has_not_logged(void **state)
{
    (void)state;
    peer *host = plain_host((tri_time_control){0});
    peer *guest = guest_of(host);
    act(host, guest, VERB_RESIGN, "", 0);
    act(host, guest, VERB_OFFER, "rematch exchange 0 0", 0);
    act(guest, host, VERB_OFFER, "rematch keep 60 0 c3", 0);
    assert_true(peer_do(guest, VERB_ACCEPT, "", 0, NULL));
    assert_int_equal(peer_agreement(guest)->match.round, 0);
    assert_false(peer_do(guest, VERB_MOVE, "c3", 0, NULL));
    act(host, guest, VERB_ACCEPT, "", 0);
    pass_on(host, guest, 0);
    assert_int_equal(peer_waiting_count(guest), 0);
    assert_stones(peer_agreement(guest)->match.game, TRI_BLACK, "c3");
    peer_free(host);
    peer_free(guest);
}

static void a_stored_line_that_is_cut_is_left_out(void **state)
{
    (void)state;
    assert_true(tri_folder_make("live", NULL));
    put_file("live/1.txt",
             "tri-match 1\nguest\ntri://127.0.0.1:1/00112233445566778899aabbccddeeff\n-\n"
             "host 0 0 game hex 11 mesh swap 0 0 0 black\nhost 1 0 start\n"
             "host 2 0 move c1");
    match_file f = {1, .folder = "."};
    peer *p = match_file_open(&f, NULL);
    assert_non_null(p);
    assert_stones(peer_agreement(p)->match.game, TRI_BLACK, "-");
    match_file_close(&f);
    peer_free(p);
}

static void an_undo_takes_both_clocks_back(void **state)
{
    (void)state;
    peer *host = plain_host((tri_time_control){100, 5});
    peer *guest = guest_of(host);
    act(host, guest, VERB_MOVE, "c3", 0);
    act(guest, host, VERB_MOVE, "b2", 8);
    act(host, guest, VERB_MOVE, "d4", 10);
    act(guest, host, VERB_MOVE, "e5", 11);
    act(guest, host, VERB_OFFER, "undo", 12);
    act(host, guest, VERB_ACCEPT, "", 30);
    assert_true(time_left(guest, TRI_BLACK, 30) == 103);
    assert_true(time_left(guest, TRI_WHITE, 30) == 97);
    peer_free(host);
    peer_free(guest);
}

static void offers_change_nothing_until_they_are_accepted(void **state)
{
    (void)state;
    peer *host = plain_host((tri_time_control){0});
    peer *guest = guest_of(host);
    act(host, guest, VERB_MOVE, "c3", 0);
    act(guest, host, VERB_MOVE, "b2", 0);
    act(host, guest, VERB_OFFER, "undo", 0);
    assert_non_null(peer_refusal(host, VERB_ACCEPT, ""));
    act(guest, host, VERB_DECLINE, "", 0);
    assert_int_equal(count_stones(peer_agreement(host)->match.game), 2);
    act(guest, host, VERB_OFFER, "diamond", 0);
    act(host, guest, VERB_MOVE, "d4", 0);
    assert_non_null(peer_refusal(host, VERB_ACCEPT, ""));
    act(guest, host, VERB_OFFER, "undo", 0);
    /* This move is on its way when the host takes the two before it back. */
    assert_true(peer_do(guest, VERB_MOVE, "e5", 0, NULL));
    act(host, guest, VERB_ACCEPT, "", 0);
    assert_stones(peer_agreement(guest)->match.game, TRI_BLACK, "c3");
    assert_stones(peer_agreement(host)->match.game, TRI_WHITE, "-");
    act(host, guest, VERB_RESIGN, "", 0);
    assert_string_equal(tri_sgf_result(peer_agreement(guest)->match.game), "W+Resign");
    assert_false(peer_do(guest, VERB_OFFER, "rematch keep 0 0 c3 c3", 0, NULL));
    act(guest, host, VERB_OFFER, "rematch keep 60 2 c3 b4", 0);
    act(host, guest, VERB_ACCEPT, "", 0);
    const agreement *t = peer_agreement(guest);
    assert_true(t->match.round == 1 && !t->match.is_exchanged &&
                time_left(guest, TRI_BLACK, 0) == 60);
    assert_true(tri_game_handicap(t->match.game) == 2 && party_to_move(t) == GUEST);
    peer_free(host);
    peer_free(guest);
}

static void any_position_can_be_played_on_from(void **state)
{
    (void)state;
    tri_random random = {1};
    board_spec spec;
    for (int i = 0; nth_board(i, &spec); i++) {
        if (i % 3 == 0 && spec.kind == TRI_KIND_TRI)
            spec.kind = TRI_KIND_HEX;
        for (int round = 0; round < 4; round++) {
            tri_game *game = random_game(&random, spec);
            while (tri_game_winner(game) != TRI_EMPTY && tri_game_undo(game))
                continue;
            const tri_node *current = tri_game_current(game);
            peer *host = host_of(game, (tri_time_control){0});
            peer *guest = guest_of(host);
            const tri_game *copy = peer_agreement(guest)->match.game;
            assert_ptr_equal(tri_game_current(game), current);
            assert_memory_equal(tri_game_position(copy)->colours, tri_game_position(game)->colours,
                                (size_t)tri_board_move_count(tri_game_board(game)));
            assert_int_equal(tri_game_turn(copy), tri_game_turn(game));
            assert_int_equal(tri_game_style(copy) == TRI_STYLE_DIAMOND,
                             tri_game_style(game) == TRI_STYLE_DIAMOND);
            peer_free(host);
            peer_free(guest);
            tri_game_free(game);
        }
    }
}

static void a_match_of_the_first_release_still_opens(void **state)
{
    (void)state;
    char *text = get_file(TEST_DATA "/records/version-1/live/271828182.txt");
    assert_true(tri_folder_make("live", NULL));
    put_file("live/271828182.txt", text);
    match_file f = {271828182, .folder = "."};
    peer *p = match_file_open(&f, NULL);
    assert_non_null(p);
    const agreement *t = peer_agreement(p);
    assert_true(t->match.round == 1 && t->match.is_exchanged && peer_waiting_count(p) == 1);
    assert_string_equal(tri_game_player(t->match.game, colour_of_party(t, GUEST)), "Zoë");
    assert_stones(t->match.game, TRI_BLACK, "c3 d4");
    assert_stones(t->match.game, TRI_WHITE, "b2");
    assert_null(match_file_open(&(match_file){f.id, .folder = "."}, NULL));
    assert_true(match_file_save(&f, p, NULL));
    assert_file_holds("live/271828182.txt", text);
    assert_string_equal(output_of("stat -c %%a live/271828182.txt | tr -d '\\n'"), "600");
    match_file_close(&f);
    peer_free(p);
    tri_error error;
    strstr(text, "move b2")[5] = 'z';
    put_file("live/271828182.txt", text);
    assert_null(match_file_open(&f, &error));
    assert_mentions(error.message, "z2");
    free(text);
}

static peer *timed_game_under_way(peer **guest)
{
    peer *host = plain_host((tri_time_control){600, 0});
    *guest = guest_of(host);
    act(host, *guest, VERB_MOVE, "c3", 0);
    act(*guest, host, VERB_MOVE, "b2", 0);
    return host;
}

static void meet_again(peer *host, peer *guest, double now)
{
    peer_connect(host, now);
    peer_connect(guest, now);
    pass_on(host, guest, now);
    pass_on(guest, host, now);
    pass_on(host, guest, now);
}

static void assert_both_have(const peer *host, const peer *guest, const char *result)
{
    assert_string_equal(tri_sgf_result(peer_agreement(host)->match.game), result);
    assert_string_equal(tri_sgf_result(peer_agreement(guest)->match.game), result);
    assert_true(peer_is_finished(host) && peer_is_finished(guest));
}

static void a_claim_made_while_apart_stands_and_the_hosts_comes_first(void **state)
{
    (void)state;
    for (int claims = 1; claims <= 3; claims++) {
        peer *guest;
        peer *host = timed_game_under_way(&guest);
        peer_disconnect(host, 1);
        peer_disconnect(guest, 1);
        assert_true(
            peer_do(host, claims & 1 ? VERB_CLAIM : VERB_MOVE, claims & 1 ? "" : "a1", 70, NULL));
        assert_true(!(claims & 2) || peer_do(guest, VERB_CLAIM, "", 70, NULL));
        meet_again(host, guest, 80);
        assert_both_have(host, guest, claims & 1 ? "B+Forfeit" : "W+Forfeit");
        peer_free(host);
        peer_free(guest);
    }
}

static void a_claim_without_an_absence_is_refused(void **state)
{
    (void)state;
    peer *guest;
    peer *host = timed_game_under_way(&guest);
    assert_fault(host, "guest 4 0 claim\n", "nobody had gone");
    assert_fault(guest, "host 4 0 claim\n", "nobody had gone");
    peer_disconnect(host, 1);
    meet_again(host, guest, 5);
    assert_fault(host, "guest 4 0 claim\n", "nobody had gone");
    peer_free(host);
    peer_free(guest);
}

static void calling_off_needs_an_answer_only_once_both_have_moved(void **state)
{
    (void)state;
    peer *guest;
    peer *host = timed_game_under_way(&guest);
    act(guest, host, VERB_OFFER, "call-off", 0);
    assert_false(peer_is_finished(host));
    act(host, guest, VERB_ACCEPT, "", 0);
    assert_both_have(host, guest, "Void");
    assert_false(peer_do(host, VERB_MOVE, "a1", 0, NULL));
    act(host, guest, VERB_OFFER, "rematch keep 0 0 with-swap", 0);
    act(guest, host, VERB_ACCEPT, "", 0);
    assert_true(tri_game_swap_rule(peer_agreement(guest)->match.game));
    act(host, guest, VERB_MOVE, "c3", 0);
    act(guest, host, VERB_OFFER, "call-off", 0);
    assert_both_have(host, guest, "Void");
    peer_free(host);
    peer_free(guest);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_host_checks_all_that_the_guest_says),
        cmocka_unit_test(a_claim_made_while_apart_stands_and_the_hosts_comes_first),
        cmocka_unit_test(a_claim_without_an_absence_is_refused),
        cmocka_unit_test(calling_off_needs_an_answer_only_once_both_have_moved),
        cmocka_unit_test(the_guest_checks_the_host_as_well),
        cmocka_unit_test(an_opening_that_no_board_has_is_refused),
        cmocka_unit_test(a_flood_is_cut_off_and_a_player_cannot_make_one),
        cmocka_unit_test(the_host_keeps_the_time_and_only_while_both_are_there),
        cmocka_unit_test(a_cut_that_is_not_yet_noticed_costs_the_guest_nothing),
        cmocka_unit_test(a_cut_that_heals_costs_the_guest_one_beat),
        cmocka_unit_test(a_guest_that_is_there_still_loses_on_time),
        cmocka_unit_test(a_guest_sees_no_rematch_that_the_host_has_not_logged),
        scratch_test(a_stored_line_that_is_cut_is_left_out),
        cmocka_unit_test(an_undo_takes_both_clocks_back),
        cmocka_unit_test(offers_change_nothing_until_they_are_accepted),
        cmocka_unit_test(any_position_can_be_played_on_from),
        scratch_test(a_match_of_the_first_release_still_opens),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
