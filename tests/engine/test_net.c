#include "plain_net.h"
#include "scene.h"

#include "network/kernels/kernels.h"

#include <math.h>

static float ask(scene *s, const tri_search_position *position, float *by_move)
{
    const tri_graph *graph = &s->evaluator->features.graph;
    float priors[TRI_MAX_MOVES];
    assert_true(tri_features_extract(&s->evaluator->features, position));
    tri_net_run(&s->net, &s->evaluator->features, &s->evaluator->trace, false,
                &s->evaluator->output);
    tri_net_priors(&s->evaluator->output, graph->empty_count, 1, priors);
    memset(by_move, 0, TRI_MAX_MOVES * sizeof *by_move);
    for (int node = 0; node < graph->empty_count; node++)
        by_move[graph->move[node]] = priors[node];
    return s->evaluator->output.chance;
}

static void check_every_width(scene *s)
{
    const tri_graph *graph = &s->evaluator->features.graph;
    assert_true(tri_features_extract(&s->evaluator->features, &s->position));
    static plain_output plain;
    plain_net_run(&s->net.weights, &s->evaluator->features, true, &plain);
    double chance = plain.chance;
    assert_true(chance >= 0 && chance <= 1);
    int widths = 0;
    for (; (s->net.kernels = tri_kernels_nth(widths)); widths++) {
        float by_move[TRI_MAX_MOVES];
        assert_float_equal(ask(s, &s->position, by_move), chance, 5e-4);
        for (int node = 0; node < graph->empty_count; node++) {
            assert_float_equal(by_move[graph->move[node]], plain.priors[node], 5e-4);
            for (int i = 0; i < TRI_WIDTH; i++)
                assert_true(s->evaluator->output.state[node][i] ==
                            plain.state[node][i] * TRI_STATE_UNIT);
        }
    }
    assert_true(widths > 0);
    s->net.kernels = tri_kernels_nth(0);
}

static void every_width_of_vector_agrees_with_a_plain_network(void **state)
{
    scene *s = *state;
    board_spec spec;
    for (int index = 0; nth_board(index, &spec); index += THOROUGH ? 1 : 5) {
        scene_deal(s, spec, 10 + spec.size * spec.size);
        check_every_width(s);
    }
}

/* Trained weights seldom reach the limits of the matrix, the inputs and the sums. These do. */
static void every_width_of_vector_saturates_alike(void **state)
{
    scene *s = *state;
    tri_weights *weights = &s->net.weights;
    weights->layer_count = 3;
    for (int layer = 0; layer < weights->layer_count; layer++)
        for (int row = 0; row < TRI_INPUT; row++)
            for (int i = 0; i < TRI_WIDTH; i++)
                weights->layers[layer][row][i] *= 16;
    tri_net_round(&s->net);
    scene_deal(s, (board_spec){TRI_KIND_TRI, 7, TRI_STYLE_HEX}, 50);
    check_every_width(s);
    assert_true(tri_net_load_game(&s->net, TRI_KIND_TRI, NULL));
}

/* A row that overflowed its 16 bits would be far off. */
static void rounding_changes_little(void **state)
{
    scene *s = *state;
    const tri_graph *graph = &s->evaluator->features.graph;
    board_spec spec;
    double errors = 0;
    int positions = 0;
    for (int index = 0; nth_board(index, &spec); index += THOROUGH ? 1 : 5, positions++) {
        scene_deal(s, spec, 10 + spec.size * spec.size * (1 + index % 3) / 3);
        float by_move[TRI_MAX_MOVES];
        float chance = ask(s, &s->position, by_move);
        static plain_output plain;
        plain_net_run(&s->net.weights, &s->evaluator->features, false, &plain);
        assert_float_equal(chance, plain.chance, 0.1);
        errors += fabs(chance - plain.chance);
        for (int node = 0; node < graph->empty_count; node++) {
            assert_float_equal(by_move[graph->move[node]], plain.priors[node], 0.1);
            for (int i = 0; i < TRI_WIDTH; i++)
                assert_true(fabs(plain.state[node][i]) < INT16_MAX / TRI_STATE_UNIT);
        }
    }
    assert_true(errors / positions < 0.01);
}

static void every_width_of_vector_measures_the_same_distances(void **state)
{
    scene *s = *state;
    const tri_features *features = &s->evaluator->features;
    board_spec spec;
    for (int index = 0; nth_board(index, &spec); index++) {
        scene_deal(s, spec, 10 + spec.size * spec.size * (1 + index % 3) / 3);
        assert_true(tri_features_extract(&s->evaluator->features, &s->position));
        for (int width = 1; tri_kernels_nth(width); width++)
            for (int first = TRI_OWN; first < TRI_MEASURES; first += 2) {
                tri_distances found[2];
                tri_kernels_nth(width)->measure(found, &features->graph, s->position.turn,
                                                first == TRI_OWN_BRIDGING);
                for (int i = 0; i < 2; i++) {
                    assert_int_equal(found[i].least, features->distances[first + i].least);
                    assert_memory_equal(found[i].through, features->distances[first + i].through,
                                        features->graph.empty_count);
                }
            }
    }
}

static void a_mirrored_board_with_exchanged_colours_looks_the_same(void **state)
{
    scene *s = *state;
    for (int index = 0; index < CASES(40); index++) {
        scene_deal(s, (board_spec){TRI_KIND_HEX, 8, (tri_style)(index % 2)}, 40);
        uint8_t colours[TRI_MAX_MOVES];
        for (int move = 0; move < s->adjacency.move_count; move++)
            colours[s->board->transposed[move]] = (uint8_t)tri_opponent(s->position.colours[move]);
        tri_search_position mirrored;
        tri_search_position_load(&mirrored, &s->adjacency, colours, tri_opponent(s->position.turn));
        float first[TRI_MAX_MOVES];
        float other[TRI_MAX_MOVES];
        assert_float_equal(ask(s, &s->position, first), ask(s, &mirrored, other), 1e-3);
        for (int move = 0; move < s->adjacency.move_count; move++)
            assert_float_equal(first[move], other[s->board->transposed[move]], 1e-3);
    }
}

static void the_weights_know_a_strong_opening_from_a_weak_one(void **state)
{
    scene *s = *state;
    float priors[TRI_MAX_MOVES];
    scene_start(s, (board_spec){TRI_KIND_HEX, 9, TRI_STYLE_HEX});
    tri_search_position centre =
        tri_search_position_after(&s->position, tri_game_find_move(s->game, "e5"));
    tri_search_position side =
        tri_search_position_after(&s->position, tri_game_find_move(s->game, "c1"));
    assert_true(ask(s, &centre, priors) < 0.4F);
    assert_true(ask(s, &side, priors) > 0.6F);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_width_of_vector_agrees_with_a_plain_network),
        cmocka_unit_test(every_width_of_vector_saturates_alike),
        cmocka_unit_test(rounding_changes_little),
        cmocka_unit_test(every_width_of_vector_measures_the_same_distances),
        cmocka_unit_test(a_mirrored_board_with_exchanged_colours_looks_the_same),
        cmocka_unit_test(the_weights_know_a_strong_opening_from_a_weak_one),
    };
    return cmocka_run_group_tests(tests, scene_set_up, scene_tear_down);
}
