/* Two sessions in a live match on loopback. The link lags for as long as one is not polled. */
#define _DEFAULT_SOURCE /* NOLINT(bugprone-reserved-identifier): asks for POSIX */
#include "fixture.h"
#include "live/live.h"
#include "threads.h"

#include <unistd.h>

static fixture host, guest;
static invitation_text invited;

static const meeting *meeting_of(const fixture *f)
{
    return &session_live(f->session)->meeting;
}

static void serve(fixture *f)
{
    f->now += 0.002;
    ACT(f, ACT_POLL);
    session_autosave(f->session);
}

/* No test is about time: this is only where waiting gives up. */
#define SERVE_UNTIL(condition)                                                                     \
    for (double give_up = tri_clock() + 60; !(condition);                                          \
         serve(&host), serve(&guest), usleep(2000))                                                \
    assert_true(tri_clock() < give_up)

static bool have_agreed(void)
{
    const peer *p = meeting_of(&guest)->peer;
    return meeting_of(&guest)->state == MEETING_TOGETHER && peer_waiting_count(p) == 0 &&
           peer_entry_count(p) == peer_entry_count(meeting_of(&host)->peer) &&
           session_live(guest.session)->is_on_board;
}

static void start_host(const char *file)
{
    start_options options = {file, {.size = 7, .size_given = !file}, .host = "127.0.0.1:0"};
    assert_false(start_with(&host, "host", options).failed);
    session_autosave(host.session);
}

static void meet(void)
{
    start_host(NULL);
    invited = write_invitation(&meeting_of(&host)->file.invitation);
    assert_false(start_with(&guest, "guest", (start_options){.join = invited.text}).failed);
    SERVE_UNTIL(have_agreed());
}

static void act(fixture *f, action what)
{
    what.confirmed = true;
    assert_false(session_apply(f->session, what, f->now).failed);
    SERVE_UNTIL(have_agreed());
}

static void move(fixture *f, const char *name)
{
    act(f, (action){ACT_PLAY, tri_game_find_move(session_game(f->session), name)});
}

static void offer_rematch(fixture *f, int handicap)
{
    terms t = {.handicap = handicap};
    act(f, (action){ACT_REMATCH, handicap == 0, .setup = &t});
}

static void assert_same_invitation(void)
{
    assert_string_equal(write_invitation(&meeting_of(&host)->file.invitation).text, invited.text);
}

static void part(void)
{
    quit(&guest);
    quit(&host);
}

static void two_rematches_accepted_at_once_end_on_one_board(void **state)
{
    (void)state;
    meet();
    move(&host, "resign");
    offer_rematch(&host, 0);
    offer_rematch(&guest, 2);
    assert_false(ACT(&guest, ACT_ANSWER, true).failed);
    act(&host, (action){ACT_ANSWER, true});
    move(&guest, "a1");
    for (fixture *f = &host; f; f = f == &host ? &guest : NULL) {
        assert_int_equal(tri_game_handicap(session_game(f->session)), 2);
        assert_stones(session_game(f->session), TRI_WHITE, "a1");
        assert_int_equal(session_standing(f->session)->rivalry.series_wins[1], 1);
        assert_int_equal(count_games(f), 2);
    }
    part();
}

static void meet_at(const char *record)
{
    put_file("start.sgf", record);
    start_host("start.sgf");
    invited = write_invitation(&meeting_of(&host)->file.invitation);
    assert_false(start_with(&guest, "guest", (start_options){.join = invited.text}).failed);
    SERVE_UNTIL(have_agreed());
}

static void the_guest_gets_an_oblong_misere_board(void **state)
{
    (void)state;
    meet_at("(;GM[rex]SZ[3:1])");
    move(&host, "c1");
    assert_int_equal(tri_game_size(session_game(guest.session)), tri_size_of(3, 1));
    assert_int_equal(match_winner(session_match(guest.session)), TRI_WHITE);
    part();
}

