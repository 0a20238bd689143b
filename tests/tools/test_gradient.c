#include "testing.h"

#include "aligned.h"
#include "gradient.h"
#include "optimiser.h"
#include "self_play.h"

#include <math.h>

typedef struct scene {
    gradient grad;
    optimiser optimiser;
    board_set boards;
    self_play play;
    tri_random random;
    replay_buffer samples;
} scene;

/* Random weights, and a game that they played on the smallest board. */
static int set_up(void **state)
{
    scene *s = *state = tri_aligned_new(sizeof *s);
    assert_non_null(s);
    assert_true(board_set_build(&s->boards, &small_curriculum, NULL));
    optimiser_start(&s->optimiser, &s->random);
    s->play = (self_play){.boards = &s->boards, .random = &s->random};
    s->play.evaluator = tri_evaluator_new(&s->optimiser.net);
    s->play.search.expansion = TRI_EXPAND_ALL;
    assert_true(s->play.evaluator && tri_search_init(&s->play.search, 1 << 20));
    assert_true(self_play_game(&s->play, 0, 24, &s->samples) > 4);
    return 0;
}

static int tear_down(void **state)
{
    scene *s = *state;
    board_set_release(&s->boards);
    tri_search_release(&s->play.search);
    tri_evaluator_free(s->play.evaluator);
    tri_aligned_free(s);
    return 0;
}

static double error_of(scene *s)
{
    gradient_start(&s->grad, &s->optimiser.net);
    for (int i = 0; i < s->samples.count; i++)
        gradient_add(&s->grad, &s->boards.adjacencies[0], &s->samples.ring[i]);
    return gradient_error(&s->grad);
}

/* A small step along the gradient of some rows must change the error by what the gradient says. */
static void check_rows(scene *s, void *rows, int count)
{
    float *weights = rows;
    error_of(s);
    float *grad = malloc(count * sizeof(tri_row));
    assert_non_null(grad);
    memcpy(grad, (float *)&s->grad.sum + (weights - (float *)&s->optimiser.net.weights),
           count * sizeof(tri_row));
    double length = 0;
    for (int i = 0; i < count * TRI_WIDTH; i++)
        length = hypot(length, grad[i]);
    static const double steps[] = {0.002, -0.004, 0.002};
    double errors[3];
    for (int step = 0; step < 3; step++) {
        for (int i = 0; i < count * TRI_WIDTH; i++)
            weights[i] += (float)(steps[step] * grad[i] / length);
        errors[step] = error_of(s);
    }
    free(grad);
    assert_true(fabs((errors[0] - errors[1]) / 0.004 - length) < 0.05 * length);
}

static void the_gradient_agrees_with_differences(void **state)
{
    scene *s = *state;
    tri_weights *weights = &s->optimiser.net.weights;
    check_rows(s, weights->features, TRI_FEATURES);
    check_rows(s, weights->value_head, 1);
    for (int layer = 0; layer <= TRI_LAYERS; layer++) {
        check_rows(s, weights->pools[layer].mix, TRI_WIDTH);
        check_rows(s, weights->pools[layer].bias, 1);
        if (layer < TRI_LAYERS)
            check_rows(s, weights->layers[layer], TRI_INPUT);
    }
}

static void steps_lower_the_error(void **state)
{
    scene *s = *state;
    double before = error_of(s);
    for (int step = 0; step < 30; step++) {
        optimiser_step(&s->optimiser, &s->grad.sum, 0.003F);
        error_of(s);
    }
    assert_true(error_of(s) < 0.9 * before);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(the_gradient_agrees_with_differences, set_up, tear_down),
        cmocka_unit_test_setup_teardown(steps_lower_the_error, set_up, tear_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
