/* What the lessons claim, checked by the solver, and how they are passed. */
#include "fixture.h"
#include "modes/lesson/lesson_mode.h"
#include "modes/playout/playout_mode.h"
#include "modes/progress.h"
#include "set_up.h"

static const lesson_run *run_of(const fixture *f)
{
    assert_int_equal(session_mode(f->session)->id, MODE_LESSON);
    return (const lesson_run *)session_mode(f->session);
}

static void open_lesson(fixture *f, const char *title)
{
    start(f, TRI_KIND_TRI, 5, 1);
    ACT(f, ACT_ENTER, 0, MODE_LESSON);
    while (strcmp(run_of(f)->script.lessons[run_of(f)->index].title, title) != 0) {
        assert_true(run_of(f)->index + 1 < run_of(f)->script.count);
        ACT(f, ACT_ENTER, run_of(f)->index + 1, MODE_LESSON);
    }
}

static void pass_step(fixture *f)
{
    assert_false(ACT(f, lesson_current_step(run_of(f))->goal ? LESSON_SKIP : LESSON_NEXT).failed);
}

/* Steps count from 1, as they do for the learner. */
static void open_step(fixture *f, const char *title, int step)
{
    open_lesson(f, title);
    while (run_of(f)->step + 1 < step)
        pass_step(f);
}

static bool is_ticked(int tick)
{
    change c = no_change();
    progress learned = load_progress("store", &c);
    bool has = has_tick(&learned, tick);
    progress_free(&learned);
    return has;
}

static const tri_game *game_of(const fixture *f)
{
    return session_game(f->session);
}

static void add_name(tri_buffer *names, const tri_game *game, int move)
{
    tri_buffer_print(names, "%s%s", names->length ? " " : "", tri_game_move_name(game, move));
}

static void assert_names(tri_buffer *names, const char *expected)
{
    assert_string_equal(tri_buffer_text(names), expected);
    tri_buffer_free(names);
}

/* The moves with which that colour, if it were to move, wins against any defence. */
static void assert_winning_moves(const tri_game *game, tri_colour colour, const char *expected)
{
    tri_engine *engine = tri_engine_new(NULL);
    tri_engine_set_threads(engine, 1);
    assert_true(tri_engine_start(engine, game, colour, TRI_TASK_SOLVE_MOVES, NULL));
    assert_int_equal(tri_engine_wait(engine, -1), TRI_ENGINE_DONE);
    tri_buffer names = {0};
    for (int move = 0; move < tri_board_move_count(tri_game_board(game)); move++)
        if (tri_engine_move_proof(engine, move) == TRI_PROVED_WIN)
            add_name(&names, game, move);
    tri_engine_free(engine);
    assert_names(&names, expected);
}

static void assert_threats(const tri_game *game, tri_colour colour, const char *expected)
{
    int wins[TRI_MAX_MOVES];
    tri_buffer names = {0};
    for (int i = 0; i < tri_immediate_wins(tri_game_position(game), colour, wins); i++)
        add_name(&names, game, wins[i]);
    assert_names(&names, expected);
}

/* The step takes this move alone, and no other wins. After it Black threatens to win at `threats`,
 * and White has no defence. */
static void play_only_winning_move(fixture *f, const char *name, const char *threats)
{
    tri_buffer accepted = {0};
    for (int move = 0; move < tri_board_move_count(tri_game_board(game_of(f))); move++)
        if (lesson_accepts(run_of(f), move))
            add_name(&accepted, game_of(f), move);
    assert_names(&accepted, name);
    assert_winning_moves(game_of(f), TRI_BLACK, name);
    tri_game *after = copy_position(game_of(f), stones_of(game_of(f)), TRI_BLACK);
    play_moves(after, name);
    assert_threats(after, TRI_BLACK, threats);
    assert_winning_moves(after, TRI_WHITE, "");
    tri_game_free(after);
    assert_false(ACT(f, ACT_CHOOSE_NAME, .text = name).failed);
}

static void win_at(fixture *f, const char *name)
{
    assert_threats(game_of(f), TRI_BLACK, name);
    ACT(f, ACT_CHOOSE_NAME, .text = name);
    assert_int_equal(tri_game_winner(game_of(f)), TRI_BLACK);
    assert_true(lesson_is_done(run_of(f)));
}

