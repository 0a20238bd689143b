/* The path that the chapter on Y draws, on the octahedron that the triangle's images cover. */
#include "modes/theorem/chapters/mirrors.h"
#include "testing.h"

#include <math.h>

static float steps_between(const float a[3], const float b[3], float sign)
{
    return fabsf(a[0] - sign * b[0]) + fabsf(a[1] - sign * b[1]) + fabsf(a[2] - sign * b[2]);
}

static void a_y_is_a_path_of_its_colour_from_a_point_to_its_twin(void **state)
{
    (void)state;
    tri_random random = {8};
    for (int round = 0; round < 400; round++) {
        tri_board *board = make_board((board_spec){TRI_KIND_Y, 2 + round % 8, TRI_STYLE_HEX});
        tri_position full;
        tri_position_load(&full, board, NULL);
        scatter_stones(&full, &random, 1);
        image path[LONGEST_IMAGE_PATH];
        float places[LONGEST_IMAGE_PATH][3] = {{0}};
        int length = trace_to_twin(&full, path);
        assert_true(length > 1);
        for (int i = 0; i < length; i++) {
            place_image(board, path[i], places[i]);
            assert_int_equal(tri_position_at(&full, path[i].move), tri_position_winner(&full));
            assert_true(i == 0 || steps_between(places[i - 1], places[i], 1) == 2);
        }
        assert_true(steps_between(places[0], places[length - 1], -1) == 0);
        tri_board_free(board);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_y_is_a_path_of_its_colour_from_a_point_to_its_twin),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
