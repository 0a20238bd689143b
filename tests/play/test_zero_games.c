/* Borsuk–Ulam and Brouwer on seeded fields: what the games find is as near to a solution as their
 * meshes promise. */
#include "game_rules.h"
#include "modes/theorem/fine_walk.h"
#include "modes/theorem/odd_map.h"
#include "modes/theorem/weather.h"
#include "random.h"
#include "set_up.h"
#include "testing.h"

#include <math.h>
#include <string.h>

enum { FIELDS = 20 };

static const float rounding = 1e-3F;

static zero_game z;
static gales_walk walk;
static stirring square;
static odd_map map;

static float distance(const float a[3], const float b[3])
{
    return hypotf(hypotf(a[0] - b[0], a[1] - b[1]), a[2] - b[2]);
}

static void assert_chain_is_the_winners_path(void)
{
    assert_int_equal(z.winner, tri_position_winner(tri_game_position(z.game)));
    for (int i = 0; i < z.length; i++) {
        assert_int_equal(stones_of(z.game)[tri_move_of(z.chain[i])], z.winner);
        assert_true(i == 0 || tri_board_edge_between(tri_game_board(z.game), z.chain[i - 1],
                                                     z.chain[i]) >= 0);
    }
}

/* --- The sphere */

static void random_place(tri_random *random, float place[3])
{
    float latitude = asinf(2 * tri_random_unit(random) - 1) * 180 / (float)TRI_PI;
    place_at((bearings){latitude, 360 * tri_random_unit(random)}, place);
}

static void random_weather(tri_random *random, weather *w)
{
    for (int i = 0; i < CENTRE_COUNT; i++)
        random_place(random, w->centres[i]);
}

static void in_every_weather(void (*make)(tri_random *, weather *), void (*check)(const weather *))
{
    tri_random random = {27};
    for (int size = 1; size <= 4; size++) {
        z.game = tri_game_new(TRI_KIND_GEODESIC, size, TRI_STYLE_TILE, NULL);
        for (int i = 0; i < FIELDS; i++) {
            weather w;
            make(&random, &w);
            find_same_weather(&z, &w);
            check(&w);
        }
        tri_game_free(z.game);
    }
}

static float longest_edge(void)
{
    const tri_board *board = tri_game_board(z.game);
    float most = 0;
    for (const tri_edge *e = board->edges; e < board->edges + board->edge_count; e++)
        most = fmaxf(most, distance(board->sphere[e->ends[0]], board->sphere[e->ends[1]]));
    return most;
}

static void check_path(const weather *w)
{
    (void)w;
    assert_chain_is_the_winners_path();
    assert_int_equal(z.chain[z.length - 1], tri_antipode(z.chain[0]));
    assert_true(winners_value(&z, z.chain[0]) >= 0);
}

static void the_winner_of_the_weather_joins_a_plus_to_its_twin(void **state)
{
    (void)state;
    in_every_weather(random_weather, check_path);
}

/* A difference is a sum of four bumps, none of which is steeper than 16.2 a radian. */
static void check_promise(const weather *w)
{
    const float *here = tri_game_board(z.game)->sphere[found_point(&z)];
    const float opposite[] = {-here[0], -here[1], -here[2]};
    float most = 0;
    for (int kind = TEMPERATURE; kind <= PRESSURE; kind++)
        most = fmaxf(most, fabsf(weather_at(w, kind, here) - weather_at(w, kind, opposite)));
    assert_float_equal(most, z.miss, rounding);
    assert_true(z.miss <= z.promise);
    assert_true(z.promise <= 4 * 16.2F * asinf(longest_edge() / 2));
}

static void the_weather_at_the_twins_differs_by_no_more_than_the_mesh_promises(void **state)
{
    (void)state;
    in_every_weather(random_weather, check_promise);
}

/* Each difference then grows with the height along one axis, and the axes are at right angles. */
static void weather_of_two_axes(tri_random *random, weather *w)
{
    random_weather(random, w);
    float along = dot_product(w->centres[0], w->centres[2]);
    for (int i = 0; i < 3; i++) {
        w->centres[2][i] = (w->centres[2][i] - along * w->centres[0][i]) / sqrtf(1 - along * along);
        w->centres[1][i] = -w->centres[0][i];
        w->centres[3][i] = -w->centres[2][i];
    }
}

static void check_distance(const weather *w)
{
    const float *here = tri_game_board(z.game)->sphere[found_point(&z)];
    assert_true(fabsf(dot_product(here, w->centres[0])) <= longest_edge() / 2 + rounding);
    assert_true(fabsf(dot_product(here, w->centres[2])) <= longest_edge() / 2 + rounding);
}

static void a_known_solution_is_found_to_half_an_edge(void **state)
{
    (void)state;
    in_every_weather(weather_of_two_axes, check_distance);
}

static void weather_without_differences(tri_random *random, weather *w)
{
    random_place(random, w->centres[0]);
    for (int i = 1; i < CENTRE_COUNT; i++)
        memcpy(w->centres[i], w->centres[0], sizeof w->centres[0]);
}