static void each_block_is_the_only_move_and_turns_the_game(void **state)
{
    (void)state;
    fixture f;
    open_lesson(&f, "Blocking");
    assert_threats(game_of(&f), TRI_WHITE, "c3");
    play_only_winning_move(&f, "c3", "");
    assert_threats(game_of(&f), TRI_WHITE, "");
    pass_step(&f);
    assert_threats(game_of(&f), TRI_WHITE, "d5");
    play_only_winning_move(&f, "d5", "b c");
    assert_true(lesson_is_done(run_of(&f)));
    session_free(f.session);
}

static void the_fork_is_the_only_win_and_has_no_defence(void **state)
{
    (void)state;
    fixture f;
    open_lesson(&f, "The fork");
    assert_threats(game_of(&f), TRI_BLACK, "");
    play_only_winning_move(&f, "c3", "d3 b4");
    win_at(&f, "d3");
    session_free(f.session);
}

static void the_ladder_is_forced_and_fails_without_the_waiting_stone(void **state)
{
    (void)state;
    fixture f;
    open_lesson(&f, "The ladder");
    uint8_t colours[TRI_MAX_MOVES];
    memcpy(colours, stones_of(game_of(&f)), sizeof colours);
    colours[tri_game_find_move(game_of(&f), "e5")] = TRI_EMPTY;
    tri_game *unaided = copy_position(game_of(&f), colours, TRI_BLACK);
    assert_winning_moves(unaided, TRI_BLACK, "");
    play_moves(unaided, "b4 b5 c4 c5 d4 d5 e4 e5");
    assert_int_equal(tri_game_winner(unaided), TRI_WHITE);
    tri_game_free(unaided);

    play_only_winning_move(&f, "b4", "b5");
    assert_string_equal(lesson_current_step(run_of(&f))->reply, "b5");
    play_only_winning_move(&f, "c4", "c5");
    assert_string_equal(lesson_current_step(run_of(&f))->reply, "c5");
    play_only_winning_move(&f, "d4", "e4 d5");
    win_at(&f, "e4");
    session_free(f.session);
}

static int move_named(const fixture *f, const char *name)
{
    return tri_game_find_move(game_of(f), name);
}

/* The position of the step with one point changed, for the caller to free. */
static tri_game *with_stone(const fixture *f, const char *name, tri_colour colour)
{
    uint8_t colours[TRI_MAX_MOVES];
    memcpy(colours, stones_of(game_of(f)), sizeof colours);
    colours[move_named(f, name)] = (uint8_t)colour;
    return copy_position(game_of(f), colours, tri_opponent(colour ? colour : TRI_WHITE));
}

static void the_moves_that_an_exercise_takes_are_those_that_win(void **state)
{
    (void)state;
    fixture f;
    open_lesson(&f, "A move and its twin");
    int proved = 0;
    while (session_mode(f.session)->id == MODE_LESSON) {
        const lesson_run *run = run_of(&f);
        if (lesson_current_step(run)->goal == GOAL_SOLVE) {
            assert_int_equal(tri_game_turn(game_of(&f)), lesson_side(run));
            assert_winning_moves(game_of(&f), lesson_side(run), lesson_current_step(run)->answers);
            proved++;
        }
        pass_step(&f);
    }
    assert_int_equal(proved, 15);
    session_free(f.session);
}

static void on_size_4_all_inner_points_win_and_four_of_the_equator(void **state)
{
    (void)state;
    fixture f;
    open_lesson(&f, "Where to open");
    assert_string_equal(lesson_current_step(run_of(&f))->answers, "c d f g");
    assert_winning_moves(game_of(&f), TRI_BLACK,
                         "c d f g a1 b1 c1 d1 a2 b2 c2 d2 a3 b3 c3 d3 a4 b4 c4 d4");
    session_free(f.session);
}

/* The engine's estimate for Black after that opening, in percent, and its answer. */
static int estimate(int size, const char *opening, const char **answer)
{
    static char name[8];
    tri_game *game = tri_game_new(TRI_KIND_TRI, size, TRI_STYLE_HEX, NULL);
    play_moves(game, opening);
    tri_engine *engine = tri_engine_new(NULL);
    tri_engine_set_threads(engine, 1);
    tri_engine_set_simulations(engine, 60);
    assert_true(tri_engine_start(engine, game, TRI_WHITE, TRI_TASK_ANALYSE, NULL));
    tri_engine_wait(engine, -1);
    int percent = (int)(100 - 100 * tri_engine_chance(engine));
    tri_format(name, sizeof name, "%s", tri_game_move_name(game, tri_engine_move(engine)));
    if (answer)
        *answer = name;
    tri_engine_free(engine);
    tri_game_free(game);
    return percent;
}

