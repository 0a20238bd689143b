/* Expected lines, and the details of a proof against exhaustive search. */
#include "scene.h"

#include "proofs/proof_details.h"
#include "threats.h"

#include <math.h>

static void every_line_can_be_played_and_the_best_looks_ahead(void **state)
{
    scene *s = *state;
    tri_engine_set_simulations(s->engine, 400);
    const board_spec specs[] = {{TRI_KIND_TRI, 7, TRI_STYLE_HEX},
                                {TRI_KIND_HEX, 9, TRI_STYLE_HEX},
                                {TRI_KIND_GEODESIC, 2, TRI_STYLE_HEX}};
    for (int index = 0; index < (THOROUGH ? 12 : 3); index++) {
        scene_deal(s, specs[index % 3], 63 - index / 3 * 12);
        scene_think(s, TRI_TASK_ANALYSE);
        for (int move = 0; move < s->adjacency.move_count; move++) {
            int line[TRI_MAX_MOVES];
            int length = tri_engine_line(s->engine, move, line, TRI_MAX_MOVES);
            assert_int_equal(length > 0, !s->position.colours[move]);
            assert_int_equal(tri_engine_line(s->engine, move, NULL, 0), length);
            assert_true(length == 0 || line[0] == move);
            if (move == tri_engine_move(s->engine) && !tri_engine_proof(s->engine))
                assert_true(length >= 3);
            tri_position position = *tri_game_position(s->game);
            for (int i = 0; i < length; i++) {
                assert_true(!position.colours[line[i]] && !position.winner);
                tri_position_set(&position, line[i],
                                 i % 2 ? tri_opponent(s->position.turn) : s->position.turn);
            }
        }
    }
    tri_engine_cancel(s->engine);
    for (int move = TRI_RESIGN; move <= TRI_MAX_MOVES; move++)
        assert_int_equal(tri_engine_line(s->engine, move, NULL, 0), 0);
}

static void check_carrier(const scene *s, const tri_proof_details *details)
{
    int first = details->winner == s->position.turn ? tri_engine_move(s->engine) : TRI_NO_MOVE;
    puzzle task = puzzle_of(s->board, s->position.colours, details->winner);
    for (int move = 0; move < s->adjacency.move_count; move++) {
        if (!tri_set_has(&details->carrier, move))
            continue;
        assert_int_equal(s->position.colours[move], TRI_EMPTY);
        if (move == first)
            task.colours[move] = (uint8_t)details->winner;
        else
            open_move(&task, move);
    }
    assert_true(can_join(&task, false));
    tri_way way;
    tri_proof_way(details, tri_game_position(s->game), &way);
    assert_true(way.needed > 0);
    for (int i = 0; i < way.length; i++)
        assert_true(s->position.colours[way.points[i] / 2] == details->winner ||
                    tri_set_has(&details->carrier, way.points[i] / 2));
}

static void the_carrier_of_a_proof_wins(void **state)
{
    scene *s = *state;
    int smaller = 0;
    tri_engine_set_simulations(s->engine, 100000);
    for (int index = 0; index < CASES(600); index++) {
        scene_deal(s, small_board(index), ORACLE_MOVES);
        scene_think(s, (tri_task)(TRI_TASK_ANALYSE + index % 3));
        const tri_proof_details *details = tri_engine_proof_details(s->engine);
        assert_int_equal(details->winner,
                         true_winner(s->board, s->position.colours, s->position.turn));
        check_carrier(s, details);
        smaller += tri_set_count(&details->carrier) < count_empties(s->game);
    }
    assert_true(smaller > CASES(500));
}

static void every_move_outside_the_must_play_loses(void **state)
{
    scene *s = *state;
    int found = 0;
    for (int index = 0; index < CASES(600); index++) {
        scene_deal(s, small_board(index), ORACLE_MOVES);
        scene_think(s, TRI_TASK_SOLVE);
        const tri_proof_details *details = tri_engine_proof_details(s->engine);
        if (tri_set_count(&details->must_play) == 0)
            continue;
        found++;
        for (int move = 0; move < s->adjacency.move_count; move++) {
            bool listed = tri_set_has(&details->must_play, move);
            assert_false(listed && s->position.colours[move]);
            if (listed || s->position.colours[move])
                continue;
            uint8_t colours[TRI_MAX_MOVES];
            memcpy(colours, s->position.colours, sizeof colours);
            colours[move] = (uint8_t)tri_opponent(details->winner);
            assert_int_equal(true_winner(s->board, colours, details->winner), details->winner);
        }
    }
    assert_true(found > CASES(250));
}

