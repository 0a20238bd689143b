/* My games on the disk: saving, listing, exporting, and what earlier versions stored. */
#include "game_trees.h"
#include "games/people.h"
#include "scratch_files.h"

#include <sys/stat.h>
#include <time.h>
#include <utime.h>

static tri_store open_store(const char *folder)
{
    tri_store store;
    assert_true(tri_store_open(&store, folder, NULL));
    return store;
}

static uint64_t keep(tri_store *store, const char *moves)
{
    tri_document document = {{make_game(TRI_KIND_TRI, 7, TRI_STYLE_HEX)}, tri_store_new_id(store)};
    uint64_t id = document.id;
    play_moves(document.match.game, moves);
    assert_true(tri_store_save(store, &document, NULL, NULL, NULL));
    assert_true(tri_store_set_current(store, &document, NULL));
    tri_document_clear(&document);
    return id;
}

/* `lines` has each game's moves in the list's order, with a bar after each. */
static void assert_list(tri_store *store, const char *lines)
{
    tri_buffer text = {0};
    tri_game_list list = tri_store_list(store);
    for (int i = 0; i < list.count; i++)
        tri_buffer_print(&text, "%s| ",
                         list.games[i].is_damaged ? "damaged " : list.games[i].moves);
    assert_string_equal(tri_buffer_text(&text), lines);
    tri_game_list_free(&list);
    tri_buffer_free(&text);
}

static void set_age(const char *path, int seconds)
{
    const struct utimbuf times = {time(NULL) - seconds, time(NULL) - seconds};
    assert_int_equal(utime(path, &times), 0);
}

static void a_document_is_resumed_whole(void **state)
{
    (void)state;
    tri_random random = {3};
    for (int round = 0; round < 30; round++) {
        board_spec spec = {(tri_kind)(round % 3), 2 + round % 2, TRI_STYLE_TILE};
        tri_store store = open_store("a new/folder");
        tri_document before = {{random_game(&random, spec), round % 3 == 1, round % 5 < 2, false,
                                round % 3 == 0, round % 4 == 0},
                               tri_store_new_id(&store)};
        if (round % 2)
            before.file = (tri_game_file){tri_copy_text("/a ]\\ 100%\n\xFF "),
                                          tri_random_next(&random), round / 4};
        if (round % 3 == 2)
            before.match.rated = (rated_result){TRI_WHITE, 1 + round / 2, round % 2};
        tri_game_set_seat(before.match.game, TRI_BLACK, tri_seat_of_level(round % 7));
        tri_game_set_seat(before.match.game, TRI_WHITE, tri_seat_of_program(1 + round));
        assert_true(tri_store_save(&store, &before, NULL, NULL, NULL));
        assert_true(tri_store_set_current(&store, &before, NULL));
        tri_document after;
        store = open_store("a new/folder");
        assert_true(tri_store_resume(&store, &after, NULL));
        const match *a = &before.match;
        const match *b = &after.match;
        assert_true(after.id == before.id && after.time == before.time);
        assert_string_equal(after.file.path ? after.file.path : "",
                            round % 2 ? before.file.path : "");
        assert_true(after.file.fingerprint == before.file.fingerprint);
        assert_int_equal(after.file.index, before.file.index);
        assert_true(a->is_study == b->is_study && a->is_rated == b->is_rated);
        assert_true(a->is_timed == b->is_timed && a->places_freely == b->places_freely);
        assert_true(a->rated.colour == b->rated.colour && a->rated.won == b->rated.won);
        assert_int_equal(a->rated.strength, b->rated.strength);
        for (tri_colour colour = TRI_BLACK; colour <= TRI_WHITE; colour++)
            assert_true(
                tri_same_seat(tri_game_seat(a->game, colour), tri_game_seat(b->game, colour)));
        assert_same_place(a->game, b->game);
        assert_same_tree(a->game, b->game);
        tri_document_clear(&before);
        tri_document_clear(&after);
    }
}

