/* Rated games. */
#include "fixture.h"
#include "players/players.h"
#include "rating.h"

#include <math.h>

static int stored_rating(tri_kind kind, int games)
{
    tri_store store;
    rating_history history;
    tri_store_start(&store, "store");
    assert_true(tri_store_ratings(&store, FIRST_PERSON, kind, &history, NULL));
    assert_int_equal(history.count, games);
    int rating = current_rating(&history);
    free(history.games);
    return rating;
}

static void copy_sample(const char *name, const char *to)
{
    char *path = tri_path_join(TEST_DATA "/records/version-1", name);
    char *text = get_file(path);
    assert_true(tri_folder_make("store", NULL));
    put_file(to, text);
    free(text);
    free(path);
}

static session *resume(fixture *f)
{
    start_with(f, "store", (start_options){0});
    return f->session;
}

/* The model player wins with the chance that Elo's formula gives for its true rating. */
static void a_player_of_any_skill_soon_wins_about_half(void **state)
{
    (void)state;
    enum { GAMES = 420, SETTLING = 20 };
    tri_random random = {1};
    for (int skill = 600; skill <= 3200; skill += 325) {
        rated_game games[GAMES];
        rating_history history = {games};
        int wins = 0;
        int as_black = 0;
        for (; history.count < GAMES; history.count++) {
            terms setup = next_rated_game(&history, TRI_KIND_TRI, TRI_STYLE_HEX);
            int strength = setup.seats[0].strength + setup.seats[1].strength;
            bool won = tri_random_unit(&random) <
                       1 / (1 + pow(10, (rating_of_strength(strength) - skill) / 400.0));
            games[history.count] =
                (rated_game){strength, won, rating_after(&history, strength, won)};
            wins += won && history.count >= SETTLING;
            as_black += setup.seats[0].player == TRI_HUMAN;
        }
        assert_in_range(wins, 180, 220);
        assert_in_range(as_black, GAMES / 4, 3 * GAMES / 4);
    }
}

static void a_rated_game_gives_no_help_outlasts_a_restart_and_counts_once(void **state)
{
    (void)state;
    fixture f;
    session *s = start(&f, TRI_KIND_TRI, 5, 1);
    ACT(&f, ACT_ANALYSE);
    terms setup = next_rated_game(&(rating_history){0}, TRI_KIND_TRI, TRI_STYLE_HEX);
    ACT(&f, ACT_NEW_GAME, .setup = &setup);
    assert_int_equal(session_adviser(s)->task, TASK_NONE);
    play(&f, "d4");
    let_computer_finish(&f);
    session_autosave(s);
    session_free(s);

    s = resume(&f);
    const action refused[] = {{ACT_HINT},
                              {ACT_ANALYSE},
                              {ACT_REVIEW},
                              {ACT_UNDO, -1},
                              {ACT_STEP, -1},
                              {ACT_GO_TO_ROW},
                              {ACT_STYLE, TRI_STYLE_DIAMOND},
                              {ACT_SEAT_PLAYERS},
                              {ACT_TOGGLE_MODE, 0, MODE_EXPLORE}};
    for (int i = 0; i < TRI_COUNT(refused); i++)
        assert_refusal(&f, refused[i], "rated game");
    assert_int_equal(ACT(&f, ACT_STYLE, TRI_STYLE_TILE).position, POSITION_RESTYLED);
    for (int again = 0; again < 2; again++) {
        play(&f, "resign");
        assert_int_equal(stored_rating(TRI_KIND_TRI, 1), 550);
        assert_false(ACT(&f, ACT_UNDO, -1).failed);
    }
    assert_int_equal(stored_rating(TRI_KIND_HEX, 0), FIRST_RATING);
    session_free(s);
}

static void a_zero_byte_costs_only_its_own_line(void **state)
{
    (void)state;
    static const char lines[] = "version=2\n2026-03-14 tri black 3 won 10\0\0\n"
                                "2026-03-15 tri black 3 won 1100\n";
    tri_store store;
    rating_history history;
    assert_true(tri_file_write("ratings.txt", lines, sizeof lines - 1, NULL));
    tri_store_start(&store, ".");
    assert_false(tri_store_ratings(&store, FIRST_PERSON, TRI_KIND_TRI, &history, NULL));
    assert_int_equal(history.count, 1);
    assert_int_equal(current_rating(&history), 1100);
    free(history.games);
}