static void a_draw_ends_the_game_and_allows_a_rematch(void **state)
{
    (void)state;
    meet_at("(;GM[Havannah]SZ[3]AB[c2][d4][c1][b3][d2][e2][a3][a1][d3]"
            "AW[c4][d1][a2][c3][e3][b2][b1][c5][e1]PL[B])");
    move(&host, "b4");
    assert_true(match_is_over(session_match(guest.session)));
    assert_int_equal(match_winner(session_match(guest.session)), TRI_EMPTY);
    offer_rematch(&host, 0);
    act(&guest, (action){ACT_ANSWER, true});
    assert_int_equal(count_stones(session_game(guest.session)), 0);
    part();
}

static void the_win_can_be_claimed_after_a_minute_alone_on_the_clock(void **state)
{
    (void)state;
    meet();
    act(&guest, (action){ACT_CALL_OFF});
    act(&host, (action){ACT_REMATCH, .setup = &(terms){.clock = {600, 0}}});
    act(&guest, (action){ACT_ANSWER, true});
    move(&host, "d4");
    move(&guest, "c3");
    assert_refusal(&host, (action){ACT_CLAIM}, "not been gone");
    quit(&guest);
    for (double give_up = tri_clock() + 60; !meeting_of(&host)->is_alone;
         serve(&host), usleep(2000))
        assert_true(tri_clock() < give_up);
    host.now += 59;
    assert_refusal(&host, (action){ACT_CLAIM}, "not been gone");
    assert_float_equal(session_time_to_poll(host.session, host.now), 1, 0.1);
    host.now += 1.1;
    assert_false(ACT(&host, ACT_CLAIM).failed);
    assert_record_has(&host, "RE[B+Forfeit]");
    assert_int_equal(session_standing(host.session)->rivalry.series_wins[0], 1);
    start_with(&guest, "guest", (start_options){.join = invited.text});
    SERVE_UNTIL(have_agreed());
    assert_record_has(&guest, "RE[B+Forfeit]");
    part();
}

static void an_oblong_rematch_does_not_offer_the_swap_rule(void **state)
{
    (void)state;
    start_options options = {.game = {TRI_KIND_HEX, tri_size_of(7, 5), .size_given = true},
                             .host = "127.0.0.1:0"};
    assert_false(start_with(&host, "host", options).failed);
    invited = write_invitation(&meeting_of(&host)->file.invitation);
    assert_false(start_with(&guest, "guest", (start_options){.join = invited.text}).failed);
    SERVE_UNTIL(have_agreed());
    host.settings.swap_rule = TRI_SWAP_ON;
    move(&host, "resign");
    act(&host, (action){ACT_REMATCH});
    const offer *offered = offer_of_party(session_live(guest.session), HOST);
    assert_int_equal(offered->kind, OFFER_REMATCH);
    assert_false(offered->adds_swap);
    part();
}

static void a_comment_being_typed_is_kept_when_the_rematch_begins(void **state)
{
    (void)state;
    meet();
    move(&host, "resign");
    offer_rematch(&host, 0);
    tri_node *end = tri_game_current(session_game(host.session));
    session_note_typing(host.session, (action){ACT_COMMENT, .text = "Too soon", .node = end});
    act(&guest, (action){ACT_ANSWER, true});
    assert_mentions(output_of("cat host/games/*.trisgf"), "C[Too soon]");
    part();
}

static void the_same_command_comes_back_to_the_match_after_a_rematch_on_other_terms(void **state)
{
    (void)state;
    meet();
    move(&host, "resign");
    offer_rematch(&host, 2);
    act(&guest, (action){ACT_ANSWER, true});
    quit(&host);
    start_host(NULL);
    assert_same_invitation();
    assert_int_equal(tri_game_handicap(session_game(host.session)), 2);
    part();
}

static void an_end_that_the_guest_has_not_heard_outlasts_quitting(void **state)
{
    (void)state;
    meet();
    quit(&guest);
    assert_int_equal(meeting_of(&host)->state, MEETING_TOGETHER);
    ACT(&host, ACT_PLAY, TRI_RESIGN, .confirmed = true);
    quit(&host);
    start_host(NULL);
    assert_same_invitation();
    start_with(&guest, "guest", (start_options){.join = invited.text});
    SERVE_UNTIL(have_agreed());
    assert_int_equal(tri_game_winner(session_game(guest.session)), TRI_WHITE);
    part();
}

