/* The theorems, slide by slide. */
#include "driver.h"
#include "modes/explore/explore_mode.h"
#include "modes/theorem/chapters/borsuk_ulam.h"
#include "modes/theorem/chapters/brouwer.h"
#include "modes/theorem/proof.h"
#include "modes/theorem/script.h"
#include "modes/theorem/theorem_mode.h"
#include "set_up.h"

static void open_chapter(driver *d, const char *title)
{
    use_menu(d, "Theorems");
    click_text(d, title);
}

static const chapter *chapter_of(const driver *d)
{
    return ((const lecture *)session_mode(app_session(d->app)))->chapter;
}

static const proof *proof_of(const driver *d)
{
    const proof *p = session_mode(app_session(d->app))->proof;
    assert_non_null(p);
    return p;
}

static void step_to(driver *d, slide_kind kind)
{
    while (proof_slide(proof_of(d)).kind < kind)
        press_key(d, KEY_RIGHT);
    assert_int_equal(proof_slide(proof_of(d)).kind, kind);
}

static int count_shapes(driver *d, shape_kind kind, rgba ink)
{
    const draw_list *list = settle(d);
    int count = 0;
    for (const shape *s = list->shapes; s < list->shapes + list->shape_count; s++)
        count += s->kind == kind && s->ink == ink &&
                 (kind != SHAPE_LINE || rect_holds(stage_of(d)->area, list->points[s->first]));
    return count;
}

static void the_slides_go_on_and_back_and_leave_the_game_alone(void **state)
{
    (void)state;
    driver *d = start_driver(plain_launch());
    type_moves(d, "a1 a2");
    open_chapter(d, "Exactly one winner");
    const proof *p = proof_of(d);
    assert_int_equal(count_stones(shown_game(d)), 65);
    assert_shows(d, "Exactly one winner");
    assert_false(shows(d, " wins") || shows(d, "has joined"));

    /* Each triangle that is walked has two strokes, and the loop waits for its own slide. */
    for (click_text(d, "Next"); proof_slide(p).kind <= SLIDE_CLOSED; press_key(d, KEY_ENTER))
        assert_int_equal(count_shapes(d, SHAPE_LINE, dark_theme.accent), 2 * proof_slide(p).amount);
    click_text(d, "Back");
    assert_shows(d, "back at its start");
    assert_int_equal(proof_slide(p).amount, proof_border(p)->length);
    step_to(d, SLIDE_PAIRS);
    place_of_text(d, "1′");
    step_to(d, SLIDE_CENTRE);
    bool black = tri_game_winner(shown_game(d)) == TRI_BLACK;
    assert_shows(d, black ? "Black has won." : "White has won.");
    step_to(d, SLIDE_CUT_OFF);
    assert_true(count_shapes(d, SHAPE_LINE, dark_theme.accent) > 0);
    assert_int_equal(stones_of(shown_game(d))[tri_move_of(p->loser)],
                     black ? TRI_WHITE : TRI_BLACK);

    uint8_t full[TRI_MAX_MOVES];
    memcpy(full, stones_of(shown_game(d)), sizeof full);
    press_key(d, KEY_END);
    assert_shows(d, "Hex has no draws");
    assert_int_equal(tri_game_kind(shown_game(d)), TRI_KIND_HEX);
    assert_memory_equal(stones_of(shown_game(d)) + 16, full + 16, 49);
    press_key(d, KEY_HOME);
    assert_memory_equal(stones_of(shown_game(d)), full, 65);
    click_text(d, "Fill again");
    assert_memory_not_equal(stones_of(shown_game(d)), full, 65);
    assert_int_equal(stones_of(shown_game(d))[tri_game_find_move(shown_game(d), "a1")], TRI_BLACK);
    assert_int_equal(stones_of(shown_game(d))[tri_game_find_move(shown_game(d), "a2")], TRI_WHITE);

    click_text(d, "Leave");
    assert_int_equal(count_stones(shown_game(d)), 2);
    assert_true(app_settings(d->app)->view == TRI_VIEW_NORTH && !app_settings(d->app)->borders);
    stop_driver(d);
}

