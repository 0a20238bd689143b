#include "builder.h"
#include "testing.h"

#include <math.h>

static int times_in_ring(const tri_board *board, int point, int neighbour)
{
    const int *ring;
    int count = tri_board_neighbours(board, point, &ring);
    int times = 0;
    for (int i = 0; i < count; i++)
        times += ring[i] == neighbour;
    return times;
}

static bool has_corners(const int *corners, int a, int b, int c)
{
    for (int i = 0; i < 3; i++)
        if (corners[i] == a && corners[(i + 1) % 3] == b && corners[(i + 2) % 3] == c)
            return true;
    return false;
}

/* A connected surface, with a disc round every point and Euler characteristic 2, is a sphere. */
static void assert_symmetric_sphere(const tri_board *board)
{
    int points = tri_board_point_count(board);
    assert_int_equal(points - board->edge_count + board->triangle_count, 2);
    assert_int_equal(3 * board->triangle_count, 2 * board->edge_count);
    for (int point = 0; point < points; point++) {
        const int *ring;
        int count = tri_board_neighbours(board, point, &ring);
        assert_true(count >= 2);
        for (int i = 0; i < count; i++) {
            int slot = board->ring_start[point] + i;
            const int *corners = tri_board_triangle(board, board->ring_triangle[slot]);
            assert_true(has_corners(corners, point, ring[i], ring[(i + 1) % count]));
            int times = times_in_ring(board, point, ring[i]);
            assert_int_equal(times_in_ring(board, ring[i], point), times);
            assert_int_equal(times_in_ring(board, point ^ 1, ring[i] ^ 1), times);
            assert_int_not_equal(tri_move_of(ring[i]), tri_move_of(point));
            const tri_edge *edge = &board->edges[board->ring_edge[slot]];
            int from = edge->ends[1] == point;
            assert_int_equal(edge->ends[!from], ring[i]);
            assert_int_equal(edge->triangles[from], board->ring_triangle[slot]);
            assert_int_equal(edge->triangles[!from],
                             board->ring_triangle[slot - i + (i + count - 1) % count]);
        }
    }
    tri_position full;
    tri_position_load(&full, board, NULL);
    for (int move = 0; move < board->move_count; move++)
        tri_position_set(&full, move, TRI_BLACK);
    for (int point = 0; point < points; point++)
        assert_int_equal(tri_position_group(&full, point), tri_position_group(&full, 0));
}

static void every_board_is_a_symmetric_sphere(void **state)
{
    (void)state;
    board_spec spec;
    int boards = 0;
    for (; nth_board(boards, &spec); boards++) {
        tri_board *board = make_board(spec);
        int n = spec.size;
        bool grid = spec.kind == TRI_KIND_TRI;
        assert_int_equal(tri_board_move_count(board), grid ? n * n + 2 * (n + 1) : 20 * n * n + 1);
        assert_int_equal(tri_board_equator_count(board), grid ? 2 * (n + 1) : 5 * n);
        assert_symmetric_sphere(board);
        tri_board_free(board);
    }
    assert_int_equal(boards, 18 * 3 + 4 * 2);
}

/* A pole over an equator of six, with triangles split at random: a board of neither family. */
static void any_triangulated_disc_makes_a_board(void **state)
{
    (void)state;
    enum { SPLITS = 30 };
    tri_random random = {1};
    for (int round = 0; round < 20; round++) {
        tri_board *board = tri_builder_start(3, 1 + SPLITS);
        assert_non_null(board);
        int disc[6 + 2 * SPLITS][3];
        int count = 0;
        for (; count < 6; count++) {
            int fan[3] = {6, tri_board_rim_point(board, count + 1),
                          tri_board_rim_point(board, count)};
            memcpy(disc[count], fan, sizeof fan);
        }
        for (int split = 0; split < SPLITS; split++, count += 2) {
            int *old = disc[tri_random_below(&random, count)];
            memcpy(disc[count], old, sizeof disc[0]);
            memcpy(disc[count + 1], old, sizeof disc[0]);
            old[0] = disc[count][1] = disc[count + 1][2] = tri_point_of(4 + split);
        }
        for (int t = 0; t < count; t++)
            tri_builder_triangle(board, disc[t][0], disc[t][1], disc[t][2]);
        tri_builder_finish(board);
        assert_symmetric_sphere(board);
        tri_position position;
        tri_position_load(&position, board, NULL);
        scatter_stones(&position, &random, 1);
        assert_int_not_equal(tri_position_winner(&position), TRI_EMPTY);
        tri_board_free(board);
    }
}

static void assert_neighbours(const tri_board *board, const char *name, const char *expected)
{
    int point = point_named(board, name);
    const int *ring;
    int count = tri_board_neighbours(board, point, &ring);
    char neighbour[8];
    for (; next_name(&expected, neighbour, sizeof neighbour); count--)
        assert_true(times_in_ring(board, point, point_named(board, neighbour)) > 0);
    assert_int_equal(count, 0);
}