static void a_file_to_host_from_is_never_ignored_and_deletes_no_match(void **state)
{
    (void)state;
    meet();
    move(&host, "c3");
    part();
    put_file("from.trisgf", "(;GM[Tri];B[a1];W[a2])");
    for (int again = 0; again < 2; again++) {
        start_host("from.trisgf");
        assert_stones(session_game(host.session), TRI_WHITE, "a2");
        assert_int_equal(count_files("host/live", ".txt"), 2);
        quit(&host);
    }
}

static void a_guest_who_leaves_and_joins_again_has_the_game_once(void **state)
{
    (void)state;
    meet();
    move(&host, "c3");
    ACT(&guest, ACT_LEAVE, .confirmed = true);
    quit(&guest);
    start_with(&guest, "guest", (start_options){.join = invited.text});
    SERVE_UNTIL(have_agreed());
    move(&guest, "d4");
    assert_int_equal(count_games(&guest), 1);
    part();
}

static void moves_that_a_full_disk_refused_are_stored_once_there_is_room(void **state)
{
    (void)state;
    meet();
    set_disk_full(true);
    move(&host, "c3");
    move(&guest, "d4");
    set_disk_full(false);
    serve(&host);
    assert_mentions(output_of("cat host/live/*.txt"), "move d4");
    assert_mentions(current_game("host"), ";B[c3];W[d4]");
    part();
}

static void a_second_window_follows_a_live_game_and_cannot_move_in_it(void **state)
{
    (void)state;
    fixture second;
    meet();
    start_with(&second, "host", (start_options){0});
    assert_refusal(&second, (action){ACT_CHOOSE, 40}, "open in another window");
    move(&host, "c3");
    ACT(&second, ACT_POLL);
    assert_stones(session_game(second.session), TRI_BLACK, "c3");
    quit(&second);
    move(&guest, "d4");
    assert_true(session_match(host.session)->is_live);
    part();
}

static void a_running_match_of_version_1_goes_on_as_one_game(void **state)
{
    (void)state;
    char *text = get_file(TEST_DATA "/records/version-1/live/271828182.txt");
    assert_true(tri_folder_make("guest/live", NULL) && tri_folder_make("guest/recent", NULL));
    put_file("guest/live/271828182.txt", text);
    free(text);
#define SNAPSHOT                                                                                   \
    "(;GM[Tri]SZ[5]BS[diamond]AP[Tri:0.1.0]TRISAVE[1 0 0 timed live 271828182 "                    \
    "1]AB[c3]PL[W]HA[1]TM[300]"
    put_file("guest/recent/1.trisgf", SNAPSHOT ")");
    put_file("guest/autosave.trisgf", SNAPSHOT ";W[b2])");
    start_with(&guest, "guest", (start_options){0});
    assert_null(session_refusal(guest.session, (action){ACT_RECONNECT}));
    assert_stones(session_game(guest.session), TRI_BLACK, "c3 d4");
    assert_int_equal(count_games(&guest), 1);
    quit(&guest);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(two_rematches_accepted_at_once_end_on_one_board),
        scratch_test(the_guest_gets_an_oblong_misere_board),
        scratch_test(a_draw_ends_the_game_and_allows_a_rematch),
        scratch_test(the_win_can_be_claimed_after_a_minute_alone_on_the_clock),
        scratch_test(an_oblong_rematch_does_not_offer_the_swap_rule),
        scratch_test(a_comment_being_typed_is_kept_when_the_rematch_begins),
        scratch_test(the_same_command_comes_back_to_the_match_after_a_rematch_on_other_terms),
        scratch_test(an_end_that_the_guest_has_not_heard_outlasts_quitting),
        scratch_test(a_file_to_host_from_is_never_ignored_and_deletes_no_match),
        scratch_test(a_guest_who_leaves_and_joins_again_has_the_game_once),
        scratch_test(moves_that_a_full_disk_refused_are_stored_once_there_is_room),
        scratch_test(a_second_window_follows_a_live_game_and_cannot_move_in_it),
        scratch_test(a_running_match_of_version_1_goes_on_as_one_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