/* Returns the position at the end of the line, in which the winner never gives the win away. */
static tri_position follow_line(const scene *s, int move, tri_colour winner)
{
    int line[TRI_MAX_MOVES];
    int length = tri_engine_line(s->engine, move, line, TRI_MAX_MOVES);
    tri_position position = *tri_game_position(s->game);
    tri_colour turn = s->position.turn;
    for (int i = 0; i < length; i++, turn = tri_opponent(turn)) {
        assert_true(!position.colours[line[i]] && !position.winner);
        tri_position_set(&position, line[i], turn);
        if (count_empties(s->game) - i <= ORACLE_MOVES - 2 && !position.winner)
            assert_int_equal(true_winner(s->board, position.colours, tri_opponent(turn)), winner);
    }
    return position;
}

static tri_colour winner_by(const scene *s, tri_proof proof)
{
    return proof == TRI_PROVED_WIN ? s->position.turn : tri_opponent(s->position.turn);
}

static void the_line_of_a_proved_position_ends_in_the_connection(void **state)
{
    scene *s = *state;
    const board_spec specs[] = {{TRI_KIND_TRI, 7, TRI_STYLE_HEX},
                                {TRI_KIND_TRI, 5, TRI_STYLE_DIAMOND},
                                {TRI_KIND_HEX, 11, TRI_STYLE_HEX},
                                {TRI_KIND_GEODESIC, 2, TRI_STYLE_HEX}};
    int proved = 0;
    tri_engine_set_simulations(s->engine, 300);
    for (int index = 0; index < CASES(80); index++) {
        scene_deal(s, specs[index % TRI_COUNT(specs)], 20 + index % 40);
        scene_think(s, TRI_TASK_LINE);
        if (!tri_engine_proof(s->engine))
            continue;
        tri_colour winner = winner_by(s, tri_engine_proof(s->engine));
        assert_int_equal(follow_line(s, tri_engine_move(s->engine), winner).winner, winner);
        proved++;
    }
    assert_true(proved >= CASES(40));
}

/* With no limit of time, only the last proof ends it. */
static void an_endless_analysis_plays_every_proved_move_out(void **state)
{
    scene *s = *state;
    tri_engine_set_seconds(s->engine, INFINITY);
    for (int index = 0; index < CASES(40); index++) {
        scene_deal(s, small_board(index), ORACLE_MOVES - 2);
        scene_think(s, TRI_TASK_ANALYSE);
        for (int move = 0; move < s->adjacency.move_count; move++) {
            tri_colour winner = winner_by(s, tri_engine_move_proof(s->engine, move));
            if (!s->position.colours[move])
                assert_int_equal(follow_line(s, move, winner).winner, winner);
        }
    }
}

static void every_move_outside_the_coachs_must_play_loses(void **state)
{
    scene *s = *state;
    int found = 0;
    for (int index = 0; index < CASES(300); index++) {
        scene_deal(s, small_board(index), ORACLE_MOVES - 2);
        tri_colour attacker = tri_opponent(s->position.turn);
        tri_way way;
        bool region[TRI_MAX_MOVES];
        tri_find_way(tri_game_position(s->game), attacker, &way);
        if (tri_must_play(tri_game_position(s->game), attacker, &way, region) == 0)
            continue;
        found++;
        for (int move = 0; move < s->adjacency.move_count; move++) {
            tri_position after = *tri_game_position(s->game);
            if (region[move] || after.colours[move])
                continue;
            tri_position_set(&after, move, s->position.turn);
            assert_int_equal(true_winner(s->board, after.colours, attacker), attacker);
        }
    }
    assert_true(found > CASES(50));
}

static void an_open_position_has_no_details(void **state)
{
    scene *s = *state;
    tri_engine_set_simulations(s->engine, 1);
    scene_start(s, (board_spec){TRI_KIND_TRI, 7, TRI_STYLE_HEX});
    scene_think(s, TRI_TASK_ANALYSE);
    assert_int_equal(tri_engine_proof_details(s->engine)->winner, TRI_EMPTY);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_line_can_be_played_and_the_best_looks_ahead),
        cmocka_unit_test(the_carrier_of_a_proof_wins),
        cmocka_unit_test(every_move_outside_the_must_play_loses),
        cmocka_unit_test(the_line_of_a_proved_position_ends_in_the_connection),
        cmocka_unit_test(an_endless_analysis_plays_every_proved_move_out),
        cmocka_unit_test(every_move_outside_the_coachs_must_play_loses),
        cmocka_unit_test(an_open_position_has_no_details),
    };
    return cmocka_run_group_tests(tests, scene_set_up, scene_tear_down);
}