static void centres_that_cancel_still_give_a_place(void **state)
{
    (void)state;
    in_every_weather(weather_without_differences, check_promise);
}

static void check_oddness(const weather *w)
{
    build_odd_map(&map, &z);
    for (int i = 0; i < CENTRE_COUNT; i++) {
        const float *x = w->centres[i];
        float here[2];
        float opposite[2];
        odd_map_at(&map, x, here);
        odd_map_at(&map, (const float[]){-x[0], -x[1], -x[2]}, opposite);
        assert_true(hypotf(here[0] + opposite[0], here[1] + opposite[1]) < rounding);
    }
}

static void the_map_of_a_draw_is_odd(void **state)
{
    (void)state;
    in_every_weather(random_weather, check_oddness);
}

static void check_cut(const weather *w)
{
    const tri_board *board = tri_game_board(z.game);
    const tri_position *full = tri_game_position(z.game);
    build_odd_map(&map, &z);
    for (int edge = 0; edge < board->edge_count; edge++)
        if (is_cut(&map, edge))
            assert_int_equal(tri_position_group(full, board->edges[edge].ends[0]),
                             tri_position_group(full, z.chain[0]));
    float place[3];
    float value[2];
    memcpy(place, w->centres[0], sizeof place);
    move_to_zero(&map, place);
    odd_map_at(&map, place, value);
    assert_true(hypotf(value[0], value[1]) < rounding);
}

static void the_cut_lies_in_the_winners_group_and_holds_a_zero(void **state)
{
    (void)state;
    in_every_weather(random_weather, check_cut);
}

static void check_rim(const weather *w)
{
    const tri_board *board = tri_game_board(z.game);
    build_odd_map(&map, &z);
    for (int i = 0; i < CENTRE_COUNT; i++) {
        float to_cut = INFINITY;
        float value[2];
        for (int edge = 0; edge < board->edge_count; edge++)
            if (is_cut(&map, edge))
                to_cut = fminf(to_cut,
                               distance(w->centres[i], board->sphere[board->edges[edge].ends[0]]));
        odd_map_at(&map, w->centres[i], value);
        if (to_cut > longest_edge())
            assert_float_equal(fabsf(value[0]) + fabsf(value[1]), 1, rounding);
    }
}

static void away_from_the_cut_the_map_keeps_to_the_diamonds_rim(void **state)
{
    (void)state;
    in_every_weather(random_weather, check_rim);
}

/* --- The square */

static void on_every_square(int strokes, void (*check)(void))
{
    tri_random random = {27};
    for (int i = 0; i < FIELDS; i++) {
        const float middle[] = {0.36F + 0.28F * tri_random_unit(&random),
                                0.36F + 0.28F * tri_random_unit(&random)};
        lay_square(&square, 0.5F, 6.3F * tri_random_unit(&random), middle);
        for (int stroke = 0; stroke < strokes; stroke++) {
            float ends[4];
            for (int j = 0; j < 4; j++)
                ends[j] = fminf(1, fmaxf(0, 1.4F * tri_random_unit(&random) - 0.2F));
            stir(&square, ends, ends + 2);
        }
        for (int size = 4; size <= 19; size += 5) {
            z.game = tri_game_new(TRI_KIND_HEX, size, TRI_STYLE_TILE, NULL);
            find_still_point(&z, &walk, &square);
            check();
            tri_game_free(z.game);
        }
    }
}

static void check_inside(void)
{
    for (int row = 0; row <= STIRRED_CELLS; row++)
        for (int i = 0; i < 2 * (STIRRED_CELLS + 1); i++)
            assert_true(fabsf(square.images[row][i / 2][i % 2] - 0.5F) <= 0.5F);
}

static void stirring_keeps_the_square_inside_itself(void **state)
{
    (void)state;
    on_every_square(4, check_inside);
}

static void assert_at_corner(int edge, float x, float y)
{
    float place[2];
    place_in_square(z.game, tri_game_board(z.game)->edges[edge].ends[0], place);
    assert_true(hypotf(place[0] - x, place[1] - y) < 1.5F / (float)(tri_game_size(z.game) - 1));
}

static void check_walk(void)
{
    bool entered[TRI_MAX_TRIANGLES] = {false};
    for (const border_step *step = walk.steps; step < walk.steps + walk.length; step++) {
        const tri_edge *edge = &tri_game_board(z.game)->edges[step->edge];
        int left = edge->triangles[0] != step->triangle;
        assert_int_equal(stones_of(z.game)[tri_move_of(edge->ends[left])], TRI_BLACK);
        assert_int_equal(stones_of(z.game)[tri_move_of(edge->ends[!left])], TRI_WHITE);
        assert_false(entered[step->triangle]);
        entered[step->triangle] = true;
    }
    assert_at_corner(walk.steps[0].edge, 0, 0);
    assert_at_corner(walk.steps[walk.length - 1].edge, z.winner == TRI_WHITE,
                     z.winner == TRI_BLACK);
}