static void a_painted_board_is_taken_as_it_is_and_a_click_chooses_the_border(void **state)
{
    (void)state;
    driver *d = start_driver(launch_game(TRI_KIND_TRI, 5, TRI_STYLE_HEX));
    press_key(d, CTRL | 'e');
    for (int move = 0; move < 37; move++)
        type_moves(d, tri_game_move_name(shown_game(d), move));
    click_request(d, REQUEST(TO_SESSION, EXPLORE_BRUSH, TRI_WHITE));
    type_moves(d, "b2 b4 c4");
    open_chapter(d, "Exactly one winner");
    assert_stones(shown_game(d), TRI_WHITE, "b2 b4 c4");
    step_to(d, SLIDE_CLOSED);
    assert_shows(d, "After 10 triangles");
    click_point(d, "b2");
    assert_shows(d, "After 6 triangles");
    /* In Diamond, b2 has eight neighbours. */
    click_text(d, "Diamond");
    click_point(d, "b2");
    assert_shows(d, "After 8 triangles");
    press_key(d, KEY_PAGE_DOWN);
    assert_shows(d, "4 borders cut the sphere into 5 groups");
    press_key(d, KEY_PAGE_UP);
    assert_shows(d, "After 8 triangles");
    stop_driver(d);
}

static void a_board_of_one_colour_has_no_border_to_walk(void **state)
{
    (void)state;
    driver *d = start_driver(launch_game(TRI_KIND_TRI, 2, TRI_STYLE_HEX));
    press_key(d, CTRL | 'e');
    type_moves(d, "a b c d e f a1 a2 b1 b2");
    open_chapter(d, "Exactly one winner");
    press_key(d, KEY_RIGHT);
    assert_shows(d, "no border and only one group");
    step_to(d, SLIDE_HEX_WON);
    assert_shows(d, "Black has won.");
    stop_driver(d);
}

static void every_slide_shows_on_every_kind_style_and_view(void **state)
{
    (void)state;
    const board_spec boards[] = {
        {TRI_KIND_TRI, 2, TRI_STYLE_DIAMOND},  {TRI_KIND_TRI, 19, TRI_STYLE_HEX},
        {TRI_KIND_TRI, 6, TRI_STYLE_TILE},     {TRI_KIND_HEX, 2, TRI_STYLE_TILE},
        {TRI_KIND_HEX, 11, TRI_STYLE_DIAMOND}, {TRI_KIND_GEODESIC, 1, TRI_STYLE_HEX},
        {TRI_KIND_GEODESIC, 4, TRI_STYLE_TILE}};
    for (int i = 0; i < TRI_COUNT(boards) * TRI_VIEW_COUNT; i++) {
        board_spec spec = boards[i / TRI_VIEW_COUNT];
        driver *d = start_driver(launch_game(spec.kind, spec.size, spec.style));
        app_resize(d->app, 1280, 720, 1);
        open_chapter(d, "Exactly one winner");
        if (i % TRI_VIEW_COUNT == TRI_VIEW_UNFOLDED)
            use_menu(d, "Unfold");
        else
            click_text(d, view_kinds[i % TRI_VIEW_COUNT]->label);
        const proof *p = proof_of(d);
        for (int index = 0;; index++) {
            assert_int_equal(p->index, index);
            assert_int_not_equal(tri_game_winner(shown_game(d)), TRI_EMPTY);
            assert_int_equal(tri_game_kind(shown_game(d)) == TRI_KIND_HEX, index >= p->count - 2);
            settle(d);
            if (index + 1 == p->count)
                break;
            press_key(d, KEY_RIGHT);
        }
        stop_driver(d);
    }
}

static void the_list_opens_each_chapter_and_back_returns_to_it(void **state)
{
    (void)state;
    driver *d = start_driver(plain_launch());
    use_menu(d, "Theorems");
    for (int i = 0; i < CHAPTER_COUNT; i++) {
        click_text(d, chapter_title(i));
        assert_string_equal(chapter_of(d)->kind->title, chapter_title(i));
        click_text(d, i % 2 ? "Back" : "Chapters");
        assert_null(chapter_of(d));
    }
    press_key(d, KEY_LEFT);
    assert_shows(d, "This is the first step");
    stop_driver(d);
}

