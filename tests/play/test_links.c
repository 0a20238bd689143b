/* Playing by link: what a link does to the games that are already here. */
#include "fixture.h"
#include "game_link.h"
#include "result.h"

static change paste_moves(fixture *f, tri_kind kind, const char *moves)
{
    tri_game *game = make_game(kind, 7, TRI_STYLE_HEX);
    tri_game_set_swap_rule(game, strstr(moves, "swap") != NULL);
    play_moves(game, moves);
    char *link = tri_link_write(game, NULL);
    change c = ACT(f, ACT_OPEN_TEXT, .text = link);
    assert_false(c.failed);
    free(link);
    tri_game_free(game);
    return c;
}

static void begin(fixture *f, tri_kind kind, const char *black, const char *moves)
{
    game_setup setup = {kind, 7, TRI_STYLE_TILE, .names = {black, "Bob"}};
    ACT(f, ACT_NEW_GAME, .setup = &setup);
    play(f, moves);
}

static void assert_record_has(const fixture *f, const char *part)
{
    char *text = tri_sgf_write(session_game(f->session), NULL);
    char *kept = text;
    for (const char *at = text; *at; at++)
        if (*at != '\n')
            *kept++ = *at;
    *kept = '\0';
    assert_mentions(text, part);
    free(text);
}

static const char *black_of(const fixture *f)
{
    return tri_game_player(session_game(f->session), TRI_BLACK);
}

static int count_recent(const fixture *f)
{
    tri_recent recent[TRI_MAX_RECENT];
    return tri_store_recent(session_match(f->session)->store, recent);
}

static void a_link_continues_departs_or_is_older(void **state)
{
    (void)state;
    for (tri_kind kind = TRI_KIND_TRI; kind <= TRI_KIND_HEX; kind++) {
        fixture f;
        start(&f, kind, 7, 1);
        begin(&f, kind, "Ann", "c3 d4 e5");
        const tri_game *game = session_game(f.session);
        ACT(&f, ACT_COMMENT, .text = "Bold", .node = tri_game_current(game));
        ACT(&f, ACT_STEP_TO_END, -1);
        int recent = count_recent(&f);
        change c = paste_moves(&f, kind, "c3 d4 e5 b2");
        assert_int_equal(c.position, POSITION_MOVED);
        assert_int_equal(c.reveal_move, tri_game_find_move(game, "b2"));
        assert_string_equal(c.message, "The link continues this game: White has played b2");
        assert_record_has(&f, "PB[Ann]PW[Bob];B[c3];W[d4];B[e5]C[Bold];W[b2])");
        assert_int_equal(tri_game_style(game), TRI_STYLE_TILE);

        assert_mentions(paste_moves(&f, kind, "c3 d4 e5 b2").message, "no new move");
        assert_mentions(paste_moves(&f, kind, "c3 d4").message, "older one of this game");
        assert_stones(game, TRI_WHITE, "b2 d4");

        c = paste_moves(&f, kind, "c3 d4 f6 a1");
        assert_mentions(c.message,
                        "departs from this game at move 3: it has f6 where the game had e5");
        assert_record_has(&f, ";W[d4](;B[f6];W[a1])(;B[e5]C[Bold];W[b2]))");
        c = paste_moves(&f, kind, "c3 d4 e5 b2 resign");
        assert_mentions(c.message, "Black has resigned");
        assert_string_equal(tri_sgf_result(game), "W+Resign");

        paste_moves(&f, kind, "c3 d4 e5 b2 g7");
        assert_string_equal(tri_sgf_result(game), "W+Resign");
        assert_stones(game, TRI_BLACK, "c3 e5 g7");
        assert_int_equal(count_recent(&f), recent);
        session_free(f.session);
    }
}

