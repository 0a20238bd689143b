#include "plain_net.h"
#include "testing.h"

#include "network/aligned.h"
#include "network/kernels/kernels.h"
#include "optimiser.h"
#include "workers.h"

#include <math.h>

/* Rounding makes a few maxima fall on another row, which with fewer samples skews the gradient. */
enum { GAMES = 8 };

typedef struct scene {
    gradient grad;
    optimiser optimiser;
    board_set boards;
    workers *team;
    tri_random random;
    replay_buffer samples;
} scene;

/* Random weights, and some games that they played on the smallest board. */
static int set_up(void **state)
{
    scene *s = *state = tri_aligned_new(sizeof *s);
    assert_non_null(s);
    assert_true(board_set_build(&s->boards, curricula[TRI_WEIGHTS_TRI], NULL));
    optimiser_start(&s->optimiser, &s->random);
    /* Rounded as the kernels hold them, so that the plain network has the same matrices. */
    for (int layer = 0; layer < TRI_MIN_LAYERS; layer++) {
        float *matrix = (float *)s->optimiser.net.weights.layers[layer];
        for (int i = 0; i < TRI_INPUT * TRI_WIDTH; i++)
            matrix[i] = roundf(matrix[i] * TRI_WEIGHT_UNIT) / TRI_WEIGHT_UNIT;
    }
    s->team = workers_new(3, &s->boards, &s->optimiser.net);
    assert_non_null(s->team);
    static training_game games[GAMES];
    for (int game = 0; game < GAMES; game++)
        games[game] = (training_game){.simulations = 24, .random = {tri_random_next(&s->random)}};
    workers_play(s->team, games, GAMES);
    for (int game = 0; game < GAMES; game++)
        for (int i = 0; i < games[game].sample_count; i++)
            replay_add(&s->samples, &games[game].samples[i]);
    assert_true(s->samples.count > 4);
    return 0;
}

static int tear_down(void **state)
{
    scene *s = *state;
    board_set_release(&s->boards);
    workers_free(s->team);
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

/* The same error without rounding, which would swallow a small step. */
static double plain_error_of(scene *s)
{
    static plain_output plain;
    tri_features *features = &s->grad.features;
    double error = 0;
    for (int i = 0; i < s->samples.count; i++) {
        const training_sample *sample = &s->samples.ring[i];
        tri_search_position position;
        tri_search_position_load(&position, &s->boards.adjacencies[0], sample->colours,
                                 (tri_colour)sample->turn);
        tri_features_extract(features, &position);
        plain_net_run(&s->optimiser.net.weights, features, false, &plain);
        error -= VALUE_SHARE *
                 (sample->value * log(plain.chance) + (1 - sample->value) * log(1 - plain.chance));
        for (int node = 0; node < features->graph.empty_count; node++) {
            int move = features->graph.move[node];
            error -= log(plain.priors[node]) * sample->policy[move] / UINT16_MAX;
            for (int side = 0; side < 2; side++) {
                double chance = 1 / (1 + exp(2 - plain.state[node][1 + side]));
                bool used = sample->loop[move] == (side ? 3 - sample->turn : sample->turn);
                error -= LOOP_SHARE * log(used ? chance : 1 - chance) / features->graph.empty_count;
            }
        }
    }
    return error;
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
        errors[step] = plain_error_of(s);
    }
    free(grad);
    assert_true(fabs((errors[0] - errors[1]) / 0.004 - length) < 0.05 * length);
}

static void the_gradient_agrees_with_differences(void **state)
{
    scene *s = *state;
    tri_weights *weights = &s->optimiser.net.weights;
    assert_true(fabs(error_of(s) / plain_error_of(s) - 1) < 0.01);
    check_rows(s, weights->features, TRI_FEATURES);
    check_rows(s, weights->value_head, 1);
    for (int layer = 0; layer <= weights->layer_count; layer++) {
        check_rows(s, weights->pools[layer].mix, TRI_WIDTH);
        check_rows(s, weights->pools[layer].bias, 1);
        if (layer < weights->layer_count)
            check_rows(s, weights->layers[layer], TRI_INPUT);
    }
}

static void every_width_of_vector_gives_the_same_gradient(void **state)
{
    scene *s = *state;
    static tri_weights first;
    error_of(s);
    first = s->grad.sum;
    for (int width = 1; (s->optimiser.net.kernels = tri_kernels_nth(width)); width++) {
        error_of(s);
        for (int row = 0; row < tri_weights_row_count(first.layer_count); row++)
            for (int i = 0; i < TRI_WIDTH; i++)
                assert_float_equal(tri_weights_row(&s->grad.sum, row)[i],
                                   tri_weights_row(&first, row)[i], 1e-3);
    }
}

static void a_batch_that_threads_share_has_the_same_gradient(void **state)
{
    scene *s = *state;
    const training_sample *batch[GAMES * TRI_MAX_MOVES];
    for (int i = 0; i < s->samples.count; i++)
        batch[i] = &s->samples.ring[i];
    gradient *shared = workers_learn(s->team, &s->optimiser.net, batch, (int)s->samples.count);
    assert_true(fabs(gradient_error(shared) / error_of(s) - 1) < 1e-6);
    for (int row = 0; row < tri_weights_row_count(TRI_MIN_LAYERS); row++)
        for (int i = 0; i < TRI_WIDTH; i++)
            assert_true(fabsf(tri_weights_row(&shared->sum, row)[i] -
                              tri_weights_row(&s->grad.sum, row)[i]) < 1e-3F);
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

static void a_grown_network_says_the_same_and_its_new_layers_learn(void **state)
{
    scene *s = *state;
    double before = error_of(s);
    optimiser_grow(&s->optimiser, TRI_MIN_LAYERS + 5);
    assert_true(error_of(s) == before);
    optimiser_step(&s->optimiser, &s->grad.sum, 0.003F);
    assert_int_equal(s->optimiser.average.weights.layer_count, TRI_MIN_LAYERS + 5);
    for (int layer = 0; layer < TRI_MIN_LAYERS + 5; layer++) {
        double length = 0;
        for (int row = 0; row < TRI_INPUT; row++)
            length = hypot(length, s->optimiser.net.weights.layers[layer][row][0]);
        assert_true(length > 1e-4);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(the_gradient_agrees_with_differences, set_up, tear_down),
        cmocka_unit_test_setup_teardown(every_width_of_vector_gives_the_same_gradient, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(a_batch_that_threads_share_has_the_same_gradient, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(steps_lower_the_error, set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_grown_network_says_the_same_and_its_new_layers_learn,
                                        set_up, tear_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
