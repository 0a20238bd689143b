/* How the flat board fills an area: its size, its turn and its zoom. And the small globe. */
#include "staging.h"

#include "board/geometry/outline.h"
#include "commands/view_commands.h"

static const rect desk = {0, 0, 972, 740};
static const rect phone = {0, 70, 390, 600};

typedef struct shown {
    tri_game *game;
    view *view;
    stage stage;
} shown;

static shown *show(int size, tri_style style, const char *moves)
{
    shown *s = calloc(1, sizeof *s);
    assert_non_null(s);
    s->game = make_game(TRI_KIND_TRI, size, style);
    play_moves(s->game, moves);
    s->view = show_board(tri_game_board(s->game), style, TRI_VIEW_NORTH);
    view_set_apron(s->view, TRI_APRON_LENS, 0);
    return s;
}

static void put_away(shown *s)
{
    free(s->view);
    tri_game_free(s->game);
    free(s);
}

static void ask(shown *s, int kind, int value)
{
    change c = no_change();
    assert_null(view_refusal(s->view, (action){kind, value}));
    view_command(s->view, s->game, (action){kind, value}, 0, &c);
}

static vec2s place(shown *s, rect area, const char *name)
{
    view_stage(s->view, area, 1, &s->stage);
    return sheet_point(&s->stage.sheets[0], point_named(tri_game_board(s->game), name)).at;
}

static void the_hemisphere_covers_28_percent_of_the_usual_window(void **state)
{
    (void)state;
    for (int style = 0; style < 3; style++) {
        shown *s = show(7, (tri_style)style, "-");
        view_stage(s->view, desk, 0, &s->stage);
        outline plate;
        sheet_outline(&s->stage.sheets[0], sheet_margin(&s->stage.sheets[0]), &plate);
        float twice = 0;
        for (int i = 0; i < plate.count; i++)
            twice += glms_vec2_cross(plate.points[i], plate.points[(i + 1) % plate.count]);
        assert_true(twice / 2 >= 0.28F * 1280 * 800);
        put_away(s);
    }
}

static void on_a_phone_the_rhombus_stands_on_its_point(void **state)
{
    (void)state;
    shown *s = show(7, TRI_STYLE_HEX, "-");
    assert_float_equal(place(s, phone, "P").x, place(s, phone, "p").x, 0.1);
    assert_true(place(s, phone, "P").y < place(s, phone, "p").y);
    assert_float_equal(place(s, desk, "P").y, place(s, desk, "h").y, 0.1);
    put_away(s);
}

static void on_a_short_phone_the_rhombus_stands_upright_and_larger(void **state)
{
    (void)state;
    const rect short_phone = {2, 66, 356, 373};
    shown *s = show(7, TRI_STYLE_HEX, "-");
    assert_float_equal(place(s, short_phone, "P").x, place(s, short_phone, "H").x, 0.1);
    float upright = s->stage.sheets[0].unit;
    s->view->stays_level = true;
    assert_float_equal(place(s, short_phone, "P").y, place(s, short_phone, "h").y, 0.1);
    assert_true(upright > 1.05F * s->stage.sheets[0].unit);
    put_away(s);
}

static void crowded_labels_in_a_row_keep_a_space_between_them(void **state)
{
    (void)state;
    shown *s = show(19, TRI_STYLE_DIAMOND, "-");
    scene sc = plain_scene(s->game);
    draw_list list = {0};
    draw_view(&list, s->view, (rect){0, 0, 320, 320}, &sc, &s->stage);
    int pairs = 0;
    for (const shape *a = list.shapes; a < list.shapes + list.shape_count; a++)
        for (const shape *b = list.shapes; b < a && a->kind == SHAPE_TEXT; b++)
            if (b->kind == SHAPE_TEXT && fabsf(a->at.y - b->at.y) < 1) {
                /* A letter is 0.6 of its size wide. */
                assert_true(fabsf(a->at.x - b->at.x) > 1.1F * a->size);
                pairs++;
            }
    assert_true(pairs > 20);
    draw_free(&list);
    put_away(s);
}

static void a_turned_board_stays_in_its_area_and_takes_clicks(void **state)
{
    (void)state;
    for (int i = 0; i < 3 * 3; i++) {
        shown *s = show(5, (tri_style)(i % 3), "-");
        const tri_board *board = tri_game_board(s->game);
        view_set_apron(s->view, i / 3 == 1 ? TRI_APRON_ON : TRI_APRON_LENS, 0);
        view_set_mode(s->view, i / 3 == 2 ? TRI_VIEW_BOTH : TRI_VIEW_SOUTH, 0);
        for (int turn = 0; turn < 12; turn++) {
            rect area = turn % 2 ? phone : desk;
            vec2s before = place(s, area, "a");
            ask(s, VIEW_TURN, 1);
            assert_true(glms_vec2_distance(before, place(s, area, "a")) > 5);
            assert_true(assert_points_pick_themselves(&s->stage, board) > board->move_count);
        }
        put_away(s);
    }
}

