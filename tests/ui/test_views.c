/* The geometry of the views: what is drawn where, and what a click picks. */
#include "driver.h"

static view *show_board(const tri_board *board, tri_style style, tri_view shown)
{
    view *v = calloc(1, sizeof *v);
    assert_non_null(v);
    view_start(v, shown, false);
    view_set_board(v, board, false, 0);
    v->tiled = style == TRI_STYLE_TILE;
    return v;
}

/* Returns how many pictures of points there are. */
static int assert_points_pick_themselves(const stage *st, const tri_board *board, bool all_inside)
{
    int drawn = 0;
    for (int i = 0; i < st->sheet_count; i++)
        for (int point = 0; point < tri_board_point_count(board); point++) {
            projected seen = sheet_point(&st->sheets[i], point);
            if (seen.facing <= 0.01F || (!all_inside && !rect_holds(st->area, seen.at)))
                continue;
            drawn++;
            assert_int_equal(stage_pick(st, seen.at, NULL), point);
        }
    return drawn;
}

static void each_point_of_a_flat_view_picks_itself(void **state)
{
    (void)state;
    const rect areas[] = {{0, 46, 404, 324}, {0, 54, 1280, 618}, {0, 54, 700, 1400}};
    board_spec spec;
    for (int i = 0; nth_board(i, &spec); i++) {
        tri_board *board = make_board(spec);
        int on_a_sheet = board->move_count + board->equator_count;
        for (tri_view shown = TRI_VIEW_NORTH; shown <= TRI_VIEW_BOTH; shown++) {
            view *v = show_board(board, spec.style, shown);
            stage st;
            view_stage(v, areas[(i / 3 + (int)shown) % TRI_COUNT(areas)], 0, &st);
            assert_int_equal(assert_points_pick_themselves(&st, board, true),
                             on_a_sheet * (shown == TRI_VIEW_BOTH ? 2 : 1));
            assert_int_equal(stage_pick(&st, v2(st.area.x + 1, st.area.y + 1), NULL), -1);
            free(v);
        }
        tri_board_free(board);
    }
}

static void both_is_stacked_in_a_tall_window(void **state)
{
    (void)state;
    tri_board *board = make_board((board_spec){TRI_KIND_TRI, 7, TRI_STYLE_HEX});
    view *v = show_board(board, TRI_STYLE_HEX, TRI_VIEW_BOTH);
    stage wide;
    stage tall;
    view_stage(v, (rect){0, 0, 1280, 600}, 0, &wide);
    view_stage(v, (rect){0, 0, 700, 1000}, 0, &tall);
    assert_true(wide.sheets[0].centre.y == wide.sheets[1].centre.y);
    assert_true(tall.sheets[0].centre.x == tall.sheets[1].centre.x);
    free(v);
    tri_board_free(board);
}

static void the_globe_picks_what_is_visible_and_nothing_hidden(void **state)
{
    (void)state;
    tri_random random = {5};
    board_spec spec;
    for (int i = 0; nth_board(i, &spec); i++) {
        tri_board *board = make_board(spec);
        view *v = show_board(board, spec.style, TRI_VIEW_GLOBE);
        for (int round = 0; round < 2 + 200 / board->move_count; round++) {
            pose turned = {tri_random_unit(&random) * 7, tri_random_unit(&random) * GLM_PIf};
            camera_turn(&v->camera, turned, 0, 0);
            stage st;
            view_stage(v, (rect){0, 0, 1280, 620}, 0, &st);
            assert_true(assert_points_pick_themselves(&st, board, true) >=
                        board->move_count - board->equator_count);
            for (int point = 0; point < tri_board_point_count(board); point += 1 + round % 3) {
                projected seen = sheet_point(&st.sheets[0], point);
                int picked = seen.facing > 0 ? -1 : stage_pick(&st, seen.at, NULL);
                assert_true(picked < 0 || sheet_point(&st.sheets[0], picked).facing > 0);
            }
        }
        free(v);
        tri_board_free(board);
    }
}

static double signed_area(vec3s a, vec3s b, vec3s c)
{
    return 2 * atan2f(glms_vec3_dot(a, glms_vec3_cross(b, c)),
                      1 + glms_vec3_dot(a, b) + glms_vec3_dot(b, c) + glms_vec3_dot(c, a));
}