static void unfinished_games_come_first_and_an_empty_one_not_at_all(void **state)
{
    (void)state;
    tri_store store = open_store(".");
    keep(&store, "a1");
    keep(&store, "a2 resign");
    keep(&store, "a3");
    keep(&store, "-");
    keep(&store, "a4 resign");
    assert_list(&store, "a3 | a1 | a4 resign | a2 resign | ");
}

static void the_list_is_true_whatever_has_become_of_its_index(void **state)
{
    (void)state;
    tri_store store = open_store(".");
    uint64_t first = keep(&store, "a1 a2");
    uint64_t second = keep(&store, "b1");
    assert_list(&store, "b1 | a1 a2 | ");
    char *index = get_file("games/index-2.txt");
    for (size_t length = strlen(index); length-- > 0;) {
        index[length] = '\0';
        put_file("games/index-2.txt", index);
        assert_list(&store, "b1 | a1 a2 | ");
    }
    free(index);
    put_file(tri_game_file_name(first).text, "(;GM[Tri];B[c1])");
    assert_list(&store, "b1 | c1 | ");
    assert_true(tri_store_delete(&store, second, NULL));
    put_file(tri_game_file_name(first).text, "(;GM[Tri];B[");
    assert_list(&store, "damaged | ");
}

static void a_damaged_copy_is_named_and_never_overwritten(void **state)
{
    (void)state;
    tri_error error;
    tri_document shown;
    tri_document resumed;
    tri_store store = open_store(".");
    uint64_t id = keep(&store, "a1");
    assert_true(tri_store_load(&store, id, &shown, NULL));
    put_file(tri_game_file_name(id).text, "(;GM[Tri Torus]TRISAVE[4 new])");
    assert_false(tri_store_resume(&store, &resumed, &error));
    assert_mentions(error.message, tri_game_file_name(id).text);
    assert_mentions(error.message, "newer version");
    assert_true(tri_store_save(&store, &shown, NULL, NULL, NULL));
    assert_int_equal(count_files(".", "damaged-1-"), 1);
    assert_list(&store, "a1 | ");
    tri_document_clear(&shown);
}

static tri_intake take_in(tri_store *store, const char *path)
{
    tri_intake intake;
    tri_collection *games = tri_collection_load(path, NULL);
    assert_true(games && tri_is_export(games) && tri_store_import(store, games, &intake, NULL));
    tri_collection_free(games);
    return intake;
}

static void export_to(tri_store *store, const char *path)
{
    tri_error remark;
    assert_true(tri_store_export(store, path, &remark, NULL));
    assert_string_equal(remark.message, "");
}

static void play_on(tri_store *store, uint64_t id, const char *moves)
{
    tri_document document;
    assert_true(tri_store_load(store, id, &document, NULL));
    play_moves(document.match.game, moves);
    assert_true(tri_store_save(store, &document, NULL, NULL, NULL));
    tri_document_clear(&document);
}

static void an_export_is_taken_in_without_doubles_and_without_going_back(void **state)
{
    (void)state;
    tri_store home = open_store("home");
    tri_store away = open_store("away");
    keep(&home, "a1");
    uint64_t id = keep(&home, "a1");
    export_to(&home, "old.sgf");
    assert_int_equal(take_in(&away, "old.sgf").added, 2);
    assert_int_equal(take_in(&away, "old.sgf").known, 2);
    play_on(&home, id, "b2");
    assert_int_equal(take_in(&home, "old.sgf").added, 0);
    assert_list(&home, "a1 b2 | a1 | ");
    export_to(&home, "new.sgf");
    take_in(&away, "new.sgf");
    assert_list(&away, "a1 b2 | a1 | ");
}

