/* Other engines, by GTP: tri-gtp itself, and a mock that has each fault in turn. */
#define _DEFAULT_SOURCE /* NOLINT(bugprone-reserved-identifier): asks for POSIX */
#include "advice/analysis_text.h"
#include "child_process.h"
#include "fixture.h"
#include "programs/program_analysis.h"

#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

#define MOCK "sh '" TEST_DATA "/../play/mock_engine.sh' "
#define TRI_GTP "'" TRI_GTP_PATH "' --simulations 50 --threads 1 --seed 1"

static const double long_enough = 60;

static int add_program(fixture *f, const char *command, const char *greeting, const char *patience)
{
    tri_program program = {0};
    assert_true(tri_program_parse(&program, patience, "Mock", command, greeting, NULL));
    assert_false(ACT(f, ACT_PUT_PROGRAM, .program = &program).failed);
    let_computer_finish(f);
    return session_programs(f->session)->checked;
}

/* The program has White. */
static terms against(fixture *f, tri_kind kind, int size, const char *command)
{
    start(f, kind, size, 1);
    int number = add_program(f, command, "", "600");
    put_file("log", "");
    terms setup = {kind, size, .names = {"", ""},
                   .seats = {{TRI_HUMAN}, tri_seat_of_program(number)}};
    ACT(f, ACT_NEW_GAME, .setup = &setup);
    return setup;
}

static change await_answer(fixture *f)
{
    assert_true(session_wait(f->session));
    f->now += 1;
    return ACT(f, ACT_POLL);
}

static void assert_log(const char *text)
{
    assert_file_holds("log", text);
    put_file("log", "");
}

static void await_file(const char *path)
{
    for (double end = tri_clock() + long_enough; tri_path_type_of(path) == TRI_PATH_MISSING;
         usleep(2000))
        assert_true(tri_clock() < end);
}

/* An orphan stays a zombie where nothing reaps it. */
static bool is_alive(long id)
{
    const char *state = output_of("cut -d ' ' -f 3 /proc/%ld/stat 2>/dev/null; true", id);
    return kill((pid_t)id, 0) == 0 && *state != 'Z';
}

static void assert_no_process_is_left(void)
{
    char *ids = get_file("pids");
    double end = tri_clock() + long_enough;
    for (char *at = ids; *at && at[1];)
        for (long id = strtol(at, &at, 10); is_alive(id); usleep(2000))
            assert_true(tri_clock() < end);
    free(ids);
    assert_int_equal(waitpid(-1, NULL, WNOHANG), -1);
}

static void tri_gtp_plays_every_board_and_style(void **state)
{
    (void)state;
    fixture f;
    terms setup = against(&f, TRI_KIND_TRI, 4, TRI_GTP " --swap");
    assert_mentions(session_programs(f.session)->finding.message, "plays Tri and its other games");
    board_spec spec;
    for (int i = 0; nth_board(i, &spec); i++) {
        setup = (terms){spec.kind, spec.size, spec.style,
                        i % 2,     {"", ""},  {setup.seats[1], setup.seats[1]}};
        ACT(&f, ACT_NEW_GAME, .setup = &setup);
        for (int turn = 0; turn < 2; turn++)
            assert_int_equal(await_answer(&f).position, POSITION_MOVED);
    }
    session_free(f.session);
}

/* In the Hex style White would win at c2, and in Diamond it wins at c3.
 */