static void reset_undoes_every_turn_zoom_and_move(void **state)
{
    (void)state;
    shown *s = show(7, TRI_STYLE_HEX, "-");
    vec2s home = place(s, desk, "b2");
    const int kinds[] = {VIEW_TURN, GLOBE_ZOOM, GLOBE_SPIN, GLOBE_TILT};
    for (int i = 0; i < TRI_COUNT(kinds); i++) {
        vec2s before = place(s, desk, "b2");
        ask(s, kinds[i], 1);
        assert_true(glms_vec2_distance(before, place(s, desk, "b2")) > 5);
    }
    ask(s, GLOBE_RESET, 0);
    assert_true(glms_vec2_distance(home, place(s, desk, "b2")) < 0.01F);
    put_away(s);
}

static void a_zoomed_board_brings_a_move_into_sight(void **state)
{
    (void)state;
    shown *s = show(19, TRI_STYLE_HEX, "-");
    framing_zoom(&s->view->framing, 4, v2(0, 0), 0, 0);
    assert_false(rect_holds(phone, place(s, phone, "b2")));
    view_reveal_move(s->view, tri_game_find_move(s->game, "b2"), 0);
    assert_true(rect_holds(phone, place(s, phone, "b2")));
    put_away(s);
}

/* The list is the caller's to free. */
static draw_list small_globe(shown *s, int pointed)
{
    draw_list list = {0};
    scene sc = plain_scene(s->game);
    sc.pointed = pointed;
    view_stage(s->view, desk, 1, &s->stage);
    draw_small_globe(&list, (rect){0, 0, 200, 200}, s->view, &sc, 1);
    return list;
}

/* Of the one black stone that faces the viewer, from the middle of the ball. */
static vec2s stone_on_small_globe(shown *s)
{
    draw_list list = small_globe(s, -1);
    vec2s at = v2(0, 0);
    assert_int_equal(count_ink(&list, dark_theme.black), 1);
    for (int i = 0; i < list.shape_count; i++)
        if (list.shapes[i].ink == dark_theme.black)
            at = glms_vec2_subs(shape_middle(&list, &list.shapes[i]), 100);
    draw_free(&list);
    return at;
}

static void the_small_globe_flips_and_turns_with_the_board(void **state)
{
    (void)state;
    shown *s = show(7, TRI_STYLE_HEX, "f4");
    vec2s north = stone_on_small_globe(s);
    assert_true(north.x > 20 && north.y < 0);
    view_set_mode(s->view, TRI_VIEW_SOUTH, 0);
    vec2s south = stone_on_small_globe(s);
    assert_true(south.x < -20 && south.y > 0);
    for (int turn = 0; turn < 6; turn++)
        ask(s, VIEW_TURN, -1);
    assert_true(stone_on_small_globe(s).x > 20);
    put_away(s);
}

static void the_small_globe_marks_a_point_and_its_twin(void **state)
{
    (void)state;
    shown *s = show(7, TRI_STYLE_HEX, "-");
    draw_list list = small_globe(s, point_named(tri_game_board(s->game), "f4"));
    int marks[2] = {0};
    for (int i = 0; i < list.shape_count; i++)
        if (list.shapes[i].ink == dark_theme.accent)
            marks[shape_middle(&list, &list.shapes[i]).x < 100]++;
    assert_int_equal(marks[0], 1);
    assert_true(marks[1] > 1);
    draw_free(&list);
    put_away(s);
}

static void the_small_globe_shows_a_win(void **state)
{
    (void)state;
    for (int won = 0; won < 2; won++) {
        shown *s = show(7, TRI_STYLE_HEX, won ? MIDDLE_GAME " " REST_OF_GAME : MIDDLE_GAME);
        draw_list list = small_globe(s, -1);
        assert_int_equal(count_ink(&list, dark_theme.accent) > 0, won);
        draw_free(&list);
        put_away(s);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_hemisphere_covers_28_percent_of_the_usual_window),
        cmocka_unit_test(on_a_phone_the_rhombus_stands_on_its_point),
        cmocka_unit_test(on_a_short_phone_the_rhombus_stands_upright_and_larger),
        cmocka_unit_test(crowded_labels_in_a_row_keep_a_space_between_them),
        cmocka_unit_test(a_turned_board_stays_in_its_area_and_takes_clicks),
        cmocka_unit_test(reset_undoes_every_turn_zoom_and_move),
        cmocka_unit_test(a_zoomed_board_brings_a_move_into_sight),
        cmocka_unit_test(the_small_globe_flips_and_turns_with_the_board),
        cmocka_unit_test(the_small_globe_marks_a_point_and_its_twin),
        cmocka_unit_test(the_small_globe_shows_a_win),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