static void on_size_7_the_engine_answers_the_equator_in_the_centre(void **state)
{
    (void)state;
    for (char opening[] = "a"; *opening <= 'p'; ++*opening) {
        const char *answer;
        estimate(7, opening, &answer);
        assert_string_equal(answer, "d4");
    }
}

static void the_estimates_that_the_lessons_quote_are_the_engines(void **state)
{
    (void)state;
    assert_in_range(estimate(7, "d4", NULL), 80, 100);
    assert_in_range(estimate(7, "d", NULL), 70, 80);
    assert_in_range(estimate(7, "a", NULL), 0, 29);
    assert_in_range(estimate(4, "b", NULL), 35, 65);
    assert_in_range(estimate(4, "c2", NULL), 90, 100);
    assert_in_range(estimate(4, "j", NULL), 0, 10);
}

static int needed_after(const fixture *f, const char *name, tri_colour colour)
{
    tri_game *game = with_stone(f, name, TRI_BLACK);
    int needed = tri_position_way(tri_game_position(game), colour, NULL, 0);
    tri_game_free(game);
    return needed;
}

/* The stones that lie between a point and its twin on a shortest path. */
static int stones_to_twin(const fixture *f, const char *name)
{
    const tri_board *board = tri_game_board(game_of(f));
    int queue[TRI_MAX_POINTS] = {tri_point_of(move_named(f, name))};
    int reached[TRI_MAX_POINTS] = {0};
    reached[queue[0]] = 1;
    for (int first = 0, end = 1; first < end; first++) {
        const int *ring;
        for (int i = tri_board_neighbours(board, queue[first], &ring); i-- > 0;)
            if (!reached[ring[i]]) {
                reached[ring[i]] = reached[queue[first]] + 1;
                queue[end++] = ring[i];
            }
    }
    return reached[tri_antipode(queue[0])] - 2;
}

static void the_twin_is_further_towards_a_sharp_corner(void **state)
{
    (void)state;
    fixture f;
    open_lesson(&f, "The rim and the corners");
    assert_int_equal(stones_to_twin(&f, "c3"), 5);
    assert_int_equal(stones_to_twin(&f, "d"), 5);
    assert_int_equal(stones_to_twin(&f, "b"), 7);
    assert_int_equal(stones_to_twin(&f, "a"), 9);
    session_free(f.session);
}

static int neighbours_of(const fixture *f, const char *name, const int **ring)
{
    return tri_board_neighbours(tri_game_board(game_of(f)), tri_point_of(move_named(f, name)),
                                ring);
}

static void the_corners_have_the_neighbours_that_the_lesson_names(void **state)
{
    (void)state;
    fixture f;
    const int *ring;
    const int *other;
    open_step(&f, "The rim and the corners", 3);
    assert_int_equal(neighbours_of(&f, "d", &ring), 6);
    assert_int_equal(neighbours_of(&f, "f", &ring), 4);
    assert_int_equal(neighbours_of(&f, "l", &ring), 2);
    bool touch = false;
    for (int i = tri_board_neighbours(tri_game_board(game_of(&f)), ring[0], &other); i-- > 0;)
        touch |= other[i] == ring[1];
    assert_true(touch);
    assert_false(lesson_accepts(run_of(&f), move_named(&f, "l")));
    assert_true(lesson_accepts(run_of(&f), move_named(&f, "k")));
    session_free(f.session);
}

static void two_ways_round_the_blunt_corner_are_left(void **state)
{
    (void)state;
    fixture f;
    open_step(&f, "The rim and the corners", 5);
    play_only_winning_move(&f, "c3", "f g");
    win_at(&f, "f");
    session_free(f.session);
}

static void one_stone_cuts_here_and_joins_by_its_twin(void **state)
{
    (void)state;
    fixture f;
    open_lesson(&f, "One stone, both halves");
    assert_threats(game_of(&f), TRI_BLACK, "d");
    pass_step(&f);
    pass_step(&f);
    assert_int_equal(tri_position_way(tri_game_position(game_of(&f)), TRI_BLACK, NULL, 0), 4);
    assert_int_equal(tri_position_way(tri_game_position(game_of(&f)), TRI_WHITE, NULL, 0), 2);
    assert_int_equal(needed_after(&f, "c5", TRI_BLACK), 3);
    assert_int_equal(needed_after(&f, "c5", TRI_WHITE), 3);
    pass_step(&f);
    pass_step(&f);
    play_only_winning_move(&f, "d", "e1 a5");
    win_at(&f, "a5");
    session_free(f.session);
}

