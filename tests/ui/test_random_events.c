/* Seeded events of every kind. A seed on the command line gives other ones. */
#include "commands/commands.h"
#include "driver.h"

#include <unistd.h>

static uint64_t seed = 6;

typedef struct monkey {
    driver *d;
    tri_random random;
    bool pressing;
    int changes, computer_moves;
    uint64_t trace; /* a hash of every position that the game has had */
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

static bool shows_dialog(const widgets *w)
{
    return w->items[1].covered;
}

static rect some_control(monkey *m, const widgets *w)
{
    const widget *item = w->items;
    for (int tries = 0; tries < 200 && !is_reachable(item); tries++)
        item = &w->items[below(m, w->count)];
    return item->box;
}

static vec2s some_place(monkey *m)
{
    const widgets *w = widgets_of(m->d);
    rect board = stage_of(m->d)->area;
    int kind = below(m, 10);
    if (kind == 0 || w->count == 0)
        return inside(m, rect_inset(w->window, -20, -20));
    if (kind < 4 || shows_dialog(w))
        return inside(m, some_control(m, w));
    return inside(m, rect_inset(board, board.w / 4, 0));
}

static event some_key(monkey *m)
{
    int code = below(m, 2) ? command_of(below(m, COMMAND_COUNT)).key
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

    if (below(m, 40) == 0) {
        const access_tree *t = app_access(m->d->app);
        return (event){EVENT_NODE_FOCUS + below(m, 3), .text = texts[below(m, TRI_COUNT(texts))],
                       .node = t->nodes[below(m, t->count)].id, .caret = below(m, 4)};
    }
    int kind = below(m, 200);
    if (m->pressing && kind < 170)
        return (event){.kind = EVENT_RELEASE,
                       .at = glms_vec2_scale(widgets_of(m->d)->mouse, app_scale(m->d->app))};
    if (m->pressing || kind < 20)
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
static bool browses_outside(const widgets *w, const char *scratch)
{
    for (int i = 0; i < w->count; i++)
        if (w->items[i].role == ROLE_PICTURE && w->items[i].name && *w->items[i].name == '/')
            return strncmp(w->items[i].name, scratch, strlen(scratch)) != 0;
    return false;
}

static void keep_to_the_scratch_folder(driver *d, const char *scratch)
{
    while (browses_outside(widgets_of(d), scratch)) {
        press_key(d, KEY_ESCAPE);
        app_frame(d->app, d->now);
    }
}

/* What is typed as an engine's command would be run. */
static bool escapes_from_engine_form(driver *d)
{
    const widgets *w = widgets_of(d);
    for (int i = 0; i < w->count; i++)
        if (w->items[i].name && strcmp(w->items[i].name, "Send first") == 0) {
            press_key(d, KEY_ESCAPE);
            return true;
        }
    return false;
}

static void assert_autosave_is_the_game(driver *d)
{
    /* The first save after a start also brings the score. */
    bool has_score = session_standing(app_session(d->app))->basis != 0;
    assert_false(app_save(d->app) && (has_score || app_trouble(d->app)));
    const tri_game *game = own_game(d);
    tri_store store;
    tri_document loaded;
    tri_store_start(&store, "store");
    assert_true(tri_store_resume(&store, &loaded, NULL));
    assert_non_null(loaded.match.game);
    assert_int_equal(tri_game_kind(loaded.match.game), tri_game_kind(game));
    assert_int_equal(tri_game_size(loaded.match.game), tri_game_size(game));
    assert_int_equal(tri_game_style(loaded.match.game), tri_game_style(game));
    assert_int_equal(tri_game_turn(loaded.match.game), tri_game_turn(game));
    assert_int_equal(tri_game_winner(loaded.match.game), tri_game_winner(game));
    assert_memory_equal(tri_game_position(loaded.match.game)->colours,
                        tri_game_position(game)->colours,
                        tri_board_move_count(tri_game_board(game)));
    for (tri_colour colour = TRI_BLACK; colour <= TRI_WHITE; colour++)
        assert_int_equal(tri_game_seat(loaded.match.game, colour).strength,
                         tri_game_seat(game, colour).strength);
    tri_document_clear(&loaded);
}

/* It leaves out the board's address, which a restart may or may not change. */
static uint64_t hash_of(const tri_game *game)
{
    uint64_t hash = tri_game_kind(game);
    hash = (hash * 31 + (uint64_t)tri_game_size(game)) * 31 + tri_game_style(game);
    for (int move = 0; move < tri_board_move_count(tri_game_board(game)); move++)
        hash = hash * 31 + tri_game_position(game)->colours[move];
    return hash;
}

/* A fixed amount of work and a seed make the computer repeat itself. */
static void start(monkey *m, launch options)
{
    options.seed = tri_random_next(&m->random);
    options.simulations = 4;
    m->d = start_driver(options);
    m->pressing = false;
    settle(m->d);
}

/* Quits in whatever state the events have left, and finds the same stones at the next start. */
static void restart(monkey *m)
{
    tri_position before = *tri_game_position(own_game(m->d));
    int moves = tri_board_move_count(before.board);
    stop_driver(m->d);
    start(m, plain_launch());
    assert_memory_equal(tri_game_position(own_game(m->d))->colours, before.colours, moves);
}

static void put_files(void)
{
    put_file("tree.sgf", "(;GM[Tri]SZ[3]C[a note];B[b2](;W[a];BS[diamond];B[c1])(;W[b1]C[x]))");
    put_file("hex.sgf", "(;GM[11]SZ[4];B[a2];W[swap-pieces];B[c3])");
    put_file("round.sgf", "(;GM[Tri Geodesic]SZ[1]TRISWAP[on])");
    put_file("many.sgf", "(;GM[Tri]SZ[2];B[a])(;GM[1])(;GM[Tri]SZ[13])");
    put_file("cut.sgf", "(;GM[Tri];B[");
    assert_true(tri_folder_make("copy", NULL));
}

static void take_turn(monkey *m, const char *scratch)
{
    if (below(m, 1000) == 0)
        restart(m);
    driver *d = m->d;
    if (below(m, 300) == 0) {
        int width = below(m, 4) ? 640 + below(m, 3200) : below(m, 640);
        int height = MIN_HEIGHT + below(m, 1700);
        app_resize(d->app, width, height, 1 + (float)below(m, 3) / 2);
    }
    if (below(m, 500) == 0)
        drop_game(d, read_game(below(m, 2) ? "(;GM[Tri]SZ[4]TRILEVEL[0:1])"
                                           : "(;GM[Tri]SZ[5]TRILEVEL[1:1])"));
    session_wait(app_session(d->app));
    event e = some_event(m);
    m->pressing = e.kind == EVENT_PRESS || (m->pressing && e.kind != EVENT_RELEASE);
    send_event(d, e);
    const tri_node *before = tri_game_current(own_game(d));
    session_wait(app_session(d->app));
    app_wake(d->app, d->now += below(m, 8) ? 0.01 : 0.4);
    m->computer_moves += tri_game_current(own_game(d)) != before;
    app_frame(d->app, d->now);
    if (!escapes_from_engine_form(d))
        keep_to_the_scratch_folder(d, scratch);
}

/* Sends the events in a new folder of that name. */
static monkey run(const char *folder, int events)
{
    assert_true(tri_folder_make(folder, NULL) && chdir(folder) == 0);
    put_files();
    char *scratch = tri_current_folder();
    monkey m = {.random = {seed}};
    uint64_t last = 0;
    start(&m, launch_game(TRI_KIND_TRI, 4, TRI_STYLE_HEX));
    for (int i = 0; i < events; i++) {
        take_turn(&m, scratch);
        uint64_t now = hash_of(own_game(m.d));
        if (now == last)
            continue;
        last = now;
        assert_autosave_is_the_game(m.d);
        m.changes++;
        m.trace = m.trace * 31 + now;
    }
    stop_driver(m.d);
    free(scratch);
    assert_int_equal(chdir(".."), 0);
    return m;
}

static void nothing_breaks_and_the_autosave_keeps_up(void **state)
{
    (void)state;
    monkey m = run("long", LONG_RUN);
    print_message("%d changes to the game, %d of them the computer's\n", m.changes,
                  m.computer_moves);
    assert_true(m.changes > LONG_RUN / 50 && m.computer_moves > LONG_RUN / 1000);
}

static void a_seed_repeats_a_run(void **state)
{
    (void)state;
    monkey first = run("one", 4000);
    monkey second = run("two", 4000);
    assert_true(first.computer_moves > 0);
    assert_int_equal(first.trace, second.trace);
}

int main(int argc, char **argv)
{
    if (argc > 1)
        seed = strtoull(argv[1], NULL, 10);
    /* Thousands of saves are each flushed to the disk, so a disk in memory is used if there is one.
     */
    if (access("/dev/shm", W_OK) == 0)
        setenv("TMPDIR", "/dev/shm", 1);
    const struct CMUnitTest tests[] = {scratch_test(nothing_breaks_and_the_autosave_keeps_up),
                                       scratch_test(a_seed_repeats_a_run)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
