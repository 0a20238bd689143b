/* The score, series and people, all as My games has them. */
#include "fixture.h"
#include "games/people.h"

static fixture f;

static void new_game(const char *black, const char *white, int goal)
{
    terms t = {TRI_KIND_TRI, 5, .names = {black, white}, .series.goal = goal};
    assert_false(ACT(&f, ACT_NEW_GAME, .setup = &t).failed);
}

static void open_first(const char *black, const char *white, int goal)
{
    start_with(&f, "store", (start_options){0});
    f.settings.swap_rule = TRI_SWAP_OFF;
    new_game(black, white, goal);
}

static void restart(void)
{
    quit(&f);
    start_with(&f, "store", (start_options){0});
    f.settings.swap_rule = TRI_SWAP_OFF;
    assert_true(session_autosave(f.session).has_scored);
}

static void let_win(tri_colour winner)
{
    play(&f, tri_game_turn(session_game(f.session)) == winner ? "a1 resign" : "resign");
}

static void rematch(void)
{
    assert_int_equal(ACT(&f, ACT_REMATCH).position, POSITION_REPLACED);
}

static const tri_rivalry *rivalry(void)
{
    return &session_standing(f.session)->rivalry;
}

static void assert_score(const int *wins, int black, int white)
{
    assert_int_equal(wins[0], black);
    assert_int_equal(wins[1], white);
}

static void rename_to(uint64_t id, const char *was, const char *name)
{
    assert_false(ACT(&f, ACT_RENAME, .confirmed = true, .text = name, .was = was, .id = id).failed);
}

static const char *known_names(void)
{
    static char names[256];
    tri_store store;
    tri_people people;
    session_autosave(f.session);
    tri_store_start(&store, "store");
    tri_game_list list = tri_store_list(&store);
    tri_sort_by_end(&list);
    assert_true(tri_people_list(&store, &list, &people, NULL));
    for (int i = 0, at = 0; i < people.count; i++)
        at += snprintf(names + at, sizeof names - (size_t)at, "%s;",
                       person_title(people.items[i].id, people.items[i].name));
    tri_people_free(&people);
    tri_game_list_free(&list);
    return names;
}

static void two_with_no_name_keep_their_score_over_a_restart(void **state)
{
    (void)state;
    open_first("", "", 0);
    let_win(TRI_BLACK);
    rematch();
    assert_score(rivalry()->wins, 0, 1);
    let_win(TRI_WHITE);
    restart();
    assert_score(rivalry()->wins, 0, 2);
    assert_true(rivalry()->streak == 2 && rivalry()->streak_side == 1);
    assert_string_equal(player_title(session_match(f.session), TRI_WHITE), "Player 1");
    quit(&f);
}

static void a_pair_is_known_in_any_case_and_order_and_apart_from_others(void **state)
{
    (void)state;
    open_first("Ann", "Ben", 0);
    let_win(TRI_BLACK);
    new_game("Ann", "Cy", 0);
    assert_score(rivalry()->wins, 0, 0);
    new_game(" ben", "ANN ", 0);
    assert_score(rivalry()->wins, 0, 1);
    quit(&f);
}

static void deleting_a_game_takes_it_out_of_score_and_streak(void **state)
{
    (void)state;
    open_first("Ann", "Ben", 0);
    let_win(TRI_BLACK);
    rematch();
    let_win(TRI_BLACK);
    uint64_t bens = game_id(&f);
    rematch();
    let_win(TRI_BLACK);
    assert_int_equal(rivalry()->streak, 1);
    ACT(&f, ACT_DELETE_GAME, .confirmed = true, .id = bens);
    assert_score(rivalry()->wins, 2, 0);
    assert_int_equal(rivalry()->streak, 2);
    quit(&f);
}

static void a_later_comment_does_not_reorder_the_streak(void **state)
{
    (void)state;
    open_first("Ann", "Ben", 0);
    let_win(TRI_WHITE);
    uint64_t first = game_id(&f);
    for (int i = 0; i < 2; i++) {
        new_game("Ann", "Ben", 0);
        let_win(TRI_BLACK);
    }
    ACT(&f, ACT_OPEN_GAME, .id = first);
    ACT(&f, ACT_COMMENT, .text = "Close", .node = tri_game_current(session_game(f.session)));
    restart();
    assert_true(rivalry()->streak == 2 && rivalry()->streak_side == 0);
    quit(&f);
}

static void a_record_that_was_only_opened_does_not_count(void **state)
{
    (void)state;
    open_first("Ann", "Ben", 0);
    ACT(&f, ACT_OPEN_TEXT, .text = "(;GM[11]SZ[3]PB[Ann]PW[Stranger]RE[B+R];B[b2])");
    assert_score(rivalry()->wins, 0, 0);
    rename_to(tri_person_id("Ann"), "Ann", "Anna");
    assert_record_has(&f, "PB[Ann]");
    assert_string_equal(known_names(), "Anna;Ben;");
    quit(&f);
}

