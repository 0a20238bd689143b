#include "scratch_files.h"

#include <grp.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

static void assert_path(char *path, const char *expected)
{
    assert_non_null(path);
    assert_string_equal(path, expected);
    free(path);
}

static void paths_are_taken_apart_and_joined(void **state)
{
    (void)state;
    assert_path(tri_path_join("a", "b"), "a/b");
    assert_path(tri_path_join("/", "b"), "/b");
    assert_path(tri_path_join("a", "/b"), "/b");
    assert_path(tri_path_parent("/a/b//"), "/a");
    assert_path(tri_path_parent("/a"), "/");
    assert_path(tri_path_parent("/"), "/");
    assert_path(tri_path_parent("a"), ".");
    assert_string_equal(tri_path_name("/a/b c.sgf"), "b c.sgf");
    assert_string_equal(tri_path_name("b"), "b");
    assert_path(tri_path_absolute("//a/./b/../.c//d/"), "/a/.c/d");
    assert_path(tri_path_absolute("/a/../../b"), "/b");
    char *here = tri_current_folder();
    char *expected = tri_path_join(here, "y");
    assert_path(tri_path_absolute("x/../y"), expected);
    free(expected);
    free(here);
    assert_int_equal(setenv("HOME", "/a home", 1), 0);
    assert_path(tri_home_folder(), "/a home");
}

static void assert_unreadable(const char *path, size_t limit, const char *cause)
{
    size_t size;
    tri_error error;
    assert_null(tri_file_read(path, limit, &size, &error));
    assert_mentions(error.message, cause);
}

static void assert_unwritable(const char *path, const char *cause)
{
    tri_error error;
    assert_false(tri_file_write(path, "new", 3, &error));
    assert_mentions(error.message, cause);
}

static void only_ordinary_files_are_read_and_written(void **state)
{
    (void)state;
    assert_true(tri_folder_make("a/b/c", NULL));
    assert_int_equal(mkfifo("pipe", 0600), 0);
    assert_true(tri_file_write("a/игра 1", "four", 4, NULL));
    assert_int_equal(tri_path_type_of("a/b/c"), TRI_PATH_FOLDER);
    assert_int_equal(tri_path_type_of("a/игра 1"), TRI_PATH_FILE);
    assert_int_equal(tri_path_type_of("a/игра 1/x"), TRI_PATH_MISSING);
    assert_int_equal(tri_path_type_of("pipe"), TRI_PATH_OTHER);
    assert_in_range(tri_file_time("a/игра 1"), time(NULL) - 3600, time(NULL) + 3600);

    size_t size;
    assert_path(tri_file_read("a/игра 1", 4, &size, NULL), "four");
    assert_int_equal(size, 4);
    assert_unreadable("a/игра 1", 3, "limit is 3 bytes");
    assert_unreadable("a", 9, "a: it is a folder");
    assert_unreadable("pipe", 9, "not an ordinary file");
    assert_unreadable("none", 9, "none: No such file");
    assert_unwritable("a", "it is a folder");
    assert_unwritable("pipe", "not an ordinary file");
    assert_unwritable("none/x", "No such file");
    assert_unreadable("", 9, "name is empty");
    assert_unwritable("", "name is empty");
    assert_false(tri_folder_make("a/игра 1/x", NULL));
}

static void long_names_work_and_leave_room_for_the_cause(void **state)
{
    (void)state;
    char name[1000] = "";
    memset(name, 'n', 255);
    assert_true(tri_file_write(name, "x", 1, NULL));
    memset(name, 'n', sizeof name - 1);
    assert_unreadable(name, 9, "too long");
}

static void writing_keeps_modes_and_links(void **state)
{
    (void)state;
    assert_true(tri_folder_make("real", NULL));
    put_file("real/game", "old");
    chmod("real/game", 0640);
    assert_int_equal(symlink("game", "real/near"), 0);
    assert_int_equal(symlink("real/near", "far"), 0);
    assert_true(tri_file_write("far", "new", 3, NULL));
    assert_file_holds("real/game", "new");
    struct stat status;
    assert_int_equal(lstat("real/game", &status), 0);
    assert_int_equal(status.st_mode & 0777, 0640);

    assert_int_equal(symlink("real/later", "dangling"), 0);
    assert_true(tri_file_write("dangling", "made", 4, NULL));
    assert_file_holds("real/later", "made");
    assert_int_equal(symlink("loop", "loop"), 0);
    assert_unwritable("loop", "links");

    put_file("locked", "old");
    chmod("locked", 0444);
    assert_unwritable("locked", "read-only");
    assert_file_holds("locked", "old");
}