static void version_1_still_opens(void **state)
{
    (void)state;
    fixture f;
    copy_sample("ratings.txt", "store/ratings.txt");
    assert_int_equal(stored_rating(TRI_KIND_TRI, 2), 861);
    assert_int_equal(stored_rating(TRI_KIND_HEX, 1), 550);
    copy_sample("autosave-rated.trisgf", "store/autosave.trisgf");
    session *s = resume(&f);
    assert_true(session_match(s)->is_rated);
    assert_int_equal(tri_game_seat(session_game(s), TRI_WHITE).strength, 12);
    ACT(&f, ACT_OPEN_FILE, .text = TEST_DATA "/records/version-1/strength.trisgf");
    assert_int_equal(tri_game_seat(session_game(s), TRI_BLACK).strength, 20);
    assert_int_equal(tri_game_seat(session_game(s), TRI_WHITE).strength, 11);
    session_free(s);
    copy_sample("autosave-study.trisgf", "store/autosave.trisgf");
    s = resume(&f);
    assert_true(session_match(s)->is_study && !session_match(s)->is_rated);
    session_free(s);
}

static void assert_damage(const char *cause)
{
    tri_store store;
    tri_error error;
    rating_history history;
    tri_store_start(&store, "store");
    assert_false(tri_store_ratings(&store, FIRST_PERSON, TRI_KIND_TRI, &history, &error));
    assert_mentions(error.message, cause);
    free(history.games);
}

static void a_line_that_is_cut_inside_its_rating_is_not_believed(void **state)
{
    (void)state;
    assert_true(tri_folder_make("store", NULL));
    put_file("store/ratings.txt", "version=1\n2026-01-01 tri black 3 won 1050");
    assert_int_equal(stored_rating(TRI_KIND_TRI, 1), 1050);
    put_file("store/ratings.txt", "version=1\n2026-01-01 tri black 3 won 105");
    assert_damage("Line 2 has no line break");
    assert_int_equal(stored_rating(TRI_KIND_TRI, 0), FIRST_RATING);
}

static change ask_for_rated_game(fixture *f)
{
    terms t = next_rated_game(&(rating_history){0}, TRI_KIND_TRI, TRI_STYLE_HEX);
    return ACT(f, ACT_NEW_GAME, .setup = &t);
}

static uint64_t begin_rated_game(fixture *f)
{
    resume(f);
    assert_int_equal(ask_for_rated_game(f).position, POSITION_REPLACED);
    play(f, "d4");
    let_computer_finish(f);
    session_autosave(f->session);
    return game_id(f);
}

static void a_game_that_was_left_and_reopened_counts_once(void **state)
{
    (void)state;
    fixture f;
    uint64_t id = begin_rated_game(&f);
    for (int again = 0; again < 3; again++) {
        begin(&f, TRI_KIND_TRI, "Ann", "a1");
        ACT(&f, ACT_OPEN_GAME, .id = id);
        ACT(&f, ACT_UNDO, -1);
        play(&f, "resign");
        assert_int_equal(stored_rating(TRI_KIND_TRI, 1), 550);
    }
    session_free(f.session);
}

static void a_kill_before_or_after_the_rating_is_written_counts_it_once(void **state)
{
    (void)state;
    fixture f;
    begin_rated_game(&f);
    play(&f, "resign");
    assert_int_equal(session_ratings(f.session)[1], 550);
    session_free(f.session);
    assert_false(session_match(resume(&f))->is_rated);
    assert_int_equal(stored_rating(TRI_KIND_TRI, 1), 550);
    assert_true(tri_file_remove("store/ratings.txt"));
    assert_int_equal(stored_rating(TRI_KIND_TRI, 1), 550);
    session_free(f.session);
}

