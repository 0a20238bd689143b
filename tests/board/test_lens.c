/* The lens: a round piece of the other hemisphere, where one looks across the equator. */
#include "staging.h"

static const rect desk = {0, 0, 972, 740};
static const vec2s nowhere = {{-1, -1}};

typedef struct looking {
    tri_game *game;
    view *view;
    stage stage;
    double now;
} looking;

static looking *look_at(board_spec spec, const char *moves)
{
    looking *l = calloc(1, sizeof *l);
    assert_non_null(l);
    l->game = make_game(spec.kind, spec.size, spec.style);
    play_moves(l->game, moves);
    l->view = show_board(tri_game_board(l->game), spec.style, TRI_VIEW_NORTH);
    view_set_apron(l->view, TRI_APRON_LENS, 0);
    view_stage(l->view, desk, 0, &l->stage);
    return l;
}

static looking *look_at_size_7(const char *moves)
{
    return look_at((board_spec){TRI_KIND_TRI, 7, TRI_STYLE_HEX}, moves);
}

static void look_away(looking *l)
{
    free(l->view);
    tri_game_free(l->game);
    free(l);
}

static int named(const looking *l, const char *name)
{
    return point_named(tri_game_board(l->game), name);
}

/* Where a click would reach that point, or nowhere. */
static vec2s place(const looking *l, int point)
{
    for (int i = 0; i < l->stage.sheet_count; i++) {
        projected seen = sheet_point(&l->stage.sheets[i], point);
        if (seen.facing > 0 && stage_pick(&l->stage, seen.at, NULL) == point)
            return seen.at;
    }
    return nowhere;
}

static bool takes_clicks(const looking *l, const char *name)
{
    return place(l, named(l, name)).x >= 0;
}

static void point_at(looking *l, vec2s at)
{
    view_aim_lens(l->view, &l->stage, at, -1, l->now);
}

static void from_every_point_of_the_equator_each_next_step_takes_clicks(void **state)
{
    (void)state;
    board_spec spec;
    for (int i = 0; nth_board(i, &spec); i++) {
        looking *l = look_at(spec, "-");
        const tri_board *board = tri_game_board(l->game);
        view_stage(l->view, i % 2 ? desk : (rect){0, 70, 390, 600}, 0, &l->stage);
        for (int point = 0; point < 2 * board->equator_count; point += 1 + spec.size / 10) {
            point_at(l, place(l, point));
            for (int slot = board->ring_start[point]; slot < board->ring_start[point + 1]; slot++)
                if (place(l, board->ring[slot]).x < 0)
                    fail_msg("on board %d, %s is out of reach from %s", i,
                             board->names[board->ring[slot]], board->names[point]);
        }
        look_away(l);
    }
}

static void it_stays_while_the_pointer_is_inside_it(void **state)
{
    (void)state;
    looking *l = look_at_size_7("-");
    assert_false(takes_clicks(l, "c1'") || takes_clicks(l, "e7'"));
    point_at(l, place(l, named(l, "c")));
    vec2s centre = l->stage.lens.centre;
    point_at(l, v2(centre.x + 20, centre.y - 1.5F * l->stage.sheets[0].unit));
    assert_true(takes_clicks(l, "e7'") && glms_vec2_eqv(centre, l->stage.lens.centre));
    point_at(l, place(l, named(l, "c1")));
    assert_int_equal(l->stage.sheet_count, 1);
    look_away(l);
}

static void a_typed_name_opens_it_on_the_equator_and_just_beyond(void **state)
{
    (void)state;
    looking *l = look_at_size_7("-");
    const char *const names[] = {"c", "c4", "e7'", "d4'"};
    for (int i = 0; i < TRI_COUNT(names); i++) {
        view_aim_lens(l->view, &l->stage, nowhere, named(l, names[i]), 0);
        assert_int_equal(takes_clicks(l, "e7'"), i % 2 == 0);
    }
    look_away(l);
}

static void it_opens_only_when_it_is_chosen(void **state)
{
    (void)state;
    looking *l = look_at_size_7("-");
    view_set_apron(l->view, TRI_APRON_OFF, 0);
    view_stage(l->view, desk, 0, &l->stage);
    point_at(l, place(l, named(l, "c")));
    assert_int_equal(l->stage.sheet_count, 1);
    look_away(l);
}