static void dots_after_a_link_lead_where_the_system_goes(void **state)
{
    (void)state;
    assert_true(tri_folder_make("here", NULL) && tri_folder_make("there/deep", NULL));
    assert_int_equal(symlink("../there/deep", "here/link"), 0);
    put_file("here/game", "unrelated");
    put_file("there/game", "meant");
    char *path = tri_path_absolute("here/link/../game");
    assert_file_holds(path, "meant");
    assert_true(tri_same_file(path, "there/game") && !tri_same_file(path, "here/game"));
    free(path);
    path = tri_path_absolute("here/link/game");
    assert_mentions(path, "/here/link/game");
    free(path);
}

enum { OWNER = 61001, SAVER = 61002, GROUP = 61000 };

static bool saves_as_a_member_of_the_group(void)
{
    const gid_t group = GROUP;
    return setgroups(1, &group) == 0 && setgid(SAVER) == 0 && setuid(SAVER) == 0 &&
           tri_file_write("game", "much longer", 11, NULL) &&
           tri_file_write("game", "short", 5, NULL);
}

static void another_users_file_keeps_its_owner_and_group(void **state)
{
    (void)state;
    put_file("game", "the old");
    if (chown("game", OWNER, GROUP) != 0)
        skip(); /* only root can set the scene */
    chmod("game", 0660);
    chmod(".", 0777);
    assert_true(holds_in_child(saves_as_a_member_of_the_group));
    struct stat status;
    assert_int_equal(stat("game", &status), 0);
    assert_true(status.st_uid == OWNER && status.st_gid == GROUP &&
                (status.st_mode & 0777) == 0660);
    assert_file_holds("game", "short");
    assert_int_equal(count_files(".", ""), 1);
}

static bool write_fails_without_room(void)
{
    tri_error error;
    return limit_file_size(4) && !tri_file_write("game", "longer", 6, &error) &&
           strstr(error.message, "game: File too large");
}

static bool write_fails_without_rights(void)
{
    tri_error error;
    return drop_privileges() && !tri_file_write("game", "new", 3, &error) &&
           strstr(error.message, "game: Permission denied");
}

static void a_failed_write_leaves_the_old_file_alone(void **state)
{
    (void)state;
    put_file("game", "old");
    assert_true(holds_in_child(write_fails_without_room));
    chmod("game", 0666);
    chmod(".", 0555);
    assert_true(holds_in_child(write_fails_without_rights));
    assert_file_holds("game", "old");
    assert_int_equal(count_files(".", ""), 1);
}

static void names_that_differ_only_in_case_have_an_order(void **state)
{
    (void)state;
    put_file("b", "");
    put_file("B", "");
    tri_listing listing;
    assert_true(tri_folder_list(".", &listing, NULL));
    assert_string_equal(listing.entries[0].name, "B");
    tri_listing_free(&listing);
}

static void a_sweep_takes_only_abandoned_temporary_files(void **state)
{
    (void)state;
    put_file(".tri-1-0.tmp", "abandoned");
    put_file(".tri-notes.tmp", "someone else's");
    tri_file_lock *writer = tri_file_lock_take(".tri-2-0.tmp", NULL, NULL);
    tri_folder_sweep(".");
    assert_int_equal(tri_path_type_of(".tri-1-0.tmp"), TRI_PATH_MISSING);
    assert_int_equal(count_files(".", ""), 2);
    tri_file_lock_release(writer);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(paths_are_taken_apart_and_joined),
        scratch_test(only_ordinary_files_are_read_and_written),
        scratch_test(long_names_work_and_leave_room_for_the_cause),
        scratch_test(writing_keeps_modes_and_links),
        scratch_test(dots_after_a_link_lead_where_the_system_goes),
        scratch_test(another_users_file_keeps_its_owner_and_group),
        scratch_test(a_failed_write_leaves_the_old_file_alone),
        scratch_test(names_that_differ_only_in_case_have_an_order),
        scratch_test(a_sweep_takes_only_abandoned_temporary_files),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
