/* Documents and their files, and that no unsaved game is lost among the recent ones. */
#include "data_folder.h"
#include "game_trees.h"
#include "scratch_files.h"
#include "store.h"

#include <tri/sgf.h>

#include <unistd.h>

#define FIRST "Notes\n(;GM[11]SZ[5];B[a1])\n"
#define LAST "\n(;GM[11]SZ[5];B[c3]"

static tri_document open_game(const char *path, int index)
{
    tri_collection *games = tri_collection_load(path, NULL);
    tri_document document = {.game = tri_collection_game(games, index, NULL)};
    tri_collection_free(games);
    tri_document_tie(&document, path, index);
    return document;
}

static tri_document restart(tri_document *document)
{
    tri_store *store = tri_store_open("data");
    assert_true(!document || tri_store_autosave(store, document, NULL));
    tri_store_close(store);
    if (document)
        tri_document_clear(document);
    tri_document resumed;
    store = tri_store_open("data");
    assert_true(tri_store_resume(store, &resumed, NULL));
    tri_store_close(store);
    return resumed;
}

static void a_game_goes_back_to_its_place_after_a_restart(void **state)
{
    (void)state;
    put_file("g.sgf", FIRST "(;GM[11]SZ[5];B[b2])" LAST);
    tri_document document = open_game("g.sgf", 1);
    assert_true(tri_document_is_in_file(&document));
    play_moves(document.game, "d4");
    assert_false(tri_document_is_in_file(&document));
    document = restart(&document);
    assert_int_equal(tri_document_save(&document, false, NULL), TRI_SAVED);
    play_moves(document.game, "e5");
    assert_int_equal(symlink("g.sgf", "link"), 0);
    assert_int_equal(tri_document_save_as(&document, "link", NULL), TRI_SAVED);
    assert_true(tri_document_is_in_file(&document));
    char expected[200];
    snprintf(expected, sizeof expected,
             FIRST "(;FF[4]CA[UTF-8]GM[11]SZ[5]AP[Tri:%s]\n;B[b2];W[d4];B[e5])" LAST,
             tri_version());
    assert_file_holds("g.sgf", expected);

    assert_int_equal(tri_document_save_as(&document, "own.sgf", NULL), TRI_SAVED);
    assert_int_equal(document.index, 0);
    assert_string_equal(tri_path_name(document.path), "own.sgf");
    tri_document_clear(&document);
}

static void the_stored_index_still_opens(void **state)
{
    (void)state;
    char *text = get_file(TEST_DATA "/records/version-1/autosave-in-collection.trisgf");
    assert_true(tri_folder_make("data", NULL));
    put_file("data/autosave.trisgf", text);
    tri_document document = restart(NULL);
    assert_true(document.index == 12 && document.fingerprint == 8347);
    assert_string_equal(document.path, "/games/all.sgf");
    tri_document_clear(&document);
    free(text);
}

static void a_file_that_has_changed_is_not_overwritten_unasked(void **state)
{
    (void)state;
    put_file("g.sgf", FIRST);
    tri_document document = open_game("g.sgf", 0);
    put_file("g.sgf", "(;GM[11];B[e5])" FIRST);
    assert_int_equal(tri_document_save(&document, true, NULL), TRI_SAVE_UNSAFE);
    put_file("g.sgf", "something else");
    assert_int_equal(tri_document_save(&document, false, NULL), TRI_SAVE_CHANGED);
    assert_file_holds("g.sgf", "something else");
    assert_int_equal(tri_document_save(&document, true, NULL), TRI_SAVED);
    assert_true(tri_file_remove("g.sgf"));
    assert_int_equal(tri_document_save(&document, false, NULL), TRI_SAVED);
    assert_true(tri_document_is_in_file(&document));
    tri_document_clear(&document);
}

/* Whether a recent game is listed with that name for Black. */
static bool is_listed(tri_store *store, const char *black)
{
    tri_recent recent[TRI_MAX_RECENT];
    for (int i = tri_store_recent(store, recent); i-- > 0;) {
        tri_document document;
        assert_true(tri_store_reopen(store, recent[i].id, &document, NULL));
        bool found = strcmp(tri_game_player(document.game, TRI_BLACK), black) == 0;
        tri_document_clear(&document);
        if (found)
            return true;
    }
    return false;
}

static void saved_games_push_out_no_unsaved_one(void **state)
{
    (void)state;
    tri_store *store = tri_store_open("data");
    for (int i = 0; i < 45; i++) {
        char name[16];
        char text[64];
        snprintf(name, sizeof name, "%d.sgf", i);
        snprintf(text, sizeof text, "(;GM[11]SZ[3]PB[%d];B[a1])", i);
        put_file(name, text);
        tri_document document = open_game(name, 0);
        if (i == 0)
            play_moves(document.game, "b2");
        assert_true(tri_store_add_recent(store, &document, NULL));
        tri_document_clear(&document);
        if (i == 1)
            assert_true(tri_file_remove(name));
    }
    assert_true(is_listed(store, "0") && is_listed(store, "1") && is_listed(store, "44"));
    assert_false(is_listed(store, "2"));
    assert_int_equal(count_files("data/recent", "saved-"), 40);
    tri_store_close(store);
}

static void assert_data_folder(const char *data_home, const char *ending)
{
    assert_int_equal(setenv("XDG_DATA_HOME", data_home, 1), 0);
    char *folder = tri_data_folder();
    char *expected = tri_path_absolute(ending);
    assert_string_equal(folder, expected);
    free(folder);
    free(expected);
}

static void a_relative_data_home_is_ignored_but_its_games_are_found(void **state)
{
    (void)state;
    char *home = tri_path_absolute("home");
    assert_int_equal(setenv("HOME", home, 1), 0);
    assert_data_folder(home, "home/tri");
    assert_true(tri_folder_make("near/tri/recent", NULL) && tri_folder_make("tri", NULL));
    put_file("near/tri/autosave.trisgf", "(;GM[Tri]PB[Current];B[a1])");
    put_file("near/tri/autosave-2.trisgf", "(;GM[Tri]PB[Second];B[a1])");
    put_file("near/tri/recent/7.trisgf", "(;GM[Tri]PB[Old];B[a1])");
    put_file("near/tri/settings.txt", "scale=2\n");
    put_file("tri/autosave.trisgf", "(;GM[Tri]PB[Empty];B[a1])");
    assert_data_folder("near", "home/.local/share/tri");
    assert_data_folder("", "home/.local/share/tri");
    assert_file_holds("home/.local/share/tri/settings.txt", "scale=2\n");

    tri_store *store = tri_store_open("home/.local/share/tri");
    tri_document document;
    assert_true(tri_store_resume(store, &document, NULL));
    assert_string_equal(tri_game_player(document.game, TRI_BLACK), "Current");
    assert_true(is_listed(store, "Old") && is_listed(store, "Second") && is_listed(store, "Empty"));
    put_file("near/tri/recent/8.trisgf", "(;GM[Tri]PB[Later];B[a1])");
    assert_data_folder("near", "home/.local/share/tri");
    assert_false(is_listed(store, "Later"));
    tri_document_clear(&document);
    tri_store_close(store);
    free(home);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_game_goes_back_to_its_place_after_a_restart),
        scratch_test(the_stored_index_still_opens),
        scratch_test(a_file_that_has_changed_is_not_overwritten_unasked),
        scratch_test(saved_games_push_out_no_unsaved_one),
        scratch_test(a_relative_data_home_is_ignored_but_its_games_are_found),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