static void another_rated_game_asks_first_and_the_old_one_is_lost(void **state)
{
    (void)state;
    fixture f;
    begin_rated_game(&f);
    begin(&f, TRI_KIND_TRI, "Ann", "a1");
    change asked = ask_for_rated_game(&f);
    assert_mentions(asked.question.text, "counts as lost");
    assert_int_equal(stored_rating(TRI_KIND_TRI, 0), FIRST_RATING);
    session_apply(f.session, asked.question.action, 0);
    assert_int_equal(stored_rating(TRI_KIND_TRI, 1), 550);
    assert_true(session_match(f.session)->is_rated);
    assert_int_equal(tri_game_seat(session_game(f.session), TRI_BLACK).strength, 1);
    session_free(f.session);
}

static void deleting_a_rated_game_escapes_no_loss(void **state)
{
    (void)state;
    fixture f;
    uint64_t id = begin_rated_game(&f);
    change asked = ACT(&f, ACT_DELETE_GAME, .id = id);
    assert_mentions(asked.question.text, "counts as lost");
    session_apply(f.session, asked.question.action, 0);
    assert_int_equal(count_games(&f), 0);
    assert_int_equal(stored_rating(TRI_KIND_TRI, 1), 550);
    session_free(f.session);
}

static void options_begin_another_game_and_leave_a_rated_one_rated(void **state)
{
    (void)state;
    fixture f;
    uint64_t id = begin_rated_game(&f);
    quit(&f);
    start_with(&f, "store", (start_options){.seat_given = {false, true}});
    assert_int_equal(count_stones(session_game(f.session)), 0);
    ACT(&f, ACT_OPEN_GAME, .id = id);
    assert_true(session_match(f.session)->is_rated);
    session_free(f.session);
}

static void a_rated_game_knows_no_shortest_way(void **state)
{
    (void)state;
    fixture f;
    begin_rated_game(&f);
    assert_int_equal(session_outlooks(f.session)[0].way.length, 0);
    assert_int_equal(session_outlooks(f.session)[1].way.length, 0);
    session_free(f.session);
}

static void a_result_that_a_full_disk_refused_is_recorded_later(void **state)
{
    (void)state;
    fixture f;
    begin_rated_game(&f);
    set_disk_full(true);
    change c = ACT(&f, ACT_PLAY, TRI_RESIGN);
    session_autosave(f.session);
    set_disk_full(false);
    assert_mentions(c.message, "autosave failed");
    assert_false(isinf(session_time_to_poll(f.session, 0)));
    session_autosave(f.session);
    assert_int_equal(session_ratings(f.session)[1], 550);
    assert_true(isinf(session_time_to_poll(f.session, 0)));
    session_free(f.session);
    assert_int_equal(stored_rating(TRI_KIND_TRI, 1), 550);
}

static void an_edited_file_is_read_and_a_damaged_one_is_set_aside(void **state)
{
    (void)state;
    assert_true(tri_folder_make("store", NULL));
    put_file("store/ratings.txt",
             "\xEF\xBB\xBFversion=1\r\n\r\n 2026-01-01  Tri black 3 won 900 \r\n");
    assert_int_equal(stored_rating(TRI_KIND_TRI, 1), 900);
    const char *damaged =
        "version=1\n2026-01-01 tri black 3 won 900\n2026-01-02 tri black 99 won 950\n";
    put_file("store/ratings.txt", damaged);
    assert_damage("kept as damaged-1-ratings.txt. Line 3");
    assert_file_holds("store/damaged-1-ratings.txt", damaged);
    assert_int_equal(stored_rating(TRI_KIND_TRI, 1), 900);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_player_of_any_skill_soon_wins_about_half),
        scratch_test(a_rated_game_gives_no_help_outlasts_a_restart_and_counts_once),
        scratch_test(a_zero_byte_costs_only_its_own_line),
        scratch_test(version_1_still_opens),
        scratch_test(a_line_that_is_cut_inside_its_rating_is_not_believed),
        scratch_test(a_game_that_was_left_and_reopened_counts_once),
        scratch_test(a_kill_before_or_after_the_rating_is_written_counts_it_once),
        scratch_test(another_rated_game_asks_first_and_the_old_one_is_lost),
        scratch_test(deleting_a_rated_game_escapes_no_loss),
        scratch_test(options_begin_another_game_and_leave_a_rated_one_rated),
        scratch_test(a_rated_game_knows_no_shortest_way),
        scratch_test(a_result_that_a_full_disk_refused_is_recorded_later),
        scratch_test(an_edited_file_is_read_and_a_damaged_one_is_set_aside),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