/* With a remote control's one key, from the list to the end of the last chapter. */
static void on_every_slide(void (*check)(driver *))
{
    driver *d = start_driver(plain_launch());
    app_resize(d->app, 1280, 720, 1);
    use_menu(d, "Theorems");
    int chapters = 0;
    while (!session_refusal(app_session(d->app), (action){ACT_STEP, 1})) {
        press_key(d, KEY_PAGE_DOWN);
        settle(d);
        chapters += chapter_of(d)->step == 0;
        check(d);
    }
    assert_int_equal(chapters, CHAPTER_COUNT);
    stop_driver(d);
}

static const widget *picture_named(driver *d, const char *name)
{
    settle(d);
    const widgets *w = widgets_of(d);
    for (const widget *item = w->items; item < w->items + w->count; item++)
        if (item->role == ROLE_PICTURE && item->name && strcmp(item->name, name) == 0)
            return item;
    fail_msg("no picture is named \"%s\"", name);
    return w->items;
}

static void check_words(driver *d)
{
    const char *const words[] = {"title", "say", "see"};
    for (int i = 0; i < TRI_COUNT(words); i++)
        assert_true(strlen(slide_line(chapter_of(d), words[i]).text) > 10);
    picture_named(d, slide_line(chapter_of(d), "see").text);
}

static void every_slide_has_a_title_a_text_and_its_picture_in_words(void **state)
{
    (void)state;
    on_every_slide(check_words);
}

static void check_sizes(driver *d)
{
    const widgets *w = widgets_of(d);
    rect figure = picture_named(d, slide_line(chapter_of(d), "see").text)->box;
    assert_true(figure.w * figure.h > 0.6F * w->window.w * w->window.h);
    assert_true(widget_named(d, slide_line(chapter_of(d), "say").text)->style.size >= 24);
    for (const widget *item = w->items; item < w->items + w->count; item++)
        assert_false(item->overflows);
}

static void on_a_projector_the_figure_and_the_text_are_large_and_nothing_scrolls(void **state)
{
    (void)state;
    on_every_slide(check_sizes);
}

static void a_drag_takes_the_nearest_centre_to_the_other_half_of_the_world(void **state)
{
    (void)state;
    driver *d = start_driver(plain_launch());
    open_chapter(d, "Borsuk–Ulam");
    press_key(d, KEY_RIGHT);
    const borsuk_ulam *b = (const borsuk_ulam *)chapter_of(d);
    uint8_t before[TRI_MAX_MOVES];
    memcpy(before, stones_of(shown_game(d)), sizeof before);
    vec2s middle = rect_centre(picture_named(d, "Map of the world")->box);
    vec2s from = place_of_text(d, "p+");
    vec2s to = v2(2 * middle.x - from.x, from.y + 40);
    float z = b->weather.centres[2][2];
    drag(d, (vec2s[]){v2(from.x + 9, from.y), middle, to}, 3);
    assert_true(glms_vec2_distance(place_of_text(d, "p+"), to) < 4);
    assert_true(z * b->weather.centres[2][2] < 0);
    assert_memory_not_equal(stones_of(shown_game(d)), before, 81);
    stop_driver(d);
}

static void keys_choose_a_centre_and_move_it(void **state)
{
    (void)state;
    driver *d = start_driver(plain_launch());
    open_chapter(d, "Borsuk–Ulam");
    const borsuk_ulam *b = (const borsuk_ulam *)chapter_of(d);
    bearings before = bearings_of(b->weather.centres[1]);
    press_key(d, ' ');
    press_key(d, SHIFT | KEY_UP);
    click_text(d, "Move it left");
    assert_shows(d, "Cold spot: latitude");
    assert_float_equal(bearings_of(b->weather.centres[1]).latitude, before.latitude + 5, 0.01);
    assert_float_equal(bearings_of(b->weather.centres[1]).longitude, before.longitude - 5, 0.01);
    stop_driver(d);
}

static void every_group_has_its_name_on_the_board(void **state)
{
    (void)state;
    driver *d = start_driver(plain_launch());
    open_chapter(d, "Exactly one winner");
    step_to(d, SLIDE_PAIRS);
    for (int filling = 0; filling < 8; filling++, click_text(d, "Fill again"))
        for (int group = 1; group < proof_of(d)->tree.group_count; group++) {
            char name[16];
            name_group(group, name, sizeof name);
            assert_true(rect_holds(stage_of(d)->area, place_of_text(d, name)));
        }
    stop_driver(d);
}