static void tri_gtp_follows_styles_set_ups_and_swaps(void **state)
{
    (void)state;
    fixture f;
    terms setup = against(&f, TRI_KIND_HEX, 3, TRI_GTP);
    ACT(&f, ACT_OPEN_TEXT, .text = "(;GM[11]SZ[5]AW[a1][b2][d4][e5][a4][b3][d1][e1])");
    ACT(&f, ACT_SEAT_PLAYERS, .setup = &setup);
    play(&f, "a5");
    assert_int_equal(ACT(&f, ACT_STYLE, TRI_STYLE_DIAMOND).position, POSITION_RESTYLED);
    await_answer(&f);
    assert_int_equal(tri_game_winner(session_game(f.session)), TRI_WHITE);

    setup.swap = true;
    ACT(&f, ACT_NEW_GAME, .setup = &setup);
    play(&f, "b2");
    assert_mentions(await_answer(&f).message, "White has swapped");
    setup.seats[0] = setup.seats[1];
    ACT(&f, ACT_SEAT_PLAYERS, .setup = &setup);
    let_computer_finish(&f);
    assert_int_equal(tri_position_winner(tri_game_position(session_game(f.session))), TRI_WHITE);
    session_free(f.session);
}

static void a_hex_program_is_spoken_to_in_its_dialect(void **state)
{
    (void)state;
    fixture f;
    terms setup = against(&f, TRI_KIND_HEX, 7, MOCK "plain param_game");
    assert_mentions(session_programs(f.session)->finding.message, "answers as Mock 1.0");
    setup.swap = true;
    ACT(&f, ACT_NEW_GAME, .setup = &setup);
    put_file("moves", "SWAP");
    play(&f, "c2");
    await_answer(&f);
    assert_log("name\nversion\nlist_commands\nboardsize 7 7\nboardsize 7\nclear_board\n"
               "play black c2\nparam_game allow_swap 1\ngenmove white\n");
    put_file("moves", "D4");
    play(&f, "a1");
    await_answer(&f);
    assert_log("boardsize 7 7\nboardsize 7\nclear_board\nplay white b3\nplay black a1\n"
               "param_game allow_swap 0\ngenmove white\n");
    put_file("moves", "resign");
    play(&f, "a2");
    await_answer(&f);
    assert_log("play black a2\nparam_game allow_swap 0\ngenmove white\n");
    assert_int_equal(tri_game_resigned(session_game(f.session)), TRI_WHITE);
    seat(&f, 0, 0);
    let_computer_finish(&f);
    assert_no_process_is_left();
    session_free(f.session);
}

static void a_program_is_told_the_handicap_and_the_clock(void **state)
{
    (void)state;
    fixture f;
    terms setup = against(&f, TRI_KIND_HEX, 7, MOCK "none time_settings time_left");
    seat(&f, 0, 0);
    setup.seats[1].program = add_program(&f, MOCK "none time_settings time_left", "a 1; b;", "600");
    setup.clock = (tri_time_control){300, 3};
    setup.handicap = 1;
    put_file("moves", "a1");
    put_file("log", "");
    ACT(&f, ACT_NEW_GAME, .setup = &setup);
    await_answer(&f);
    assert_log("name\nversion\nlist_commands\na 1\nb\nboardsize 7 7\nclear_board\nplay black d4\n"
               "time_settings 300 0 0\ntime_left black 300 0\ntime_left black 300\n"
               "time_left white 300 0\ntime_left white 300\ngenmove white\n");
    session_free(f.session);
}

/* The game has begun with Black's c2, and the program has answered d4. */
static terms begin_on_a_clock(fixture *f, const char *command)
{
    terms setup = against(f, TRI_KIND_HEX, 7, command);
    setup.clock = (tri_time_control){300, 3};
    put_file("moves", "d4");
    ACT(f, ACT_NEW_GAME, .setup = &setup);
    play(f, "c2");
    await_answer(f);
    return setup;
}

static void assert_log_mentions(const char *part)
{
    char *log = get_file("log");
    assert_mentions(log, part);
    free(log);
}

static void katahex_is_told_the_increment(void **state)
{
    (void)state;
    fixture f;
    begin_on_a_clock(&f, MOCK "none time_settings kata-time_settings");
    assert_log_mentions("c2\nkata-time_settings fischer 300 3\ngenmove white\n");
    session_free(f.session);
}

static void mohex_is_told_to_watch_the_clock(void **state)
{
    (void)state;
    fixture f;
    begin_on_a_clock(&f, MOCK "none param_mohex time_left");
    assert_log_mentions("c2\nparam_mohex use_time_management 1\ntime_left black ");
    session_free(f.session);
}