static void the_grid_has_the_edges_of_the_rules(void **state)
{
    (void)state;
    tri_board *hex = make_board((board_spec){TRI_KIND_TRI, 3, TRI_STYLE_HEX});
    assert_neighbours(hex, "a1", "a b b1 a2 F G");
    assert_neighbours(hex, "H", "a G");
    assert_neighbours(hex, "a", "H b G G a1 c3'");
    assert_neighbours(hex, "d", "c e c1 a3'");
    tri_board_free(hex);
    tri_board *diamond = make_board((board_spec){TRI_KIND_TRI, 3, TRI_STYLE_DIAMOND});
    assert_neighbours(diamond, "a1", "H a b b1 b2 a2 F G");
    assert_neighbours(diamond, "b1", "b a1 c1 b2");
    tri_board_free(diamond);
}

static void geodesic_boards_are_round_with_twelve_landmarks(void **state)
{
    (void)state;
    for (int size = 1; size <= 4; size++) {
        tri_board *board = make_board((board_spec){TRI_KIND_GEODESIC, size, TRI_STYLE_HEX});
        int landmarks = 0;
        for (int point = 0; point < tri_board_point_count(board); point++) {
            const int *ring;
            bool landmark = board->landmark[tri_move_of(point)];
            assert_int_equal(tri_board_neighbours(board, point, &ring), landmark ? 5 : 6);
            landmarks += landmark;
        }
        assert_int_equal(landmarks, 12);
        /* An edge of the icosahedron spans 1.107 radians. */
        for (int i = 0; i < board->edge_count; i++) {
            const float *a = board->sphere[board->edges[i].ends[0]];
            const float *b = board->sphere[board->edges[i].ends[1]];
            float span = acosf(a[0] * b[0] + a[1] * b[1] + a[2] * b[2]) * 2 * (float)size;
            assert_true(span > 0.9F && span < 1.35F);
        }
        assert_neighbours(board, "a1", "b1 b2 b3 b4 b5");
        assert_neighbours(board, "b1", "a1 b2 b5 c1 c2 c10");
        tri_board_free(board);
    }
}

/* Saved games depend on these names. */
static void geodesic_names_are_fixed(void **state)
{
    (void)state;
    tri_board *one = make_board((board_spec){TRI_KIND_GEODESIC, 1, TRI_STYLE_HEX});
    assert_neighbours(one, "c1", "b1 c2 c10 a E");
    tri_board_free(one);
    tri_board *two = make_board((board_spec){TRI_KIND_GEODESIC, 2, TRI_STYLE_HEX});
    assert_neighbours(two, "f1", "e1 e2 f2 f20 a b");
    tri_board_free(two);
}

static void names_find_their_moves(void **state)
{
    (void)state;
    board_spec spec;
    for (int i = 0; nth_board(i, &spec); i++) {
        tri_board *board = make_board(spec);
        for (int point = 0; point < tri_board_point_count(board); point++)
            assert_int_equal(tri_board_find_move(board, tri_board_point_name(board, point)),
                             tri_move_of(point));
        tri_board_free(board);
    }
    tri_board *board = make_board((board_spec){TRI_KIND_TRI, 19, TRI_STYLE_HEX});
    assert_string_equal(tri_board_move_name(board, 26), "aa");
    assert_string_equal(tri_board_point_name(board, 79), "AN");
    assert_string_equal(tri_board_move_name(board, tri_board_find_move(board, "I9'")), "i9");
    const char *wrong[] = {"", "ao", "t1", "a0", "a20", "a'", "1", "a1 "};
    for (int i = 0; i < TRI_COUNT(wrong); i++)
        assert_int_equal(tri_board_find_move(board, wrong[i]), TRI_NO_MOVE);
    tri_board_free(board);
}

static void a_board_that_does_not_exist_is_refused(void **state)
{
    (void)state;
    tri_error error;
    assert_null(tri_board_new(TRI_KIND_TRI, 20, TRI_STYLE_HEX, &error));
    assert_string_equal(error.message, "Size 20 is not supported: the Tri board has sizes 2 to 19");
    assert_null(tri_board_new(TRI_KIND_GEODESIC, 2, TRI_STYLE_DIAMOND, &error));
    assert_string_equal(error.message, "The geodesic board has no diamond style");
    assert_null(tri_board_new(TRI_KIND_HEX, 0, TRI_STYLE_HEX, NULL));
    assert_null(tri_board_new((tri_kind)9, 5, TRI_STYLE_HEX, NULL));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_board_is_a_symmetric_sphere),
        cmocka_unit_test(any_triangulated_disc_makes_a_board),
        cmocka_unit_test(the_grid_has_the_edges_of_the_rules),
        cmocka_unit_test(geodesic_boards_are_round_with_twelve_landmarks),
        cmocka_unit_test(geodesic_names_are_fixed),
        cmocka_unit_test(names_find_their_moves),
        cmocka_unit_test(a_board_that_does_not_exist_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
