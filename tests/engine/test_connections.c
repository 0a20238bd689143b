/* Virtual connections and the proofs that they give, against exhaustive search. */
#include "scene.h"

enum { LARGEST_CHECKED = 9 };

typedef struct tally {
    int fulls, semis, two_sided;
} tally;

static int point_at(const scene *s, int vertex)
{
    const tri_connections *all = &s->evaluator->connections;
    int place = vertex / 2;
    int node = place < TRI_HSEARCH_EMPTIES ? all->node_of[place]
                                           : all->groups[place - TRI_HSEARCH_EMPTIES];
    return tri_point_of(s->evaluator->features.graph.move[node]) + vertex % 2;
}

/* Whether the connection fails without a point of its carrier, and without that one's antipode. */
static bool uses_both_points(puzzle task, bool semi)
{
    for (int i = 0; i < task.open_count; i++) {
        task.barred = tri_point_of(task.open[i]);
        bool needs_even = !can_join(&task, semi);
        task.barred++;
        if (needs_even && !can_join(&task, semi))
            return true;
    }
    return false;
}

static void check_carrier(const scene *s, puzzle task, tri_carrier carrier, bool semi, tally *seen)
{
    if (__builtin_popcountll(carrier.low) + __builtin_popcountll(carrier.high) > LARGEST_CHECKED)
        return;
    task.colours[tri_move_of(task.to)] = (uint8_t)task.player;
    for (int place = 0; place < TRI_HSEARCH_EMPTIES; place++)
        if (tri_carriers_meet(carrier, tri_carrier_of(place)))
            open_move(&task, tri_move_of(point_at(s, 2 * place)));
    assert_true(can_join(&task, semi));
    seen->semis += semi;
    seen->fulls += !semi && task.open_count > 2;
    if (!seen->two_sided)
        seen->two_sided = uses_both_points(task, semi);
}

static void check_hsearch(scene *s, tally *seen)
{
    const tri_hsearch *hsearch = &s->evaluator->connections.hsearch;
    assert_true(tri_features_extract(&s->evaluator->features, &s->position));
    tri_connections_find(&s->evaluator->connections, &s->evaluator->features, s->position.turn,
                         false);
    puzzle task = puzzle_of(s->board, s->position.colours, tri_opponent(s->position.turn));
    for (int group = 0; group < hsearch->group_count; group++)
        for (int k = 0; k < hsearch->end_count[group]; k++) {
            const tri_pair *pair =
                &hsearch->pairs[hsearch->pair_of[group][hsearch->ends[group][k]]];
            task.from = point_at(s, 2 * (TRI_HSEARCH_EMPTIES + group));
            task.to = point_at(s, hsearch->ends[group][k]);
            for (int i = 0; i < pair->full_count; i++)
                check_carrier(s, task, pair->fulls[i], false, seen);
            for (int i = 0; i < pair->semi_count; i++)
                check_carrier(s, task, pair->semis[i], true, seen);
        }
}

static void every_connection_holds(void **state)
{
    scene *s = *state;
    tally seen = {0};
    for (int index = 0; index < (seen.two_sided ? CASES(520) : 520); index++) {
        scene_deal(s, small_board(index), 9 + index % 21);
        check_hsearch(s, &seen);
    }
    assert_true(seen.fulls > CASES(1000) && seen.semis > CASES(10000));
    assert_true(seen.two_sided);
}

static void connections_hold_where_points_and_groups_are_left_out(void **state)
{
    scene *s = *state;
    tally seen = {.two_sided = 1};
    for (int index = 0; index < CASES(3); index++) {
        scene_deal(s, (board_spec){TRI_KIND_TRI, 19, (tri_style)index}, 240);
        check_hsearch(s, &seen);
        assert_int_equal(s->evaluator->connections.empty_count, TRI_HSEARCH_EMPTIES);
    }
    assert_true(seen.fulls > 0 && seen.semis > 0);
}

/* The winner must win with nothing but the carrier, after `first` if that is a move. */
static void check_win(const scene *s, tri_colour winner, const tri_set *carrier, int first)
{
    puzzle task = puzzle_of(s->board, s->position.colours, winner);
    if (first >= 0)
        task.colours[first] = (uint8_t)s->position.turn;
    for (int move = 0; move < s->adjacency.move_count; move++)
        if (move != first && tri_set_has(carrier, move))
            open_move(&task, move);
    assert_true(can_join(&task, first >= 0 && winner != s->position.turn));
}

static void every_proof_and_must_play_holds(void **state)
{
    scene *s = *state;
    int counts[3] = {0};
    for (int index = 0; index < (THOROUGH ? 8000 : 2000); index++) {
        scene_deal(s, small_board(index), 10 + index % 40);
        tri_colour opponent = tri_opponent(s->position.turn);
        const tri_tactics *tactics = tri_evaluator_prove(s->evaluator, &s->position);
        int size = tri_set_count(&tactics->carrier);
        if (size == 0 || size > ORACLE_MOVES)
            continue;
        counts[tactics->proof] += size > 4;
        if (tactics->proof == TRI_PROVED_WIN)
            check_win(s, s->position.turn, &tactics->carrier, tactics->move);
        else if (tactics->proof == TRI_PROVED_LOSS)
            check_win(s, opponent, &tactics->carrier, TRI_NO_MOVE);
        for (int move = 0; !tactics->proof && move < s->adjacency.move_count; move++)
            if (!s->position.colours[move] && !tri_set_has(&tactics->must_play, move))
                check_win(s, opponent, &tactics->carrier, move);
    }
    for (int proof = 0; proof < 3; proof++)
        assert_true(counts[proof] > CASES(100));
}

static void edge_templates_are_found(void **state)
{
    scene *s = *state;
    scene_start(s, (board_spec){TRI_KIND_HEX, 5, TRI_STYLE_HEX});
    play_moves(s->game, "c3"); /* on the third row from either side */
    scene_look(s);
    assert_int_equal(tri_evaluator_prove(s->evaluator, &s->position)->proof, TRI_PROVED_LOSS);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_connection_holds),
        cmocka_unit_test(connections_hold_where_points_and_groups_are_left_out),
        cmocka_unit_test(every_proof_and_must_play_holds),
        cmocka_unit_test(edge_templates_are_found),
    };
    return cmocka_run_group_tests(tests, scene_set_up, scene_tear_down);
}