static void a_collection_names_no_file_engine_or_match_of_this_machine(void **state)
{
    (void)state;
    tri_document document;
    tri_store store = open_store(".");
    put_file("in.sgf", "(;GM[Tri]TRISAVE[2 00000000000a 5 p1 r live 7 0 1 /etc/x];B[a1])");
    take_in(&store, "in.sgf");
    assert_true(tri_store_load(&store, 10, &document, NULL));
    assert_true(!document.file.path && !document.live && !document.match.is_live);
    assert_int_equal(tri_game_seat(document.match.game, TRI_BLACK).player, TRI_HUMAN);
    assert_int_equal(tri_game_seat(document.match.game, TRI_WHITE).player, TRI_HUMAN);
    tri_document_clear(&document);
}

static void copy_sample(const char *version, const char *name)
{
    char path[512];
    snprintf(path, sizeof path, TEST_DATA "/records/%s/%s", version, name);
    char *text = get_file(path);
    put_file(name, text);
    free(text);
}

static void version_1_comes_over(void **state)
{
    (void)state;
    assert_true(tri_folder_make("recent", NULL));
    copy_sample("version-1", "autosave.trisgf");
    copy_sample("version-1", "recent/1.trisgf");
    int64_t written = tri_file_time("recent/1.trisgf");
    tri_store store = open_store(".");
    tri_document document;
    assert_true(tri_store_resume(&store, &document, NULL));
    tri_game *game = document.match.game;
    assert_string_equal(document.file.path, "/games/50% won.trisgf");
    assert_true(document.file.fingerprint == 14695981039346656037U);
    assert_true(tri_same_seat(tri_game_seat(game, TRI_WHITE), tri_seat_of_level(3)));
    assert_stones(game, TRI_BLACK, "c3");
    assert_true(tri_game_redo(game));
    assert_stones(game, TRI_BLACK, "c3 d4");
    tri_document_clear(&document);

    tri_game_list list = tri_store_list(&store);
    const tri_summary *old = &list.games[1];
    assert_int_equal(list.count, 2);
    assert_true(old->kind == TRI_KIND_HEX && old->size == 9 && old->move_count == 1);
    assert_string_equal(old->players[1], "Two");
    assert_string_equal(old->result, "B+Resign");
    assert_int_equal(old->time / 1000, written);
    assert_int_equal(old->seats[0].strength, 20);
    tri_game_list_free(&list);
}

static void version_2_still_opens(void **state)
{
    (void)state;
    static const char *const names[] = {"current-game.txt", "ratings.txt",
                                        "games/0123456789ab.trisgf"};
    assert_true(tri_folder_make("games", NULL));
    for (int i = 0; i < TRI_COUNT(names); i++)
        copy_sample("version-2", names[i]);
    tri_store store = open_store(".");
    tri_document document;
    rating_history history;
    assert_true(tri_store_resume(&store, &document, NULL));
    assert_true(document.id == 0x0123456789abU && document.time == 1798761600000);
    assert_true(document.match.rated.colour == TRI_BLACK && document.match.rated.strength == 5);
    assert_stones(document.match.game, TRI_WHITE, "c5");
    assert_true(tri_store_ratings(&store, FIRST_PERSON, TRI_KIND_TRI, &history, NULL));
    assert_true(history.count == 2 && current_rating(&history) == 861);
    free(history.games);
    tri_document_clear(&document);
}

static void the_game_that_was_played_last_in_version_1_is_resumed(void **state)
{
    (void)state;
    tri_document document;
    put_file("autosave.trisgf", "(;GM[Tri];B[a1])");
    put_file("autosave-2.trisgf", "(;GM[Tri];B[b2])");
    put_file("autosave-3.trisgf", "(;GM[Tri]SZ[5])");
    set_age("autosave.trisgf", 600);
    set_age("autosave-2.trisgf", 60);
    tri_store store = open_store(".");
    assert_true(tri_store_resume(&store, &document, NULL));
    assert_stones(document.match.game, TRI_BLACK, "b2");
    assert_list(&store, "b2 | a1 | ");
    tri_document_clear(&document);
}