/* Pieces that all face outwards and add up to the sphere's area cover it exactly once. */
static void tiles_cover_the_sphere_evenly_and_no_edges_cross(void **state)
{
    (void)state;
    board_spec spec;
    for (int i = 0; nth_board(i, &spec); i++) {
        tri_board *board = make_board(spec);
        view *v = show_board(board, spec.style, TRI_VIEW_GLOBE);
        const mesh *m = &v->mesh;
        double fair = 4 * TRI_PI / tri_board_point_count(board);
        double total = 0;
        for (int point = 0; point < tri_board_point_count(board); point++) {
            vec3s here = m->points[point].sphere;
            assert_true(glms_vec3_eqv(here, glms_vec3_negate(m->points[point ^ 1].sphere)));
            spot corners[MAX_OUTLINE];
            int count = mesh_tile(m, point, TRI_EQUATOR, corners);
            double area = 0;
            for (int c = 0; c < count; c++) {
                double piece =
                    signed_area(here, corners[c].sphere, corners[(c + 1) % count].sphere);
                assert_true(piece > 0 || spec.style == TRI_STYLE_DIAMOND);
                area += piece;
            }
            /* A point with fewer neighbours than the usual six has a smaller tile. */
            const int *ring;
            int degree = tri_board_neighbours(board, point, &ring);
            if (spec.style != TRI_STYLE_DIAMOND)
                assert_in_range(100 * area / fair, degree >= 6 ? 60 : 7 * degree, 140);
            total += area;
        }
        assert_true(fabs(total - 4 * TRI_PI) < 1e-3);
        total = 0;
        for (int t = 0; t < board->triangle_count; t++) {
            const int *c = board->triangles[t];
            double area =
                signed_area(m->points[c[0]].sphere, m->points[c[1]].sphere, m->points[c[2]].sphere);
            assert_true(is_ear(board, t) || area > fair / 10);
            total += area;
        }
        assert_true(fabs(total - 4 * TRI_PI) < 1e-3);
        free(v);
        tri_board_free(board);
    }
}

static void a_click_anywhere_on_a_tile_picks_it(void **state)
{
    (void)state;
    const board_spec specs[] = {{TRI_KIND_TRI, 5, TRI_STYLE_TILE},
                                {TRI_KIND_GEODESIC, 2, TRI_STYLE_TILE}};
    for (int i = 0; i < 2 * 4; i++) {
        tri_board *board = make_board(specs[i / 4]);
        view *v = show_board(board, TRI_STYLE_TILE, (tri_view)(i % 4));
        stage st;
        view_stage(v, (rect){0, 0, 1280, 620}, 0, &st);
        for (int point = 0; point < tri_board_point_count(board); point++) {
            projected seen = sheet_point(&st.sheets[0], point);
            vec2s outline[MAX_OUTLINE];
            int count = seen.facing > 0.8F ? sheet_tile(&st.sheets[0], point, outline) : 0;
            for (int c = 0; c < count; c++)
                assert_int_equal(stage_pick(&st, glms_vec2_lerp(seen.at, outline[c], 0.9F), NULL),
                                 point);
        }
        free(v);
        tri_board_free(board);
    }
}

static void clicks_land_at_every_scale_and_density(void **state)
{
    (void)state;
    const float scales[] = {1, 1.5F, 2};
    for (int i = 0; i < 3 * 3 * 4; i++) {
        launch start = launch_game(TRI_KIND_TRI, 3, (tri_style)(i % 3));
        bool dense = i % 2;
        float scale = scales[i / 3 % 3];
        start.look.scale = dense ? 1 : scale;
        start.look.view = i / 9;
        driver *d = start_driver(start);
        app_resize(d->app, (int)(900 * scale), (int)(700 * scale), dense ? scale : 1);
        assert_float_equal(app_scale(d->app), scale, 0);
        const tri_game *game = own_game(d);
        for (int point = 0; point < 34; point++) {
            settle(d);
            if (sheet_point(&stage_of(d)->sheets[0], point).facing < 0.1F)
                continue;
            click_point(d, tri_board_point_name(tri_game_board(game), point));
            assert_int_equal(tri_game_last_move(game), tri_move_of(point));
            press_key(d, CTRL | 'z');
        }
        stop_driver(d);
    }
}

static void a_closed_drag_restores_the_globe_and_reset_always_does(void **state)
{
    (void)state;
    launch start = plain_launch();
    start.look.view = TRI_VIEW_GLOBE;
    driver *d = start_driver(start);
    vec2s at = place_of_point(d, "d6");
    drag(d, (vec2s[]){at, v2(at.x + 200, at.y), v2(at.x + 200, 2000), v2(10, -500), at}, 5);
    assert_true(glms_vec2_distance(place_of_point(d, "d6"), at) < 0.01F);
    assert_int_equal(count_stones(own_game(d)), 0);
    drag(d, (vec2s[]){at, v2(at.x + 60, at.y + 30)}, 2);
    assert_true(place_of_point(d, "d6").x > at.x + 30 && place_of_point(d, "d6").y > at.y + 10);
    send_event(d, (event){.kind = EVENT_WHEEL, .turn = 3});
    press_key(d, SHIFT | KEY_LEFT);
    click_text(d, "↺");
    assert_true(glms_vec2_distance(place_of_point(d, "d6"), at) < 0.01F);
    stop_driver(d);
}

static float facing(driver *d, const char *name)
{
    return sheet_point(&stage_of(d)->sheets[0], point_named(tri_game_board(shown_game(d)), name))
        .facing;
}