static void the_ladder_across_the_equator_is_forced_and_needs_the_waiting_stone(void **state)
{
    (void)state;
    static const char *const pushes[][2] = {{"d2", "e1"}, {"d1", "e"}, {"d", "c6"}, {"d6", "d5"}};
    fixture f;
    open_lesson(&f, "A ladder across the equator");
    tri_game *unaided = with_stone(&f, "f3", TRI_EMPTY);
    assert_winning_moves(unaided, TRI_BLACK, "");
    tri_game_free(unaided);
    for (int i = 0; i < TRI_COUNT(pushes); i++) {
        play_only_winning_move(&f, pushes[i][0], pushes[i][1]);
        assert_string_equal(lesson_current_step(run_of(&f))->reply, pushes[i][1]);
    }
    play_only_winning_move(&f, "e5", "e4 f4");
    win_at(&f, "f4");
    session_free(f.session);
}

static void diamond_has_the_same_stones_and_another_answer(void **state)
{
    (void)state;
    fixture f;
    uint8_t before[TRI_MAX_MOVES];
    open_lesson(&f, "The same stones in Diamond");
    memcpy(before, stones_of(game_of(&f)), sizeof before);
    play_only_winning_move(&f, "d3", "c4 d4");
    pass_step(&f);
    assert_int_equal(tri_game_style(game_of(&f)), TRI_STYLE_DIAMOND);
    assert_memory_equal(before, stones_of(game_of(&f)), sizeof before);
    play_only_winning_move(&f, "d4", "d3 e3");
    assert_threats(game_of(&f), TRI_BLACK, "e3");
    session_free(f.session);
}

static void diamonds_winning_openings_are_its_strong_points_but_four(void **state)
{
    (void)state;
    fixture f;
    const int *ring;
    tri_buffer exceptions = {0};
    open_step(&f, "The same stones in Diamond", 6);
    for (int move = 0; move < tri_board_move_count(tri_game_board(game_of(&f))); move++)
        if ((neighbours_of(&f, tri_game_move_name(game_of(&f), move), &ring) == 8) !=
            lesson_accepts(run_of(&f), move))
            add_name(&exceptions, game_of(&f), move);
    assert_names(&exceptions, "a1 e1 a5 e5");
    session_free(f.session);
}

static void the_swap_is_learned_by_doing_and_by_declining(void **state)
{
    (void)state;
    fixture f;
    start(&f, TRI_KIND_TRI, 5, 1);
    ACT(&f, ACT_ENTER, lesson_named("swap"), MODE_LESSON);
    ACT(&f, ACT_CHOOSE_NAME, .text = "c2");
    assert_stones(game_of(&f), TRI_WHITE, "c2");
    ACT(&f, LESSON_NEXT);
    assert_winning_moves(game_of(&f), TRI_WHITE, "");
    ACT(&f, ACT_CHOOSE_NAME, .text = "c2");
    assert_int_equal(run_of(&f)->misses, 1);
    ACT(&f, ACT_PLAY, TRI_SWAP);
    assert_stones(game_of(&f), TRI_WHITE, "b3");
    ACT(&f, LESSON_NEXT);
    ACT(&f, ACT_CHOOSE_NAME, .text = "swap");
    assert_int_equal(run_of(&f)->misses, 1);
    assert_stones(game_of(&f), TRI_BLACK, "a");
    ACT(&f, ACT_CHOOSE_NAME, .text = "c2");
    ACT(&f, LESSON_NEXT);
    ACT(&f, ACT_CHOOSE_NAME, .text = "b");
    assert_true(is_ticked(12));
    session_free(f.session);
}

static void a_wrong_move_is_played_out_and_the_lesson_goes_on(void **state)
{
    (void)state;
    fixture f;
    open_lesson(&f, "The same stones in Diamond");
    assert_null(session_diagram(f.session));
    ACT(&f, ACT_CHOOSE_NAME, .text = "d4");
    session_apply(f.session, play_out_offer(), 0);
    let_computer_finish(&f);
    ACT(&f, ACT_STEP_TO_END, 1);
    assert_int_equal(tri_game_winner(game_of(&f)), TRI_WHITE);
    ACT(&f, PLAYOUT_LEAVE);
    ACT(&f, ACT_CHOOSE_NAME, .text = "d3");
    assert_int_equal(run_of(&f)->step, 1);
    assert_null(session_diagram(f.session));
    session_free(f.session);
}