static void a_program_gets_its_own_pace_back_after_a_clock(void **state)
{
    (void)state;
    fixture f;
    terms setup = begin_on_a_clock(&f, MOCK "none time_settings");
    put_file("log", "");
    setup.clock = (tri_time_control){0};
    ACT(&f, ACT_NEW_GAME, .setup = &setup);
    let_computer_finish(&f);
    assert_log("quit\nname\nversion\nlist_commands\n");
    play(&f, "c2");
    await_answer(&f);
    assert_log("boardsize 7 7\nclear_board\nplay black c2\ngenmove white\n");
    session_free(f.session);
}

static void a_program_starts_when_it_is_seated(void **state)
{
    (void)state;
    fixture f;
    against(&f, TRI_KIND_HEX, 7, MOCK "none");
    let_computer_finish(&f);
    assert_log("name\nversion\nlist_commands\n");
    session_free(f.session);
}

static double whites_time(const fixture *f)
{
    return clock_left(&session_time(f->session)->clock, TRI_WHITE, f->now);
}

static void a_programs_clock_waits_until_it_has_loaded(void **state)
{
    (void)state;
    fixture f;
    put_file("loaded", "");
    terms setup = against(&f, TRI_KIND_HEX, 7, MOCK "loads gogui-interrupt");
    seat(&f, 0, 0);
    let_computer_finish(&f);
    remove("loaded");
    setup.clock = (tri_time_control){10, 0};
    ACT(&f, ACT_NEW_GAME, .setup = &setup);
    play(&f, "c2");
    f.now += 60;
    ACT(&f, ACT_POLL);
    assert_float_equal(whites_time(&f), 10, 1e-6);
    put_file("loaded", "");
    await_file("thinking");
    ACT(&f, ACT_POLL);
    f.now += 4;
    assert_float_equal(whites_time(&f), 6, 1e-6);
    session_free(f.session);
}

/* As White it loads before its first move is asked for, and as Black for that move. */
static void move_now_waits_for_a_program_that_is_loading(void **state)
{
    (void)state;
    enum { LONGER_THAN_A_HURRY = 6 };
    fixture f;
    put_file("loaded", "");
    terms setup = against(&f, TRI_KIND_HEX, 7, MOCK "loads gogui-interrupt");
    for (int as_black = 0; as_black < 2; as_black++) {
        seat(&f, 0, 0);
        let_computer_finish(&f);
        remove("loaded");
        remove("pids");
        put_file("log", "");
        ACT(&f, ACT_NEW_GAME, .setup = &setup);
        await_file("pids");
        if (!as_black)
            play(&f, "c2");
        ACT(&f, ACT_MOVE_NOW);
        sleep(LONGER_THAN_A_HURRY);
        put_file("loaded", "");
        await_answer(&f);
        assert_stones(session_game(f.session), as_black ? TRI_BLACK : TRI_WHITE, "e5");
        assert_log_mentions("# interrupt\n");
        assert_string_equal(output_of("grep -c . pids | tr -d '\\n'"), "1");
        setup.seats[0] = setup.seats[1];
        setup.seats[1] = tri_seat_of_strength(0);
    }
    session_free(f.session);
}

/* The names are those of KataHex's board.cpp: the corners, the centre, and either side of Z. */
static void katahex_names_cells_on_its_doubled_grid(void **state)
{
    (void)state;
    static const char *const cases[][4] = {
        {"a1", "play black B22\n", "R12", "f6"},
        {"k1", "play black W22\n", "m2", "a11"},
        {"k4", "play black Z16\n", "AA14", "k5"},
        {"k11", "play black AG2\n", "J16", "c4"},
    };
    fixture f;
    terms setup = against(&f, TRI_KIND_HEX, 11, MOCK "doubled kata-analyze");
    for (int i = 0; i < TRI_COUNT(cases); i++) {
        ACT(&f, ACT_NEW_GAME, .setup = &setup);
        put_file("moves", cases[i][2]);
        play(&f, cases[i][0]);
        await_answer(&f);
        assert_log_mentions(cases[i][1]);
        assert_stones(session_game(f.session), TRI_WHITE, cases[i][3]);
    }
    session_free(f.session);
}

