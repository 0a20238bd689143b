/* The geometry of the views: what is drawn where, and what a click picks. */
#include "staging.h"

static void each_point_of_a_flat_view_picks_itself(void **state)
{
    (void)state;
    board_spec spec;
    for (int i = 0; nth_board(i, &spec); i++) {
        tri_board *board = make_board(spec);
        int on_a_sheet = board->move_count + board->equator_count;
        for (tri_view shown = TRI_VIEW_NORTH; shown <= TRI_VIEW_BOTH; shown++) {
            view *v = show_board(board, spec.style, shown);
            stage st;
            view_stage(v, areas[(i / 3 + (int)shown) % TRI_COUNT(areas)], 0, &st);
            assert_int_equal(assert_points_pick_themselves(&st, board),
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
            assert_true(assert_points_pick_themselves(&st, board) >=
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

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_point_of_a_flat_view_picks_itself),
        cmocka_unit_test(both_is_stacked_in_a_tall_window),
        cmocka_unit_test(the_globe_picks_what_is_visible_and_nothing_hidden),
        cmocka_unit_test(tiles_cover_the_sphere_evenly_and_no_edges_cross),
        cmocka_unit_test(a_click_anywhere_on_a_tile_picks_it),
        cmocka_unit_test(no_click_inside_the_board_is_lost),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