static void several_games_by_link_keep_apart(void **state)
{
    (void)state;
    fixture f;
    start(&f, TRI_KIND_TRI, 7, 1);
    begin(&f, TRI_KIND_TRI, "Ann", "c3");
    begin(&f, TRI_KIND_TRI, "Cy", "c3 e5 a1");
    change c = paste_moves(&f, TRI_KIND_TRI, "c3 swap");
    assert_int_equal(c.position, POSITION_REPLACED);
    assert_mentions(c.message, "White has swapped");
    assert_string_equal(black_of(&f), "Ann");
    char *autosave = get_file("store/autosave.trisgf");
    assert_mentions(autosave, "swap-pieces");
    free(autosave);
    assert_mentions(paste_moves(&f, TRI_KIND_TRI, "c3 e5 a1 a2 a3").message, "adds 2 steps");
    assert_string_equal(black_of(&f), "Cy");
    paste_moves(&f, TRI_KIND_TRI, "c3 swap b2");
    assert_string_equal(black_of(&f), "Ann");
    assert_mentions(paste_moves(&f, TRI_KIND_TRI, "c3 e5 a1 a2").message, "older");
    assert_stones(session_game(f.session), TRI_BLACK, "a1 a3 c3");
    assert_int_equal(count_recent(&f), 1);
    session_free(f.session);
}

static void another_game_is_not_taken_for_one_that_began_alike(void **state)
{
    (void)state;
    fixture f;
    start(&f, TRI_KIND_TRI, 7, 1);
    begin(&f, TRI_KIND_TRI, "Ann", "c3 d4 e5");
    assert_mentions(paste_moves(&f, TRI_KIND_TRI, "c3 a1 a2 a3").message, "departs at move 2");
    assert_string_equal(black_of(&f), "");
    begin(&f, TRI_KIND_TRI, "Cy", "g7 g6");
    paste_moves(&f, TRI_KIND_TRI, "c3 b2");
    assert_string_equal(black_of(&f), "");

    assert_string_equal(paste_moves(&f, TRI_KIND_TRI, "c3").offers.game, "Open as another game");
    ACT(&f, ACT_OPEN_OFFER);
    assert_int_equal(count_stones(session_game(f.session)), 1);
    assert_int_equal(count_recent(&f), 4);
    session_free(f.session);
}

static void names_wait_for_the_first_link_and_a_rated_game_takes_none(void **state)
{
    (void)state;
    fixture f;
    start(&f, TRI_KIND_TRI, 7, 1);
    begin(&f, TRI_KIND_TRI, "Ann", "-");
    ACT(&f, ACT_ENTER, .mode = MODE_EXPLORE);
    paste_moves(&f, TRI_KIND_TRI, "c3");
    assert_int_equal(session_mode(f.session)->id, MODE_GAME);
    assert_record_has(&f, "PB[Ann]PW[Bob];B[c3])");

    game_setup rated = {TRI_KIND_TRI, 7, .names = {"Cy", ""},
                        .seats = {{TRI_HUMAN}, tri_seat_of_strength(1)}, .rated = true};
    ACT(&f, ACT_NEW_GAME, .setup = &rated);
    play(&f, "e5");
    paste_moves(&f, TRI_KIND_TRI, "e5 a1");
    assert_false(session_match(f.session)->document.is_rated);
    assert_string_equal(black_of(&f), "");
    session_free(f.session);
}

static void a_move_that_was_only_tried_becomes_the_game(void **state)
{
    (void)state;
    fixture f;
    start(&f, TRI_KIND_TRI, 7, 1);
    begin(&f, TRI_KIND_TRI, "Ann", "c3 b2");
    ACT(&f, ACT_UNDO, -1);
    play(&f, "a1");
    assert_mentions(paste_moves(&f, TRI_KIND_TRI, "c3 b2").message,
                    "at move 2: it has b2 where the game had a1");
    assert_record_has(&f, ";B[c3](;W[b2])(;W[a1]))");
    assert_stones(session_game(f.session), TRI_WHITE, "b2");
    session_free(f.session);
}