static void a_katahex_that_takes_a1_gets_plain_names(void **state)
{
    (void)state;
    fixture f;
    begin_on_a_clock(&f, MOCK "none kata-analyze");
    assert_log_mentions("clear_board\nplay black c2\n");
    assert_stones(session_game(f.session), TRI_WHITE, "d4");
    session_free(f.session);
}

static void a_pass_concedes_the_game(void **state)
{
    (void)state;
    fixture f;
    against(&f, TRI_KIND_HEX, 7, MOCK "none");
    put_file("moves", "pass");
    play(&f, "d4");
    await_answer(&f);
    assert_int_equal(tri_game_resigned(session_game(f.session)), TRI_WHITE);
    session_free(f.session);
}

static void a_program_that_passes_with_bridges_to_fill_still_wins(void **state)
{
    (void)state;
    fixture f;
    terms setup = against(&f, TRI_KIND_HEX, 5, MOCK "none");
    put_file("moves", "PASS");
    ACT(&f, ACT_OPEN_TEXT, .text = "(;GM[11]SZ[5]AW[b3][d2]AB[c5][d5]PL[W])");
    setup.seats[0] = tri_seat_of_strength(16);
    ACT(&f, ACT_SEAT_PLAYERS, .setup = &setup);
    let_computer_finish(&f);
    assert_int_equal(tri_position_winner(tri_game_position(session_game(f.session))), TRI_WHITE);
    session_free(f.session);
}

static void a_program_says_what_it_cannot_play(void **state)
{
    (void)state;
    fixture f;
    terms setup = against(&f, TRI_KIND_TRI, 7, MOCK "none");
    play(&f, "c2");
    assert_mentions(await_answer(&f).message, "Mock cannot play this board: it knows only Hex");
    setup.kind = TRI_KIND_HEX;
    setup.size = 19;
    ACT(&f, ACT_NEW_GAME, .setup = &setup);
    play(&f, "c2");
    assert_mentions(await_answer(&f).message, "cannot play a board of size 19: \"not today\"");
    ACT(&f, ACT_STYLE, TRI_STYLE_DIAMOND);
    ACT(&f, ACT_MOVE_NOW);
    assert_mentions(await_answer(&f).message, "cannot play the Diamond style");
    session_free(f.session);
}

static void every_fault_is_named_and_costs_nothing(void **state)
{
    (void)state;
    static const char *const cases[][3] = {
        {MOCK "crash", "", "crashed at \"genmove white\", with signal 11"},
        {MOCK "exit", "", "with exit status 3. It wrote: \"out of memory\""},
        {MOCK "refuse", "", "refused \"genmove white\": \"not today\""},
        {MOCK "flood", "", "floods its output"},
        {MOCK "endless", "", "floods its output"},
        {MOCK "grumble", "", "floods its output"},
        {MOCK "twice", "", "more answers than it was asked for"},
        {MOCK "none", "c2", "illegal move: the point c2 is occupied"},
        {MOCK "none", "z99\xFF%s", "illegal move: this board has no point \"z99ÿ%s\""},
        {MOCK "none", "", "illegal move: this board has no point \"\""},
        {MOCK "none", "swap-pieces", "illegal move: it may not swap here"},
    };
    for (int i = 0; i < TRI_COUNT(cases); i++) {
        fixture f;
        remove("mended");
        put_file("moves", cases[i][1]);
        against(&f, TRI_KIND_HEX, 7, cases[i][0]);
        play(&f, "c2");
        change c = await_answer(&f);
        assert_mentions(c.message, cases[i][2]);
        assert_true(c.message_kind == MESSAGE_TROUBLE && !c.position && !c.edited);
        assert_false(session_is_thinking(f.session));
        assert_no_process_is_left();
        put_file("mended", "");
        put_file("moves", "d4");
        ACT(&f, ACT_MOVE_NOW);
        await_answer(&f);
        assert_stones(session_game(f.session), TRI_WHITE, "d4");
        session_free(f.session);
    }
}

