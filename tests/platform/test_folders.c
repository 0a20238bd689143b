#include "scratch_files.h"

static void folders_are_listed_in_natural_order(void **state)
{
    (void)state;
    static const char *const names[] = {"Zoo", ".dot", "a", "B", "c", "game 9", "Game 10", "é"};
    for (int i = TRI_COUNT(names) - 1; i > 0; i--)
        put_file(names[i], "");
    assert_true(tri_folder_make(names[0], NULL));
    tri_listing listing;
    assert_true(tri_folder_list(".", &listing, NULL));
    assert_int_equal(listing.count, TRI_COUNT(names));
    for (int i = 0; i < TRI_COUNT(names); i++) {
        assert_string_equal(listing.entries[i].name, names[i]);
        assert_int_equal(listing.entries[i].is_folder, i == 0);
    }
    tri_listing_free(&listing);
    assert_false(tri_folder_list("a", &listing, NULL));
    assert_int_equal(listing.count, 0);
}

static void a_lock_has_one_holder(void **state)
{
    (void)state;
    bool busy;
    tri_file_lock *lock = tri_file_lock_take("lock", &busy, NULL);
    assert_true(lock && !busy);
    assert_null(tri_file_lock_take("lock", &busy, NULL));
    assert_true(busy);
    assert_null(tri_file_lock_take("none/lock", &busy, NULL));
    assert_false(busy);
    tri_file_lock_release(lock);
    lock = tri_file_lock_take("lock", NULL, NULL);
    assert_non_null(lock);
    tri_file_lock_release(lock);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(folders_are_listed_in_natural_order),
        scratch_test(a_lock_has_one_holder),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