static void the_tree_leaves_the_boards_most_of_their_size(void **state)
{
    (void)state;
    driver *d = start_driver(plain_launch());
    app_resize(d->app, 1264, 736, 1);
    open_chapter(d, "Exactly one winner");
    step_to(d, SLIDE_PAIRS);
    settle(d);
    float alone = stage_of(d)->sheets[0].unit;
    step_to(d, SLIDE_TREE);
    settle(d);
    assert_true(stage_of(d)->sheets[0].unit > 0.8F * alone);
    stop_driver(d);
}

static void the_two_neighbours_stay_on_the_board_of_their_chain(void **state)
{
    (void)state;
    driver *d = start_driver(plain_launch());
    open_chapter(d, "Brouwer, by Hex");
    while (chapter_of(d)->step < SQUARE_CHAIN)
        press_key(d, KEY_RIGHT);
    const tri_game *board = shown_game(d);
    press_key(d, KEY_RIGHT);
    assert_ptr_equal(shown_game(d), board);
    stop_driver(d);
}

static void the_board_gets_finer_up_to_the_finest(void **state)
{
    (void)state;
    driver *d = start_driver(plain_launch());
    open_chapter(d, "Brouwer, by Hex");
    press_key(d, KEY_END);
    press_key(d, KEY_LEFT);
    assert_shows(d, "361 points");
    press_key(d, '-');
    assert_shows(d, "169 points");
    click_text(d, "A finer board");
    press_key(d, '+');
    assert_shows(d, "This is the finest board");
    stop_driver(d);
}

static void a_drag_or_a_key_stirs_the_square_and_again_restores_it(void **state)
{
    (void)state;
    static stirring first;
    driver *d = start_driver(plain_launch());
    open_chapter(d, "Brouwer, by Hex");
    const brouwer *b = (const brouwer *)chapter_of(d);
    first = b->stirring;
    vec2s middle = rect_centre(picture_named(d, "Stirred")->box);
    const float *image = b->stirring.images[STIRRED_CELLS / 2][STIRRED_CELLS / 2];
    const float was[] = {image[0], image[1]};
    click_at(d, middle);
    assert_true(image[0] == was[0] && image[1] == was[1]);
    drag(d, (vec2s[]){middle, v2(middle.x + 90, middle.y)}, 2);
    assert_true(image[0] > was[0] + 0.05F);
    click_text(d, "Again");
    assert_memory_equal((const void *)&b->stirring, (const void *)&first, sizeof first);
    press_key(d, SHIFT | KEY_DOWN);
    assert_true(image[1] > was[1]);
    stop_driver(d);
}

static void the_perfect_player_answers_a_typed_move(void **state)
{
    (void)state;
    driver *d = start_driver(plain_launch());
    open_chapter(d, "Strategy stealing");
    press_key(d, KEY_END);
    /* Black never opens there, as it would lose. */
    type_moves(d, "a");
    await_computer(d);
    assert_stones(shown_game(d), TRI_WHITE, "a");
    assert_int_equal(count_stones(shown_game(d)), 3);
    assert_shows(d, "which is proved to win");
    stop_driver(d);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(the_slides_go_on_and_back_and_leave_the_game_alone),
        scratch_test(a_painted_board_is_taken_as_it_is_and_a_click_chooses_the_border),
        scratch_test(a_board_of_one_colour_has_no_border_to_walk),
        scratch_test(every_slide_shows_on_every_kind_style_and_view),
        scratch_test(the_list_opens_each_chapter_and_back_returns_to_it),
        scratch_test(every_slide_has_a_title_a_text_and_its_picture_in_words),
        scratch_test(on_a_projector_the_figure_and_the_text_are_large_and_nothing_scrolls),
        scratch_test(a_drag_takes_the_nearest_centre_to_the_other_half_of_the_world),
        scratch_test(keys_choose_a_centre_and_move_it),
        scratch_test(every_group_has_its_name_on_the_board),
        scratch_test(the_tree_leaves_the_boards_most_of_their_size),
        scratch_test(the_two_neighbours_stay_on_the_board_of_their_chain),
        scratch_test(the_board_gets_finer_up_to_the_finest),
        scratch_test(a_drag_or_a_key_stirs_the_square_and_again_restores_it),
        scratch_test(the_perfect_player_answers_a_typed_move),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