static void a_check_names_what_is_no_engine(void **state)
{
    (void)state;
    static const char *const cases[][3] = {
        {"./no-such-engine", "600", "cannot be started: its program is missing"},
        {"./pids", "600", "cannot be started"},
        {"echo usage: x", "600", "ended without answering \"name\", with exit status 0"},
        {"echo $$ >>pids; exec sleep 1000 <&- >&-", "1",
         "did not answer \"name\" within its time limit of 1 s"},
        {"while read -r line; do printf '= x\\n\\n'; done", "600", "has no command genmove"},
    };
    fixture f;
    start(&f, TRI_KIND_HEX, 7, 1);
    put_file("pids", "");
    for (int i = 0; i < TRI_COUNT(cases); i++) {
        add_program(&f, cases[i][0], "", cases[i][1]);
        assert_true(session_programs(f.session)->check_failed);
        assert_mentions(session_programs(f.session)->finding.message, cases[i][2]);
        assert_no_process_is_left();
    }
    assert_int_equal(symlink(TRI_GTP_PATH, "my engine"), 0);
    add_program(&f, "./my engine", "", "600");
    assert_false(session_programs(f.session)->check_failed);
    session_free(f.session);
}

static void a_hung_program_can_be_left_hurried_or_quit(void **state)
{
    (void)state;
    fixture f;
    against(&f, TRI_KIND_HEX, 7, MOCK "hang");
    play(&f, "c2");
    await_file("thinking");
    assert_int_equal(ACT(&f, ACT_UNDO, -1).position, POSITION_JUMPED);
    assert_false(session_wait(f.session));
    assert_no_process_is_left();

    remove("thinking");
    play(&f, "c3");
    await_file("thinking");
    ACT(&f, ACT_MOVE_NOW);
    assert_mentions(await_answer(&f).message, "did not answer when it was hurried");
    assert_no_process_is_left();

    remove("thinking");
    ACT(&f, ACT_MOVE_NOW);
    await_file("thinking");
    session_free(f.session);
    assert_no_process_is_left();
}

static bool leave_a_hung_program(void)
{
    tri_child *child = tri_child_start(MOCK "hang", NULL);
    bool started = child && tri_child_write(child, "genmove b\n");
    for (int i = 0; started && i < 30000 && tri_path_type_of("thinking") == TRI_PATH_MISSING; i++)
        usleep(2000);
    raise(SIGKILL);
    return true;
}

static void no_program_outlives_a_killed_window(void **state)
{
    (void)state;
    assert_false(holds_in_child(leave_a_hung_program));
    await_file("thinking");
    assert_no_process_is_left();
}

static void an_interrupted_move_is_played_or_dropped(void **state)
{
    (void)state;
    fixture f;
    against(&f, TRI_KIND_HEX, 7, MOCK "slow gogui-interrupt");
    play(&f, "c2");
    await_file("thinking");
    remove("thinking");
    put_file("log", "");
    ACT(&f, ACT_UNDO, -1);
    play(&f, "c3");
    await_file("thinking");
    ACT(&f, ACT_MOVE_NOW);
    await_answer(&f);
    assert_log(
        "# interrupt\nboardsize 7 7\nclear_board\nplay black c3\ngenmove white\n# interrupt\n");
    assert_stones(session_game(f.session), TRI_WHITE, "e5");
    session_free(f.session);
}

static void assert_analysis(fixture *f, const char *part)
{
    tri_buffer line = {0};
    let_computer_finish(f);
    describe_analysis(session_adviser(f->session), session_game(f->session), TRI_NO_MOVE, &line);
    assert_mentions(line.bytes, part);
    tri_buffer_free(&line);
}