static void a_series_alternates_survives_a_restart_and_ends(void **state)
{
    (void)state;
    open_first("Ann", "Ben", 2);
    let_win(TRI_BLACK);
    rematch();
    restart();
    assert_record_has(&f, "PB[Ben]");
    assert_score(rivalry()->series_wins, 0, 1);
    let_win(TRI_BLACK);
    rematch();
    assert_int_equal(tri_series_winner(rivalry(), session_match(f.session)->series), -1);
    let_win(TRI_WHITE);
    assert_int_equal(tri_series_winner(rivalry(), session_match(f.session)->series), 1);
    rematch();
    assert_int_equal(session_match(f.session)->series.goal, 2);
    assert_score(rivalry()->series_wins, 0, 0);
    assert_score(rivalry()->wins, 2, 1);
    quit(&f);
}

static void the_first_rematch_of_two_people_asks_for_the_swap_rule_once(void **state)
{
    (void)state;
    for (int yes = 0; yes < 2; yes++) {
        start(&f, TRI_KIND_TRI, 5, 1);
        let_win(TRI_BLACK);
        change asked = ACT(&f, ACT_REMATCH);
        assert_true(asked.needs_swap_rule && asked.position == POSITION_KEPT);
        assert_int_equal(ACT(&f, ACT_SWAP_RULE, yes).position, POSITION_REPLACED);
        assert_int_equal(tri_game_swap_rule(session_game(f.session)), yes);
        let_win(TRI_BLACK);
        rematch();
        assert_int_equal(tri_game_swap_rule(session_game(f.session)), yes);
        quit(&f);
    }
}

static void three_wins_in_a_row_bring_the_offer_of_a_stone(void **state)
{
    (void)state;
    open_first("Ann", "Ben", 0);
    for (int game = 1; game <= 6; game++) {
        let_win(game % 2 ? TRI_BLACK : TRI_WHITE);
        change c = ACT(&f, ACT_REMATCH);
        assert_int_equal(c.needs_handicap, game % 3 == 0);
        if (c.needs_handicap)
            ACT(&f, ACT_REMATCH, .confirmed = true);
    }
    quit(&f);
}

static void the_swap_rule_comes_back_after_a_handicap_and_a_restart(void **state)
{
    (void)state;
    start_with(&f, "store", (start_options){.game.swap = true});
    let_win(TRI_BLACK);
    ACT(&f, ACT_REMATCH, true, .setup = &(terms){.handicap = 1});
    assert_false(tri_game_swap_rule(session_game(f.session)));
    let_win(TRI_BLACK);
    restart();
    ACT(&f, ACT_REMATCH, true, .setup = &(terms){0});
    assert_true(tri_game_swap_rule(session_game(f.session)));
    quit(&f);
}

static void naming_the_two_with_no_name_keeps_their_score(void **state)
{
    (void)state;
    open_first("", "", 0);
    let_win(TRI_BLACK);
    rematch();
    rename_to(SECOND_PERSON, "", "Ben");
    assert_score(rivalry()->wins, 0, 1);
    rename_to(FIRST_PERSON, "", "Ann");
    assert_record_has(&f, "PB[Ben]PW[Ann]");
    assert_score(rivalry()->wins, 0, 1);
    assert_string_equal(f.settings.person, "Ann");
    quit(&f);
}

static void giving_first_names_offers_to_keep_the_score(void **state)
{
    (void)state;
    open_first("", "", 0);
    let_win(TRI_BLACK);
    rematch();
    change c = ACT(&f, ACT_SEAT_PLAYERS, .setup = &(terms){.names = {"Carl", "Dora"}});
    assert_mentions(c.question.text, "Dora would get the games, ratings and progress of Player 1");
    session_apply(f.session, c.question.action, 0);
    assert_score(rivalry()->wins, 0, 1);
    assert_string_equal(known_names(), "Dora;Carl;");
    quit(&f);
}

static void merging_asks_first_and_adds_up_the_scores(void **state)
{
    (void)state;
    open_first("Anne", "Ben", 0);
    let_win(TRI_BLACK);
    new_game("Ann", "Ben", 0);
    let_win(TRI_BLACK);
    assert_non_null(ACT(&f, ACT_RENAME, .text = "ann", .was = "Anne", .id = tri_person_id("Anne"))
                        .question.title);
    assert_score(rivalry()->wins, 1, 0);
    rename_to(tri_person_id("Anne"), "Anne", "ann");
    assert_score(rivalry()->wins, 2, 0);
    assert_string_equal(known_names(), "Ann;Ben;");
    quit(&f);
}

static rating_history history_of(const char *name)
{
    tri_store store;
    rating_history history;
    tri_store_start(&store, "store");
    assert_true(tri_store_ratings(&store, tri_person_id(name), TRI_KIND_TRI, &history, NULL));
    return history;
}

static int count_rated(const char *name)
{
    rating_history history = history_of(name);
    free(history.games);
    return history.count;
}

