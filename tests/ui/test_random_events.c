/* 100,000 seeded events of every kind. A seed on the command line gives other ones. */
#include "commands.h"
#include "driver.h"

#include <unistd.h>

static uint64_t seed = 6;

typedef struct monkey {
    driver *d;
    tri_random random;
} monkey;

static int below(monkey *m, int bound)
{
    return tri_random_below(&m->random, bound);
}

static vec2s inside(monkey *m, rect box)
{
    vec2s at = v2(box.x + box.w * tri_random_unit(&m->random),
                  box.y + box.h * tri_random_unit(&m->random));
    return glms_vec2_scale(at, app_scale(m->d->app));
}

static vec2s some_place(monkey *m)
{
    const app *a = m->d->app;
    int kind = below(m, 10);
    if (kind == 0 || a->widgets.count == 0)
        return inside(m, rect_inset(a->widgets.window, -20, -20));
    if (kind < 4 || top_dialog(&a->dialogs))
        return inside(m, a->widgets.items[below(m, a->widgets.count)].box);
    return inside(m, rect_inset(a->stage.area, a->stage.area.w / 4, 0));
}

static event some_key(monkey *m)
{
    int code = below(m, 2) ? commands[below(m, COMMAND_COUNT)].key
                           : KEY_ENTER + below(m, below(m, 2) ? 3 : KEY_F11 - KEY_ENTER);
    return (event){
        .kind = EVENT_KEY, .key = code | (below(m, 12) ? 0 : SHIFT), .repeat = !below(m, 20)};
}

static event some_event(monkey *m)
{
    static const char *const texts[] = {"a", "b",    "c",   "1",    "2",   "3",
                                        "'", "swap", "é棋", "\xFF", "]\\", " "};
    static const char *const files[] = {"tree.sgf", "hex.sgf", "many.sgf", "cut.sgf",
                                        "none",     ".",       "round.sgf"};
    const app *a = m->d->app;
    int kind = below(m, 200);
    if (a->gesture.down && kind < 170)
        return (event){.kind = EVENT_RELEASE,
                       .at = glms_vec2_scale(a->widgets.mouse, app_scale(a))};
    if (a->gesture.down || kind < 20)
        return (event){.kind = EVENT_MOVE, .at = some_place(m)};
    if (kind < 120)
        return (event){.kind = EVENT_PRESS, .at = some_place(m), .repeat = !below(m, 8)};
    if (kind < 175)
        return some_key(m);
    if (kind < 192)
        return (event){.kind = EVENT_TEXT, .text = texts[below(m, TRI_COUNT(texts))]};
    if (kind < 198)
        return (event){.kind = EVENT_WHEEL, .turn = (float)(below(m, 9) - 4)};
    if (kind < 199)
        return (event){.kind = below(m, 2) ? EVENT_LEAVE : EVENT_RELEASE};
    return (event){.kind = EVENT_DROP, .text = files[below(m, TRI_COUNT(files))]};
}

/* The browser could climb out of the scratch folder and write there. */
static void keep_to_the_scratch_folder(driver *d, const char *scratch)
{
    const char *folder = d->app->dialogs.browser.folder;
    if (folder && strncmp(folder, scratch, strlen(scratch)) != 0)
        close_all_dialogs(d->app);
    if (folder && !top_dialog(&d->app->dialogs)) {
        free(d->app->dialogs.browser.folder);
        d->app->dialogs.browser.folder = NULL;
    }
}

static void assert_autosave_is_the_game(driver *d)
{
    assert_false(app_save(d->app));
    const tri_game *game = d->app->session.game;
    size_t size;
    char *text = tri_file_read("store/autosave.trisgf", SIZE_MAX / 2, &size, NULL);
    assert_non_null(text);
    assert_true(tri_file_write("copy/autosave.trisgf", text, size, NULL));
    free(text);
    tri_store *store = tri_store_open("copy");
    tri_document loaded = {0};
    assert_true(tri_store_resume(store, &loaded, NULL));
    assert_non_null(loaded.game);
    assert_int_equal(tri_game_kind(loaded.game), tri_game_kind(game));
    assert_int_equal(tri_game_size(loaded.game), tri_game_size(game));
    assert_int_equal(tri_game_style(loaded.game), tri_game_style(game));
    assert_int_equal(tri_game_turn(loaded.game), tri_game_turn(game));
    assert_int_equal(tri_game_winner(loaded.game), tri_game_winner(game));
    assert_memory_equal(tri_game_position(loaded.game)->colours, tri_game_position(game)->colours,
                        tri_board_move_count(tri_game_board(game)));
    assert_memory_equal(loaded.levels, d->app->session.levels, sizeof loaded.levels);
    tri_document_clear(&loaded);
    tri_store_close(store);
}