static void an_analyst_gives_what_it_can(void **state)
{
    (void)state;
    fixture f;
    start(&f, TRI_KIND_HEX, 7, 1);
    const adviser *adv = session_adviser(f.session);
    const tri_game *game = session_game(f.session);
    play(&f, "a1");
    put_file("moves", "e5");
    ACT(&f, ACT_ANALYST, add_program(&f, MOCK "none", "", "600"));
    ACT(&f, ACT_HINT);
    assert_mentions(await_answer(&f).message, "Hint from Mock: e5");
    assert_stones(game, TRI_WHITE, "-");
    ACT(&f, ACT_ANALYSE);
    assert_analysis(&f, "Mock's choice is e5");

    ACT(&f, ACT_ANALYST, add_program(&f, MOCK "none reg_genmove mohex-values", "", "600"));
    assert_analysis(&f, "The analyst is Mock. White's chance of winning: 61%");
    assert_float_equal(adv->marks[tri_game_find_move(game, "c1")].chance, 0.25, 1e-6);
    assert_int_equal(adv->marks[tri_game_find_move(game, "d1")].proof, TRI_PROVED_LOSS);
    assert_true(adv->marks[tri_game_find_move(game, "a1")].weight == 0);
    assert_true(adv->marks[tri_game_find_move(game, "b1")].weight == 0);

    ACT(&f, ACT_ANALYST, add_program(&f, TRI_GTP, "", "600"));
    ACT(&f, ACT_OPEN_TEXT, .text = "(;GM[11]SZ[3]AB[b1][b3]AW[a2][c2])");
    assert_analysis(&f, "Proved: Black wins");

    ACT(&f, ACT_ANALYST, add_program(&f, MOCK "crash", "", "600"));
    assert_mentions(await_answer(&f).message, "Mock crashed");
    assert_false(adv->analysing);
    ACT(&f, ACT_ANALYST, f.settings.analyst);
    ACT(&f, ACT_HINT);
    assert_mentions(await_answer(&f).message, "Hint: b2");
    session_free(f.session);
}

static void mohex_gives_thousandths_without_padding(void **state)
{
    (void)state;
    static const struct {
        const char *text;
        float chance;
    } cases[] = {{"a1 .91@11", 0.091F},
                 {"a1 .910@1k", 0.91F},
                 {"a1 .9@2", 0.009F},
                 {"a1 .1000@3", 1},
                 {"a1 .0@1", 0}};
    tri_game *game = tri_game_new(TRI_KIND_HEX, 7, TRI_STYLE_HEX, NULL);
    int a1 = tri_game_find_move(game, "a1");
    for (int i = 0; i < TRI_COUNT(cases); i++) {
        program_result result = {.move = TRI_NO_MOVE};
        read_chances(cases[i].text, IN_THOUSANDTHS, game, &result);
        assert_int_equal(result.move, a1);
        assert_float_equal(result.moves[a1].chance, cases[i].chance, 1e-6);
    }
    tri_game_free(game);
}

static void only_the_autosave_seats_a_program(void **state)
{
    (void)state;
    fixture f;
    against(&f, TRI_KIND_HEX, 7, MOCK "none");
    put_file("moves", "d4");
    play(&f, "c2");
    ACT(&f, ACT_SAVE_AS, .text = "game.sgf");
    session_autosave(f.session);
    session_free(f.session);
    char *saved = get_file("game.sgf");
    assert_null(strstr(saved, "TRILEVEL"));
    free(saved);

    change c = no_change();
    f.session = session_new((environment){"store", &f.settings}, &(start_options){0}, f.now, &c);
    assert_int_equal(await_answer(&f).position, POSITION_MOVED);
    ACT(&f, ACT_OPEN_TEXT, .text = "(;GM[11]TRILEVEL[p1:p1]TRISAVE[1 p1 p1])");
    assert_false(session_is_thinking(f.session));
    assert_int_equal(tri_game_seat(session_game(f.session), TRI_WHITE).program, 0);

    assert_non_null(ACT(&f, ACT_REMOVE_PROGRAM, 1).question.title);
    ACT(&f, ACT_REMOVE_PROGRAM, 1, .confirmed = true);
    assert_int_equal(add_program(&f, MOCK "none", "", "600"), 2);
    terms setup = {.names = {"", ""}, .seats = {tri_seat_of_program(1)}};
    assert_mentions(ACT(&f, ACT_SEAT_PLAYERS, .setup = &setup).message, "no longer among");
    session_free(f.session);
}