static void the_globe_turns_to_a_hidden_move_and_follows_the_winning_loop(void **state)
{
    (void)state;
    launch start = launch_game(TRI_KIND_TRI, 5, TRI_STYLE_HEX);
    start.look.view = TRI_VIEW_GLOBE;
    driver *d = start_driver(start);
    settle(d);
    assert_true(facing(d, "b") < 0);
    type_moves(d, "b");
    settle(d);
    assert_true(facing(d, "b") > 0.9F);
    type_moves(d, &EXAMPLE_GAME[2]);
    const char *loop[] = {"b", "c1", "e", "h", "e4", "B", "E", "H", "a4", "a4'", "c1'", "e4'"};
    float best[TRI_COUNT(loop)] = {0};
    vec3s up = {{0}};
    for (app_frame(d->app, d->now); app_time_to_next_frame(d->app) == 0;
         app_frame(d->app, d->now += 0.05)) {
        up = stage_of(d)->sheets[0].rotation.col[2];
        for (int i = 0; i < TRI_COUNT(loop); i++)
            best[i] = fmaxf(best[i], facing(d, loop[i]));
    }
    /* It ends without a jump, so the tour left no twist. */
    assert_true(glms_vec3_distance(up, stage_of(d)->sheets[0].rotation.col[2]) < 0.02F);
    for (int i = 0; i < TRI_COUNT(loop); i++)
        assert_true(best[i] > 0.8F);
    assert_true(isinf(app_time_to_next_frame(d->app)));
    stop_driver(d);
}

static void motion_never_delays_a_click_and_can_be_turned_off(void **state)
{
    (void)state;
    driver *d = start_driver(plain_launch());
    vec2s at = place_of_point(d, "a1");
    press_key(d, ' ');
    assert_true(app_time_to_next_frame(d->app) == 0);
    click_at(d, at);
    assert_stones(own_game(d), TRI_BLACK, "g7");
    switch_setting(d, "Motion");
    settle(d);
    const int keys[] = {' ',        CTRL | '1', CTRL | 'b', CTRL | 'g', SHIFT | KEY_UP,
                        CTRL | 'z', CTRL | 'y'};
    for (int i = 0; i < TRI_COUNT(keys); i++) {
        press_key(d, keys[i]);
        assert_true(isinf(app_time_to_next_frame(d->app)));
    }
    stop_driver(d);
}

static void no_click_inside_the_board_is_lost(void **state)
{
    (void)state;
    const board_spec specs[] = {{TRI_KIND_TRI, 7, TRI_STYLE_HEX},
                                {TRI_KIND_TRI, 6, TRI_STYLE_DIAMOND},
                                {TRI_KIND_GEODESIC, 4, TRI_STYLE_HEX}};
    for (int i = 0; i < 4 * TRI_COUNT(specs); i++) {
        tri_board *board = make_board(specs[i / 4]);
        view *v = show_board(board, specs[i / 4].style, (tri_view)(i % 4));
        stage st;
        view_stage(v, (rect){0, 0, 1280, 620}, 0, &st);
        const sheet *s = &st.sheets[0];
        for (int t = 0; t < board->triangle_count; t++) {
            projected seen = sheet_project(s, s->mesh->centres[t]);
            if (seen.facing < 0.5F || (s->side != TRI_EQUATOR && (t & 1) != (int)s->side))
                continue;
            int picked = stage_pick(&st, seen.at, NULL);
            assert_true(picked >= 0);
            const int *c = board->triangles[t];
            assert_true(s->wrap > 0 || picked == c[0] || picked == c[1] || picked == c[2]);
        }
        free(v);
        tri_board_free(board);
    }
}

static void the_globe_opens_on_the_last_move(void **state)
{
    (void)state;
    driver *d = start_driver(plain_launch());
    type_moves(d, "d2");
    press_key(d, CTRL | 'g');
    settle(d);
    assert_true(fmaxf(facing(d, "d2"), facing(d, "d2'")) > 0.9F);
    stop_driver(d);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_point_of_a_flat_view_picks_itself),
        cmocka_unit_test(both_is_stacked_in_a_tall_window),
        cmocka_unit_test(the_globe_picks_what_is_visible_and_nothing_hidden),
        cmocka_unit_test(tiles_cover_the_sphere_evenly_and_no_edges_cross),
        cmocka_unit_test(a_click_anywhere_on_a_tile_picks_it),
        scratch_test(clicks_land_at_every_scale_and_density),
        scratch_test(a_closed_drag_restores_the_globe_and_reset_always_does),
        scratch_test(the_globe_turns_to_a_hidden_move_and_follows_the_winning_loop),
        scratch_test(motion_never_delays_a_click_and_can_be_turned_off),
        scratch_test(no_click_inside_the_board_is_lost),
        scratch_test(the_globe_opens_on_the_last_move),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