static void nothing_of_it_is_drawn_outside_its_rim(void **state)
{
    (void)state;
    for (int style = 0; style < 3; style++) {
        looking *l = look_at((board_spec){TRI_KIND_TRI, 7, (tri_style)style}, MIDDLE_GAME);
        scene sc = plain_scene(l->game);
        draw_list list = {0};
        vec2s c = place(l, named(l, "c"));
        point_at(l, c);
        draw_scene(&list, &l->stage, &sc);
        int beyond = 0;
        for (const shape *s = list.shapes; s < list.shapes + list.shape_count; s++)
            for (int i = 0; i < s->count + (s->kind == SHAPE_CIRCLE); i++) {
                vec2s at = s->count ? list.points[s->first + i] : s->at;
                if (at.y > c.y - 0.85F * l->stage.sheets[0].unit)
                    continue;
                beyond++;
                assert_true(glms_vec2_distance(at, c) + s->radius < l->stage.lens.radius + 2);
            }
        assert_true(beyond > 20);
        assert_int_equal(count_text(&list, "South"), 1);
        draw_free(&list);
        look_away(l);
    }
}

/* The disc that the lens is drawn on, or NULL. */
static const shape *disc_of_lens(const draw_list *list, lens_place l)
{
    for (const shape *s = list->shapes; s < list->shapes + list->shape_count; s++)
        if (s->kind == SHAPE_CIRCLE && s->width == 0 && glms_vec2_eqv(s->at, l.centre) &&
            fabsf(s->radius - l.radius) < 1)
            return s;
    return NULL;
}

static void it_is_a_whole_disc_within_the_area_at_every_point(void **state)
{
    (void)state;
    const rect shapes[] = {{0, 0, 976, 630}, {0, 0, 1536, 990}, {0, 66, 356, 373}};
    board_spec spec;
    draw_list list = {0};
    for (int i = 0; nth_board(i, &spec); i++) {
        looking *l = look_at(spec, "-");
        scene sc = plain_scene(l->game);
        rect area = shapes[(i + i / 3) % TRI_COUNT(shapes)];
        view_stage(l->view, area, 0, &l->stage);
        for (int point = 0; point < 2 * tri_game_board(l->game)->equator_count; point++) {
            view_aim_lens(l->view, &l->stage, nowhere, point, 0);
            lens_place at = l->stage.lens;
            if (!rect_contains(area, rect_around(at.centre, 2 * at.radius, 2 * at.radius)))
                fail_msg("on board %d the lens of point %d leaves the area", i, point);
            if (spec.size > 3 && point > 0)
                continue;
            draw_clear(&list);
            draw_scene(&list, &l->stage, &sc);
            assert_non_null(disc_of_lens(&list, at));
        }
        look_away(l);
    }
    draw_free(&list);
}

static void held_open_it_shows_the_second_row_whole(void **state)
{
    (void)state;
    looking *l = look_at((board_spec){TRI_KIND_TRI, 5, TRI_STYLE_HEX}, "-");
    l->view->lens.held = named(l, "c");
    view_stage(l->view, (rect){0, 0, 900, 620}, 0, &l->stage);
    point_at(l, nowhere);
    float unit = l->stage.sheets[0].unit;
    vec2s across = v2_along(place(l, named(l, "c")), v2(0, -sqrtf(3)), unit);
    assert_true(glms_vec2_distance(across, l->stage.lens.centre) + 0.37F * unit <
                l->stage.lens.radius);
    assert_true(stage_pick(&l->stage, across, NULL) >= 0);
    look_away(l);
}

static bool opens_after(const char *moves)
{
    looking *l = look_at_size_7(moves);
    l->view->motion = true;
    view_show_crossing(l->view, tri_game_position(l->game), tri_game_last_move(l->game), 0);
    point_at(l, nowhere);
    bool opened = takes_clicks(l, "e7'") || takes_clicks(l, "c1'");
    l->now = 2;
    point_at(l, nowhere);
    assert_int_equal(l->stage.sheet_count, 1);
    assert_false(view_moving(l->view, l->now));
    look_away(l);
    return opened;
}

static void it_opens_for_a_moment_where_a_move_joins_across(void **state)
{
    (void)state;
    assert_true(opens_after("c1 a4 e7 b4 c"));
    assert_true(opens_after("c a4 e7 b4 c1"));
    assert_false(opens_after("c1 a4 c"));
    assert_false(opens_after("c1 a4 e7 b4 c c4 b1"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(from_every_point_of_the_equator_each_next_step_takes_clicks),
        cmocka_unit_test(it_stays_while_the_pointer_is_inside_it),
        cmocka_unit_test(a_typed_name_opens_it_on_the_equator_and_just_beyond),
        cmocka_unit_test(it_opens_only_when_it_is_chosen),
        cmocka_unit_test(nothing_of_it_is_drawn_outside_its_rim),
        cmocka_unit_test(it_is_a_whole_disc_within_the_area_at_every_point),
        cmocka_unit_test(held_open_it_shows_the_second_row_whole),
        cmocka_unit_test(it_opens_for_a_moment_where_a_move_joins_across),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