static void a_reply_goes_to_the_game_that_waits_for_it(void **state)
{
    (void)state;
    fixture f;
    start(&f, TRI_KIND_TRI, 7, 1);
    assert_mentions(paste_moves(&f, TRI_KIND_TRI, "a").message, "last move is a. Play White's");
    begin(&f, TRI_KIND_TRI, "Old", "d4 c4");
    begin(&f, TRI_KIND_TRI, "Ann", "d4");
    assert_mentions(paste_moves(&f, TRI_KIND_TRI, "d4 c4").message, "White has played c4");
    assert_string_equal(black_of(&f), "Ann");
    begin(&f, TRI_KIND_TRI, "Cy", "b2");
    assert_mentions(paste_moves(&f, TRI_KIND_TRI, "d4 c4 e5").message, "another game than");
    session_free(f.session);
}

static void a_second_window_finds_the_game_of_the_first(void **state)
{
    (void)state;
    fixture first, second;
    start(&first, TRI_KIND_TRI, 7, 1);
    begin(&first, TRI_KIND_TRI, "Ann", "c3");
    session_autosave(first.session);
    start(&second, TRI_KIND_TRI, 7, 1);
    assert_mentions(paste_moves(&second, TRI_KIND_TRI, "c3 d4").message, "White has played d4");
    assert_string_equal(black_of(&second), "Ann");
    session_free(second.session);
    session_free(first.session);
}

static void a_handicap_game_goes_on_from_its_stones(void **state)
{
    (void)state;
    fixture f;
    start(&f, TRI_KIND_TRI, 7, 1);
    ACT(&f, ACT_OPEN_TEXT, .text = "(;GM[Tri]PB[Ann]HA[2]AB[c3][e5]PL[W])");
    tri_game *answered = read_game("(;GM[Tri]HA[2]AB[c3][e5]PL[W];W[d4])");
    char *link = tri_link_write(answered, NULL);
    assert_mentions(ACT(&f, ACT_OPEN_TEXT, .text = link).message, "White has played d4");
    assert_string_equal(black_of(&f), "Ann");
    free(link);
    tri_game_free(answered);
    session_free(f.session);
}

static void a_hexworld_link_that_marks_a_place_goes_there(void **state)
{
    (void)state;
    fixture f;
    start(&f, TRI_KIND_HEX, 7, 1);
    begin(&f, TRI_KIND_HEX, "Ann", "a1 b2 c3");
    ACT(&f, ACT_OPEN_TEXT, .text = "hexworld.org/board/#7c1,a1,b2c3");
    assert_stones(session_game(f.session), TRI_BLACK, "a1");
    assert_record_has(&f, "PW[Bob];B[a1];W[b2];B[c3])");
    session_free(f.session);
}

static void the_desktop_may_name_a_file_by_its_uri(void **state)
{
    (void)state;
    static const char *const roots[] = {"file://", "file://localhost", "FILE:"};
    fixture f;
    start(&f, TRI_KIND_TRI, 7, 1);
    put_file("é 100%.trisgf", "(;GM[Tri]PB[Ann];B[c3])");
    char *folder = tri_current_folder();
    char uri[1024];
    for (int i = 0; i < TRI_COUNT(roots); i++) {
        snprintf(uri, sizeof uri, "%s%s/%%C3%%a9%%20100%%25.trisgf", roots[i], folder);
        assert_int_equal(ACT(&f, ACT_OPEN_FILE, .text = uri).position, POSITION_REPLACED);
        assert_true(tri_same_file(session_path(f.session), "é 100%.trisgf"));
    }
    assert_true(ACT(&f, ACT_OPEN_FILE, .text = "file://elsewhere/a.sgf").failed);
    free(folder);
    session_free(f.session);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_link_continues_departs_or_is_older),
        scratch_test(several_games_by_link_keep_apart),
        scratch_test(another_game_is_not_taken_for_one_that_began_alike),
        scratch_test(names_wait_for_the_first_link_and_a_rated_game_takes_none),
        scratch_test(a_move_that_was_only_tried_becomes_the_game),
        scratch_test(a_reply_goes_to_the_game_that_waits_for_it),
        scratch_test(a_second_window_finds_the_game_of_the_first),
        scratch_test(a_handicap_game_goes_on_from_its_stones),
        scratch_test(a_hexworld_link_that_marks_a_place_goes_there),
        scratch_test(the_desktop_may_name_a_file_by_its_uri),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