static void gales_walk_keeps_black_on_its_left_and_leaves_at_the_winners_corner(void **state)
{
    (void)state;
    on_every_square(2, check_walk);
}

static void check_chain(void)
{
    assert_chain_is_the_winners_path();
    for (int end = 0; end < 2; end++) {
        float place[2];
        place_in_square(z.game, z.chain[end ? z.length - 1 : 0], place);
        assert_true(place[z.winner == TRI_BLACK] == (float)end);
    }
}

static void the_chain_beside_the_walk_joins_the_winners_sides(void **state)
{
    (void)state;
    on_every_square(2, check_chain);
}

/* Of the motion, along x or y. */
static float steepest_slope(void)
{
    float most = 0;
    for (int line = 0; line <= STIRRED_CELLS; line++)
        for (int i = 0; i < 2 * STIRRED_CELLS; i++) {
            int axis = i % 2;
            float across = square.images[line][i / 2 + 1][axis] - square.images[line][i / 2][axis];
            float down = square.images[i / 2 + 1][line][axis] - square.images[i / 2][line][axis];
            most = fmaxf(most, fmaxf(fabsf(across * STIRRED_CELLS - (axis == 0 ? 1.0F : 0)),
                                     fabsf(down * STIRRED_CELLS - (axis == 1 ? 1.0F : 0))));
        }
    return most;
}

/* Neighbours are at most one gap apart along each axis. */
static void check_motion(void)
{
    float place[2];
    float image[2];
    place_in_square(z.game, found_point(&z), place);
    stirred_place(&square, place, image);
    assert_float_equal(fmaxf(fabsf(image[0] - place[0]), fabsf(image[1] - place[1])), z.miss, 1e-6);
    assert_true(z.miss <= z.promise);
    assert_true(z.promise <= steepest_slope() / (float)(tri_game_size(z.game) - 1) + rounding);
}

static void the_point_that_is_found_moves_no_more_than_the_mesh_promises(void **state)
{
    (void)state;
    on_every_square(4, check_motion);
}

/* The square gives like rubber, so the finest board always keeps up with it. */
static void check_finest_promise(void)
{
    assert_true(tri_game_size(z.game) < 19 || z.promise < 0.11F);
}

static void no_stirring_is_too_wild_for_the_finest_board(void **state)
{
    (void)state;
    on_every_square(4, check_finest_promise);
}

static void check_fine_walk(void)
{
    static fine_walk fine;
    float image[2];
    if (tri_game_size(z.game) < 19)
        return;
    walk_finely(&fine, &square);
    stirred_place(&square, fine.place, image);
    assert_memory_equal(image, fine.image, sizeof image);
    assert_true(fmaxf(fabsf(image[0] - fine.place[0]), fabsf(image[1] - fine.place[1])) < 0.002F);
    const float *end = fine.trail[fine.length - 1];
    assert_true(fmaxf(end[0], end[1]) == 1);
}

static void the_fine_walk_finds_a_point_that_moves_under_two_thousandths(void **state)
{
    (void)state;
    on_every_square(4, check_fine_walk);
}

/* A map that halves distances has one fixed point, within twice a point's motion of that point. */
static void check_fixed_point(void)
{
    float fixed[] = {0, 0};
    float place[2];
    for (int i = 0; i < 30; i++)
        stirred_place(&square, (const float[]){fixed[0], fixed[1]}, fixed);
    place_in_square(z.game, found_point(&z), place);
    assert_true(hypotf(place[0] - fixed[0], place[1] - fixed[1]) <= 2 * sqrtf(2) * z.promise);
}

static void the_fixed_point_of_a_contraction_lies_near_the_point_that_is_found(void **state)
{
    (void)state;
    on_every_square(0, check_fixed_point);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_winner_of_the_weather_joins_a_plus_to_its_twin),
        cmocka_unit_test(the_weather_at_the_twins_differs_by_no_more_than_the_mesh_promises),
        cmocka_unit_test(a_known_solution_is_found_to_half_an_edge),
        cmocka_unit_test(centres_that_cancel_still_give_a_place),
        cmocka_unit_test(the_map_of_a_draw_is_odd),
        cmocka_unit_test(the_cut_lies_in_the_winners_group_and_holds_a_zero),
        cmocka_unit_test(away_from_the_cut_the_map_keeps_to_the_diamonds_rim),
        cmocka_unit_test(stirring_keeps_the_square_inside_itself),
        cmocka_unit_test(gales_walk_keeps_black_on_its_left_and_leaves_at_the_winners_corner),
        cmocka_unit_test(the_chain_beside_the_walk_joins_the_winners_sides),
        cmocka_unit_test(the_point_that_is_found_moves_no_more_than_the_mesh_promises),
        cmocka_unit_test(no_stirring_is_too_wild_for_the_finest_board),
        cmocka_unit_test(the_fine_walk_finds_a_point_that_moves_under_two_thousandths),
        cmocka_unit_test(the_fixed_point_of_a_contraction_lies_near_the_point_that_is_found),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
