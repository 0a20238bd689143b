#include "scene.h"

static float ask(scene *s, const tri_field *field, float *by_move)
{
    const tri_graph *graph = &s->judge->survey.graph;
    float priors[TRI_MAX_MOVES];
    assert_true(tri_survey_take(&s->judge->survey, field));
    tri_net_run(&s->net, &s->judge->survey, &s->judge->trace, false, &s->judge->opinion);
    tri_opinion_priors(&s->judge->opinion, graph->empty_count, 1, priors);
    memset(by_move, 0, TRI_MAX_MOVES * sizeof *by_move);
    for (int node = 0; node < graph->empty_count; node++)
        by_move[graph->move[node]] = priors[node];
    return s->judge->opinion.chance;
}

static void every_width_of_vector_gives_the_same_opinion(void **state)
{
    scene *s = *state;
    board_spec spec;
    for (int index = 0; nth_board(index, &spec); index += THOROUGH ? 1 : 5) {
        scene_deal(s, spec, 10 + spec.size * spec.size);
        float first[TRI_MAX_MOVES];
        float other[TRI_MAX_MOVES];
        s->net.kernels = tri_kernels_nth(0);
        float chance = ask(s, &s->field, first);
        assert_true(chance >= 0 && chance <= 1);
        for (int i = 1; (s->net.kernels = tri_kernels_nth(i)); i++) {
            assert_float_equal(ask(s, &s->field, other), chance, 1e-3);
            for (int move = 0; move < s->adjacency.move_count; move++)
                assert_float_equal(other[move], first[move], 1e-3);
        }
    }
    s->net.kernels = tri_kernels_nth(0);
}

static void a_mirrored_board_with_exchanged_colours_looks_the_same(void **state)
{
    scene *s = *state;
    for (int index = 0; index < CASES(40); index++) {
        scene_deal(s, (board_spec){TRI_KIND_HEX, 8, (tri_style)(index % 2)}, 40);
        uint8_t colours[TRI_MAX_MOVES];
        for (int move = 0; move < s->adjacency.move_count; move++)
            colours[s->board->transposed[move]] = (uint8_t)tri_opponent(s->field.colours[move]);
        tri_field mirrored;
        tri_field_load(&mirrored, &s->adjacency, colours, tri_opponent(s->field.turn));
        float first[TRI_MAX_MOVES];
        float other[TRI_MAX_MOVES];
        assert_float_equal(ask(s, &s->field, first), ask(s, &mirrored, other), 1e-3);
        for (int move = 0; move < s->adjacency.move_count; move++)
            assert_float_equal(first[move], other[s->board->transposed[move]], 1e-3);
    }
}

static void the_weights_know_a_strong_opening_from_a_weak_one(void **state)
{
    scene *s = *state;
    float priors[TRI_MAX_MOVES];
    scene_start(s, (board_spec){TRI_KIND_HEX, 9, TRI_STYLE_HEX});
    tri_field centre = tri_field_after(&s->field, tri_game_find_move(s->game, "e5"));
    tri_field side = tri_field_after(&s->field, tri_game_find_move(s->game, "c1"));
    assert_true(ask(s, &centre, priors) < 0.4F);
    assert_true(ask(s, &side, priors) > 0.6F);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_width_of_vector_gives_the_same_opinion),
        cmocka_unit_test(a_mirrored_board_with_exchanged_colours_looks_the_same),
        cmocka_unit_test(the_weights_know_a_strong_opening_from_a_weak_one),
    };
    return cmocka_run_group_tests(tests, scene_set_up, scene_tear_down);
}
