/* The samples of stored matches in tests/data/live, whose names are their versions. */
#include "match_file.h"
#include "scratch_files.h"

static void each_version_opens_and_is_stored_as_it_was(void **state)
{
    (void)state;
    assert_true(tri_folder_make("store/live", NULL));
    for (int version = 1; version <= 2; version++) {
        char path[1024];
        snprintf(path, sizeof path, TEST_DATA "/live/%d.txt", version);
        char *sample = get_file(path);
        put_file("store/live/1.txt", sample);
        match_file f = {1, .folder = "store"};
        peer *p = match_file_open(&f, NULL);
        assert_non_null(p);
        assert_int_equal(peer_entry_count(p), 3);
        assert_int_equal(is_relayed(&f.invitation), version == 2);
        put_file("store/live/1.txt", "");
        assert_true(match_file_save(&f, p, NULL));
        assert_file_holds("store/live/1.txt", sample);
        match_file_close(&f);
        peer_free(p);
        free(sample);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {scratch_test(each_version_opens_and_is_stored_as_it_was)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