static void no_answer_is_wiped_before_it_is_seen(void **state)
{
    (void)state;
    lesson_script script;
    lesson_script_load(&script);
    for (const lesson *l = script.lessons; l < script.lessons + script.count; l++)
        for (const lesson_step *s = l->steps; s + 1 < l->steps + l->step_count; s++)
            assert_false(s->goal != GOAL_NONE && (s[1].size || s[1].clears));
    free(script.text);
}

static void a_losing_opening_can_be_played_out(void **state)
{
    (void)state;
    fixture f;
    open_lesson(&f, "Where to open");
    ACT(&f, ACT_CHOOSE_NAME, .text = "j");
    assert_non_null(offered_line(session_diagram(f.session)));
    session_free(f.session);
}

static void an_occupied_point_is_no_wrong_answer(void **state)
{
    (void)state;
    fixture f;
    open_lesson(&f, "The ladder");
    change c = ACT(&f, ACT_CHOOSE_NAME, .text = "a1");
    assert_mentions(c.message, "The point a1 is occupied");
    assert_int_equal(run_of(&f)->misses, 0);
    session_free(f.session);
}

static void skip_passes_one_step_and_earns_no_tick(void **state)
{
    (void)state;
    fixture f;
    open_lesson(&f, "A move and its twin");
    for (int index = 0; index < run_of(&f)->script.count; index++) {
        ACT(&f, ACT_ENTER, index, MODE_LESSON);
        const lesson_run *run = run_of(&f);
        for (int step = 1; !lesson_is_done(run); step++) {
            assert_true(ACT(&f, lesson_current_step(run)->goal ? LESSON_NEXT : LESSON_SKIP).failed);
            pass_step(&f);
            assert_true(run->index == index && run->step == step);
        }
        assert_false(session_is_thinking(f.session));
        assert_false(is_ticked(run->script.lessons[index].tick));
    }
    session_free(f.session);
}

static void back_shows_each_step_as_it_was(void **state)
{
    (void)state;
    fixture f;
    open_lesson(&f, "A move and its twin");
    for (int index = 0; index < run_of(&f)->script.count; index++) {
        uint8_t stones[MAX_STEPS][TRI_MAX_MOVES];
        int views[MAX_STEPS] = {ACT(&f, ACT_ENTER, index, MODE_LESSON).view};
        tri_style styles[MAX_STEPS];
        const lesson_run *run = run_of(&f);
        while (!lesson_is_done(run)) {
            memcpy(stones[run->step], stones_of(game_of(&f)), sizeof *stones);
            styles[run->step] = tri_game_style(game_of(&f));
            pass_step(&f);
            int view = lesson_current_step(run)->view;
            views[run->step] = view == KEEP_VIEW ? views[run->step - 1] : view;
        }
        for (int step = run->step - 1; step >= 0; step--) {
            assert_int_equal(ACT(&f, LESSON_BACK).view, views[step]);
            assert_int_equal(run->step, step);
            assert_int_equal(tri_game_style(game_of(&f)), styles[step]);
            assert_memory_equal(stones[step], stones_of(game_of(&f)), sizeof *stones);
        }
        assert_refusal(&f, (action){LESSON_BACK}, "first step");
    }
    session_free(f.session);
}

static void making_up_for_a_skipped_step_earns_the_tick(void **state)
{
    (void)state;
    fixture f;
    open_lesson(&f, "The fork");
    ACT(&f, ACT_CHOOSE_NAME, .text = "c3");
    ACT(&f, LESSON_SKIP);
    assert_int_equal(lesson_first_skipped(run_of(&f)), 1);
    assert_false(is_ticked(9));
    ACT(&f, LESSON_MAKE_UP);
    ACT(&f, ACT_CHOOSE_NAME, .text = "d3");
    assert_true(is_ticked(9));
    session_free(f.session);
}