static void the_list_of_version_1_opens_and_damage_is_set_aside(void **state)
{
    (void)state;
    static tri_program_list list;
    tri_error error;
    char *sample = get_file(TEST_DATA "/records/version-1/engines.txt");
    put_file("engines.txt", sample);
    free(sample);
    assert_true(tri_programs_load(&list, ".", NULL));
    assert_true(list.count == 2 && list.last_number == 3);
    assert_string_equal(list.programs[0].command, "tri-gtp --seconds 2");
    assert_string_equal(list.programs[1].name, "MoHéx");
    assert_string_equal(list.programs[1].greeting, "param_mohex max_time 2; param_mohex ponder 0");
    assert_int_equal(list.programs[1].patience, 90);
    sample = get_file(TEST_DATA "/records/version-1/autosave-engine.trisgf");
    put_file("autosave.trisgf", sample);
    free(sample);
    tri_store store;
    tri_document document;
    assert_true(tri_store_open(&store, ".", NULL) && tri_store_resume(&store, &document, NULL));
    assert_int_equal(tri_game_seat(document.match.game, TRI_WHITE).program, 3);
    tri_document_clear(&document);

    put_file("engines.txt", "\xEF\xBB\xBFversion=1\r\n1\t60\tA\ta\r\n2\tsoon\tB\tb\r\n");
    assert_false(tri_programs_load(&list, ".", &error));
    assert_mentions(error.message, "Line 3");
    assert_true(list.count == 1 && count_files(".", "damaged") == 1);

    put_file("engines.txt", "version=1\n12\t60\tOne\tone\n1");
    assert_false(tri_programs_load(&list, ".", &error));
    assert_mentions(error.message, "Line 3 has no line break");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(tri_gtp_plays_every_board_and_style),
        scratch_test(tri_gtp_follows_styles_set_ups_and_swaps),
        scratch_test(a_hex_program_is_spoken_to_in_its_dialect),
        scratch_test(a_program_is_told_the_handicap_and_the_clock),
        scratch_test(katahex_is_told_the_increment),
        scratch_test(mohex_is_told_to_watch_the_clock),
        scratch_test(a_program_gets_its_own_pace_back_after_a_clock),
        scratch_test(a_program_starts_when_it_is_seated),
        scratch_test(a_programs_clock_waits_until_it_has_loaded),
        scratch_test(move_now_waits_for_a_program_that_is_loading),
        scratch_test(katahex_names_cells_on_its_doubled_grid),
        scratch_test(a_katahex_that_takes_a1_gets_plain_names),
        scratch_test(a_pass_concedes_the_game),
        scratch_test(a_program_that_passes_with_bridges_to_fill_still_wins),
        scratch_test(a_program_says_what_it_cannot_play),
        scratch_test(every_fault_is_named_and_costs_nothing),
        scratch_test(a_check_names_what_is_no_engine),
        scratch_test(a_hung_program_can_be_left_hurried_or_quit),
        scratch_test(no_program_outlives_a_killed_window),
        scratch_test(an_interrupted_move_is_played_or_dropped),
        scratch_test(an_analyst_gives_what_it_can),
        scratch_test(mohex_gives_thousandths_without_padding),
        scratch_test(only_the_autosave_seats_a_program),
        scratch_test(the_list_of_version_1_opens_and_damage_is_set_aside),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