/* Whether the game differs from the last time this was asked. */
static bool has_changed(const tri_game *game, tri_position *last, tri_style *last_style)
{
    const tri_position *now = tri_game_position(game);
    bool changed =
        last->board != now->board || *last_style != tri_game_style(game) ||
        memcmp(last->colours, now->colours, (size_t)tri_game_board(game)->move_count) != 0;
    *last = *now;
    *last_style = tri_game_style(game);
    return changed;
}

/* Quits in whatever state the events have left, and finds the same stones at the next start. */
static void restart(monkey *m)
{
    tri_position before = *tri_game_position(m->d->app->session.game);
    int moves = tri_board_move_count(before.board);
    stop_driver(m->d);
    m->d = start_driver(plain_launch());
    assert_memory_equal(tri_game_position(m->d->app->session.game)->colours, before.colours, moves);
    settle(m->d);
}

static void nothing_breaks_and_the_autosave_keeps_up(void **state)
{
    (void)state;
    put_file("tree.sgf", "(;GM[Tri]SZ[3]C[a note];B[b2](;W[a];BS[diamond];B[c1])(;W[b1]C[x]))");
    put_file("hex.sgf", "(;GM[11]SZ[4];B[a2];W[swap-pieces];B[c3])");
    put_file("round.sgf", "(;GM[Tri Geodesic]SZ[1]TRISWAP[on])");
    put_file("many.sgf", "(;GM[Tri]SZ[2];B[a])(;GM[1])(;GM[Tri]SZ[13])");
    put_file("cut.sgf", "(;GM[Tri];B[");
    assert_true(tri_folder_make("copy", NULL));
    char *scratch = tri_current_folder();
    monkey m = {start_driver(launch_game(TRI_KIND_TRI, 4, TRI_STYLE_HEX)), {seed}};
    tri_position last = {0};
    tri_style last_style = TRI_STYLE_HEX;
    int changes = 0;
    int computer_moves = 0;
    settle(m.d);
    for (int i = 0; i < 100000; i++) {
        if (below(&m, 1000) == 0)
            restart(&m);
        app *a = m.d->app;
        if (below(&m, 300) == 0)
            app_resize(a, below(&m, 20) ? 640 + below(&m, 3200) : below(&m, 640),
                       480 + below(&m, 1700), 1 + (float)below(&m, 3) / 2);
        if (below(&m, 500) == 0) {
            a->session.levels[below(&m, 2)] = 1;
            game_changed(a, CHANGE_JUMP);
        }
        send_event(m.d, some_event(&m));
        keep_to_the_scratch_folder(m.d, scratch);
        const tri_node *before = tri_game_current(a->session.game);
        if (a->computer.thinking && below(&m, 4) == 0) {
            tri_engine_stop(a->computer.player);
            tri_engine_wait(a->computer.player, -1);
        }
        app_wake(a, m.d->now += below(&m, 8) ? 0.01 : 0.4);
        computer_moves += tri_game_current(a->session.game) != before;
        app_frame(a, m.d->now);
        if (has_changed(a->session.game, &last, &last_style)) {
            assert_autosave_is_the_game(m.d);
            changes++;
        }
    }
    print_message("%d changes to the game, %d of them the computer's\n", changes, computer_moves);
    assert_true(changes > 2000 && computer_moves > 100);
    stop_driver(m.d);
    free(scratch);
}

int main(int argc, char **argv)
{
    if (argc > 1)
        seed = strtoull(argv[1], NULL, 10);
    /* Thousands of saves are each flushed to the disk, so a disk in memory is used if there is one.
     */
    if (access("/dev/shm", W_OK) == 0)
        setenv("TMPDIR", "/dev/shm", 1);
    const struct CMUnitTest tests[] = {scratch_test(nothing_breaks_and_the_autosave_keeps_up)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