/* Users have these numbers stored. */
static void each_lesson_keeps_its_tick(void **state)
{
    (void)state;
    static const char *const by_tick[] = {"A move and its twin",
                                          "Crossing the equator",
                                          "Reading words",
                                          "Winning",
                                          "A loop that does not win",
                                          "The bridge",
                                          "Hex inside Tri",
                                          "The lens",
                                          "Blocking",
                                          "The fork",
                                          "The ladder",
                                          "Your first game",
                                          "The swap rule",
                                          "Where to open",
                                          "The rim and the corners",
                                          "One stone, both halves",
                                          "A ladder across the equator",
                                          "The same stones in Diamond",
                                          "Y",
                                          "Havannah",
                                          "Bridg-it",
                                          "Misère"};
    lesson_script script;
    lesson_script_load(&script);
    assert_int_equal(script.count, TRI_COUNT(by_tick));
    for (const lesson *l = script.lessons; l < script.lessons + script.count; l++) {
        assert_in_range(l->tick, 0, TRI_COUNT(by_tick) - 1);
        assert_string_equal(by_tick[l->tick], l->title);
    }
    free(script.text);
}

static void two_lessons_cannot_share_a_tick(void **state)
{
    (void)state;
    lesson_script script;
    tri_error error;
    assert_false(lesson_script_read(&script, "lesson A\ntick 3\nlesson B\ntick 3\n", &error));
    assert_mentions(error.message, "tick 3");
    free(script.text);
}

/* Returns what is left in the setting. */
static int start_with_bits(int bits)
{
    tri_settings settings;
    change c = no_change();
    tri_settings_defaults(&settings);
    settings.lessons_done = bits;
    session_free(session_new((environment){"store", &settings, {1}},
                             &(start_options){.game = {TRI_KIND_TRI, 5}}, 0, &c));
    return settings.lessons_done;
}

static void the_ticks_of_the_setting_are_carried_over(void **state)
{
    (void)state;
    assert_int_equal(start_with_bits(1 << 1 | 1 << 11), 0);
    for (int tick = 0; tick < MAX_LESSONS; tick++)
        assert_int_equal(is_ticked(tick), tick == 1 || tick == 11);
}

static void ticks_that_cannot_be_stored_stay_in_the_setting(void **state)
{
    (void)state;
    put_file("store", "A file, where the folder should be");
    assert_int_equal(start_with_bits(1 << 3), 1 << 3);
}

static void no_text_is_for_one_kind_of_hand(void **state)
{
    (void)state;
    static const char *const words[] = {"lick", " tap", "Tap", "ress ", "Drag", "drag", "Slide"};
    lesson_script script;
    lesson_script_load(&script);
    for (const lesson *l = script.lessons; l < script.lessons + script.count; l++)
        for (const lesson_step *s = l->steps; s < l->steps + l->step_count; s++)
            for (int i = 0; i < TRI_COUNT(words); i++)
                assert_false(strstr(s->say, words[i]) || strstr(s->wrong, words[i]));
    free(script.text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(each_block_is_the_only_move_and_turns_the_game),
        scratch_test(the_fork_is_the_only_win_and_has_no_defence),
        scratch_test(the_ladder_is_forced_and_fails_without_the_waiting_stone),
        scratch_test(the_moves_that_an_exercise_takes_are_those_that_win),
        scratch_test(on_size_4_all_inner_points_win_and_four_of_the_equator),
        scratch_test(on_size_7_the_engine_answers_the_equator_in_the_centre),
        scratch_test(the_estimates_that_the_lessons_quote_are_the_engines),
        scratch_test(the_twin_is_further_towards_a_sharp_corner),
        scratch_test(the_corners_have_the_neighbours_that_the_lesson_names),
        scratch_test(two_ways_round_the_blunt_corner_are_left),
        scratch_test(one_stone_cuts_here_and_joins_by_its_twin),
        scratch_test(the_ladder_across_the_equator_is_forced_and_needs_the_waiting_stone),
        scratch_test(diamond_has_the_same_stones_and_another_answer),
        scratch_test(diamonds_winning_openings_are_its_strong_points_but_four),
        scratch_test(the_swap_is_learned_by_doing_and_by_declining),
        scratch_test(a_wrong_move_is_played_out_and_the_lesson_goes_on),
        scratch_test(no_answer_is_wiped_before_it_is_seen),
        scratch_test(a_losing_opening_can_be_played_out),
        scratch_test(an_occupied_point_is_no_wrong_answer),
        scratch_test(skip_passes_one_step_and_earns_no_tick),
        scratch_test(back_shows_each_step_as_it_was),
        scratch_test(making_up_for_a_skipped_step_earns_the_tick),
        scratch_test(each_lesson_keeps_its_tick),
        scratch_test(two_lessons_cannot_share_a_tick),
        scratch_test(the_ticks_of_the_setting_are_carried_over),
        scratch_test(ticks_that_cannot_be_stored_stay_in_the_setting),
        scratch_test(no_text_is_for_one_kind_of_hand),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