static void lose_rated_game_as(const char *name)
{
    assert_false(ACT(&f, ACT_BE_PERSON, .text = name).failed);
    rating_history history = history_of(name);
    terms t = rated_terms(&history, TRI_KIND_TRI, &f.settings);
    free(history.games);
    ACT(&f, ACT_NEW_GAME, .setup = &t);
    let_computer_finish(&f);
    play(&f, "resign");
}

static void each_person_has_a_rating_and_merged_ones_are_worked_out_afresh(void **state)
{
    (void)state;
    start_with(&f, "store", (start_options){0});
    lose_rated_game_as("");
    int after_one = session_ratings(f.session)[1];
    lose_rated_game_as("Ben");
    assert_int_equal(session_ratings(f.session)[1], after_one);
    assert_true(count_rated("") == 1 && count_rated("Ben") == 1);
    put_file("store/progress.txt", "version=1\n0123abcd\n");
    rename_to(FIRST_PERSON, "", "Ben");
    rating_history merged = history_of("Ben");
    assert_true(merged.count == 2 && current_rating(&merged) < after_one && count_rated("") == 0);
    free(merged.games);
    assert_string_equal(output_of("cat store/people/*/progress.txt store/progress.txt 2>/dev/null"),
                        "version=1\n0123abcd\n");
    quit(&f);
}

static void a_backup_keeps_the_score_and_every_persons_rating(void **state)
{
    (void)state;
    open_first("Ann", "Ben", 3);
    let_win(TRI_BLACK);
    uint64_t first = game_id(&f);
    lose_rated_game_as("Ben");
    ACT(&f, ACT_DELETE_GAME, .confirmed = true, .id = game_id(&f));
    ACT(&f, ACT_EXPORT_GAMES, .text = "backup.trisgf");
    quit(&f);
    assert_true(tri_file_move("store", "old", NULL));
    start_with(&f, "store", (start_options){"backup.trisgf"});
    ACT(&f, ACT_OPEN_GAME, .id = first);
    assert_score(rivalry()->series_wins, 1, 0);
    assert_true(count_rated("Ben") == 1 && count_rated("") == 0);
    quit(&f);
}

static void the_sample_of_version_3_opens_with_its_series(void **state)
{
    (void)state;
    assert_string_equal(output_of("cp -r '" TEST_DATA "/records/version-3' store 2>&1"), "");
    start_with(&f, "store", (start_options){0});
    session_autosave(f.session);
    assert_int_equal(session_match(f.session)->series.goal, 3);
    assert_score(rivalry()->series_wins, 0, 1);
    assert_string_equal(known_names(), "Zoë;Ann;Cy;");
    assert_int_equal(count_rated("Ann"), 1);
    quit(&f);
}

static void fairness_is_exact_where_solved_and_else_an_estimate(void **state)
{
    (void)state;
    session *s = start(&f, TRI_KIND_TRI, 5, 1);
    ACT(&f, ACT_FAIRNESS);
    const fairness *shown = session_fairness(s);
    assert_true(shown->is_solved && lack_of_fairness(shown));
    assert_true(shown->chances[tri_game_find_move(session_game(s), "c3")] == 1);
    assert_true(shown->chances[tri_game_find_move(session_game(s), "b")] == 0);
    ACT(&f, ACT_NEW_GAME, .setup = &(terms){TRI_KIND_TRI, 7});
    assert_true(!shown->is_solved && !lack_of_fairness(shown));
    assert_true(is_fairest(shown, tri_game_find_move(session_game(s), "b")));
    assert_true(shown->chances[tri_game_find_move(session_game(s), "d4")] > 0.75);
    ACT(&f, ACT_STYLE, TRI_STYLE_DIAMOND);
    assert_non_null(lack_of_fairness(shown));
    play(&f, "d4");
    assert_null(session_fairness(s));
    assert_refusal(&f, (action){ACT_FAIRNESS}, "empty board");
    quit(&f);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(two_with_no_name_keep_their_score_over_a_restart),
        scratch_test(a_pair_is_known_in_any_case_and_order_and_apart_from_others),
        scratch_test(deleting_a_game_takes_it_out_of_score_and_streak),
        scratch_test(a_later_comment_does_not_reorder_the_streak),
        scratch_test(a_record_that_was_only_opened_does_not_count),
        scratch_test(a_series_alternates_survives_a_restart_and_ends),
        scratch_test(the_first_rematch_of_two_people_asks_for_the_swap_rule_once),
        scratch_test(three_wins_in_a_row_bring_the_offer_of_a_stone),
        scratch_test(the_swap_rule_comes_back_after_a_handicap_and_a_restart),
        scratch_test(naming_the_two_with_no_name_keeps_their_score),
        scratch_test(giving_first_names_offers_to_keep_the_score),
        scratch_test(merging_asks_first_and_adds_up_the_scores),
        scratch_test(each_person_has_a_rating_and_merged_ones_are_worked_out_afresh),
        scratch_test(a_backup_keeps_the_score_and_every_persons_rating),
        scratch_test(the_sample_of_version_3_opens_with_its_series),
        scratch_test(fairness_is_exact_where_solved_and_else_an_estimate),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