static void an_earlier_state_of_a_rated_game_of_version_1_is_not_rated_again(void **state)
{
    (void)state;
    assert_true(tri_folder_make("recent", NULL));
    put_file("recent/1.trisgf", "(;GM[Tri]TRISAVE[1 0 s3 rated];B[a1];W[a2])");
    put_file("recent/2.trisgf", "(;GM[Tri]TRISAVE[1 0 s3];B[a1];W[a2];B[resign])");
    put_file("recent/3.trisgf", "(;GM[Tri]TRISAVE[1 0 s3 rated];B[b1];W[b2])");
    tri_store store = open_store(".");
    tri_game_list list = tri_store_list(&store);
    assert_true(list.count == 3 && list.games[0].is_rated && !list.games[1].is_rated);
    tri_game_list_free(&list);
}

static void an_unreadable_autosave_of_version_1_is_set_aside(void **state)
{
    (void)state;
    static const char *const cases[][3] = {
        {"(;GM[Tri]\n;B[a1];W[", "damaged-1-autosave.trisgf", "Line 2"},
        {"", "damaged-2-autosave.trisgf", "empty"},
        {"(;GM[Tri]TRISAVE[1 s21 0];B[a1])", "damaged-3-autosave.trisgf", "TRISAVE"},
    };
    for (int i = 0; i < TRI_COUNT(cases); i++) {
        tri_store store;
        tri_error error;
        put_file("autosave.trisgf", cases[i][0]);
        assert_false(tri_store_open(&store, ".", &error));
        assert_mentions(error.message, cases[i][1]);
        assert_mentions(error.message, cases[i][2]);
        assert_file_holds(cases[i][1], cases[i][0]);
    }
}

/* The old game still resumes, and both moving it and saving it fail with that cause. */
static bool keeping_fails(const char *cause)
{
    tri_store store;
    tri_document document;
    tri_error first;
    tri_error second;
    return !tri_store_open(&store, ".", &first) && tri_store_resume(&store, &document, NULL) &&
           document.match.game && !tri_store_save(&store, &document, NULL, NULL, &second) &&
           strstr(first.message, cause) && strstr(second.message, cause);
}

static bool keeping_fails_without_room(void)
{
    return limit_file_size(20) && keeping_fails("File too large");
}

static bool keeping_fails_without_rights(void)
{
    return drop_privileges() && keeping_fails("Permission denied");
}

static void a_migration_that_cannot_write_leaves_the_old_files_whole(void **state)
{
    (void)state;
    put_file("autosave.trisgf", "(;GM[Tri];B[a1])");
    chmod("autosave.trisgf", 0644);
    chmod(".", 0555);
    assert_true(holds_in_child(keeping_fails_without_rights));
    chmod(".", 0755);
    assert_true(holds_in_child(keeping_fails_without_room));
    assert_file_holds("autosave.trisgf", "(;GM[Tri];B[a1])");
    assert_int_equal(count_files("games", ""), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_document_is_resumed_whole),
        scratch_test(unfinished_games_come_first_and_an_empty_one_not_at_all),
        scratch_test(the_list_is_true_whatever_has_become_of_its_index),
        scratch_test(a_damaged_copy_is_named_and_never_overwritten),
        scratch_test(an_export_is_taken_in_without_doubles_and_without_going_back),
        scratch_test(a_collection_names_no_file_engine_or_match_of_this_machine),
        scratch_test(version_1_comes_over),
        scratch_test(version_2_still_opens),
        scratch_test(the_game_that_was_played_last_in_version_1_is_resumed),
        scratch_test(an_earlier_state_of_a_rated_game_of_version_1_is_not_rated_again),
        scratch_test(an_unreadable_autosave_of_version_1_is_set_aside),
        scratch_test(a_migration_that_cannot_write_leaves_the_old_files_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
