#include "scratch_files.h"

#include "child_process.h"
#include "threads.h"

#include <windows.h>

static void assert_path(char *path, const char *expected)
{
    assert_non_null(path);
    assert_string_equal(path, expected);
    free(path);
}

static void paths_have_drives_shares_and_both_separators(void **state)
{
    (void)state;
    assert_path(tri_path_join("a", "b"), "a\\b");
    assert_path(tri_path_join("a", "D:\\b"), "D:\\b");
    assert_path(tri_path_parent("C:\\a"), "C:\\");
    assert_path(tri_path_parent("\\\\host\\share\\a"), "\\\\host\\share\\");
    assert_string_equal(tri_path_name("C:/a\\b c.sgf"), "b c.sgf");
    assert_path(tri_path_absolute("C:\\a/./b\\..\\c\\"), "C:\\a\\c");
}

static void files_have_names_in_any_script_and_keep_their_bytes(void **state)
{
    (void)state;
    assert_true(tri_folder_make("لعبة\\😀", NULL));
    assert_true(tri_file_write("لعبة/😀/игра", "old", 3, NULL));
    assert_true(tri_file_write("لعبة/😀/игра", "a\nb\r\n\x1A.", 7, NULL));
    assert_int_not_equal(GetFileAttributesW(L"لعبة\\😀\\игра"), INVALID_FILE_ATTRIBUTES);
    assert_file_holds("لعبة/😀/игра", "a\nb\r\n\x1A.");
    assert_int_equal(count_files("لعبة/😀", ""), 1);
}

static void a_failed_write_names_its_cause_and_leaves_the_file(void **state)
{
    (void)state;
    tri_error error;
    put_file("game", "old");
    SetFileAttributesW(L"game", FILE_ATTRIBUTE_READONLY);
    assert_false(tri_file_write("game", "new", 3, &error));
    assert_mentions(error.message, "game: it is read-only");
    assert_file_holds("game", "old");
    assert_false(tri_file_write(".", "new", 3, &error));
    assert_mentions(error.message, "it is a folder");
}

static tri_child_state end_of(const char *command, int *code)
{
    tri_child *child = tri_child_start(command, NULL);
    assert_non_null(child);
    tri_child_state state = TRI_CHILD_RUNNING;
    for (double give_up = tri_clock() + 60; state == TRI_CHILD_RUNNING && tri_clock() < give_up;
         Sleep(10))
        state = tri_child_state_of(child, code);
    tri_child_free(child);
    return state;
}

static void a_child_tells_how_it_ended(void **state)
{
    (void)state;
    int code = -1;
    assert_int_equal(end_of("exit 3", &code), TRI_CHILD_EXITED);
    assert_int_equal(code, 3);
    assert_int_equal(end_of("no-such-program", &code), TRI_CHILD_NOT_RUN);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(paths_have_drives_shares_and_both_separators),
        scratch_test(files_have_names_in_any_script_and_keep_their_bytes),
        scratch_test(a_failed_write_names_its_cause_and_leaves_the_file),
        scratch_test(a_child_tells_how_it_ended),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
