/* Processes that are killed while they save. */
#include "scratch_files.h"
#include "store.h"

#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

enum { PADDING = 100000 }; /* so that a save takes long enough to be hit */

typedef struct saver {
    pid_t process;
    int reports; /* a pipe, with the number of each save that has returned */
} saver;

/* Each save has its number as White's name. The child ends once nobody reads its reports. */
static void save_for_ever(const char *name, int reports)
{
    static char padding[PADDING + 1];
    memset(padding, 'x', PADDING);
    tri_store *store = tri_store_open(".");
    tri_document document = {.game = tri_game_new(TRI_KIND_TRI, 2, TRI_STYLE_HEX, NULL)};
    bool saving = tri_game_set_player(document.game, TRI_BLACK, name, NULL) &&
                  tri_node_set_comment(tri_game_root(document.game), padding, NULL);
    for (int number = 1; saving; number++) {
        char text[16];
        snprintf(text, sizeof text, "%d", number);
        saving = tri_game_set_player(document.game, TRI_WHITE, text, NULL) &&
                 tri_store_autosave(store, &document, NULL) &&
                 write(reports, &number, sizeof number) == sizeof number;
    }
    _exit(1);
}

/* Returns after its first save. */
static saver start_saver(const char *name)
{
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    pid_t process = fork();
    assert_true(process >= 0);
    close(ends[process != 0]);
    if (process == 0)
        save_for_ever(name, ends[1]);
    int number;
    assert_int_equal(read(ends[0], &number, sizeof number), sizeof number);
    return (saver){process, ends[0]};
}

/* Returns the last save that it reported. */
static int kill_saver(saver victim)
{
    int status;
    assert_int_equal(kill(victim.process, SIGKILL), 0);
    assert_int_equal(waitpid(victim.process, &status, 0), victim.process);
    assert_true(WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL);
    int last = 1;
    while (read(victim.reports, &last, sizeof last) > 0)
        continue;
    close(victim.reports);
    return last;
}

static void assert_whole(tri_document *document, const char *name, int reported)
{
    assert_non_null(document->game);
    assert_string_equal(tri_game_player(document->game, TRI_BLACK), name);
    long number = strtol(tri_game_player(document->game, TRI_WHITE), NULL, 10);
    assert_in_range(number, reported, reported + 1);
    assert_int_equal(strlen(tri_node_comment(tri_game_root(document->game))), PADDING);
    tri_document_clear(document);
}

static void the_last_save_survives(void **state)
{
    (void)state;
    tri_random random = {4};
    int interrupted = 0;
    /* It goes on until some kills have hit a write in progress. */
    for (int round = 0; round < 40 || (interrupted < 5 && round < 2000); round++) {
        saver victim = start_saver("one");
        usleep(tri_random_below(&random, 8000));
        int reported = kill_saver(victim);
        interrupted += count_files(".", ".tmp");
        tri_store *store = tri_store_open(".");
        tri_document document;
        assert_true(tri_store_resume(store, &document, NULL));
        assert_whole(&document, "one", reported);
        assert_int_equal(count_files(".", ".tmp"), 0);
        tri_store_close(store);
    }
    assert_true(interrupted > 0);
}

static void two_killed_windows_lose_neither_game(void **state)
{
    (void)state;
    static const char *const names[] = {"0", "1"};
    tri_random random = {5};
    for (int round = 0; round < 10; round++) {
        char folder[16];
        snprintf(folder, sizeof folder, "round %d", round);
        assert_true(tri_folder_make(folder, NULL) && chdir(folder) == 0);
        saver first = start_saver(names[0]);
        saver second = start_saver(names[1]);
        usleep(tri_random_below(&random, 8000));
        int reported[2];
        reported[0] = kill_saver(first);
        reported[1] = kill_saver(second);

        tri_store *store = tri_store_open(".");
        tri_document document;
        assert_true(tri_store_resume(store, &document, NULL) && document.game);
        int resumed = strcmp(tri_game_player(document.game, TRI_BLACK), names[1]) == 0;
        assert_whole(&document, names[resumed], reported[resumed]);
        tri_recent recent[TRI_MAX_RECENT];
        assert_int_equal(tri_store_recent(store, recent), 1);
        assert_true(tri_store_reopen(store, recent->id, &document, NULL));
        assert_whole(&document, names[!resumed], reported[!resumed]);
        tri_store_close(store);
        assert_int_equal(chdir(".."), 0);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(the_last_save_survives),
        scratch_test(two_killed_windows_lose_neither_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
