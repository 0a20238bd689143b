/* Every puzzle of assets/puzzles is proved again. */
#include "exhaustive.h"
#include "scene.h"

#include "game_rules.h"
#include "maker.h"
#include "properties.h"
#include "themes.h"

#include <tri/sgf.h>

typedef struct tally {
    int puzzles, exhausted;
    int kinds[3], grades[MAX_GRADE + 1];
    char names[1000][16];
} tally;

static const char *property(const tri_game *game, const char *name)
{
    static char value[16];
    tri_buffer text = {0};
    tri_node_property(tri_game_root(game), name, &text);
    snprintf(value, sizeof value, "%s", tri_buffer_text(&text));
    tri_buffer_free(&text);
    return value;
}

/* The oracle is the quicker, but knows only the games that have a coach. */
static bool wins_by_exhaustion(const scene *s, int move)
{
    tri_search_position next = s->position;
    tri_search_position_place(&next, move);
    return tri_game_rules(s->game)->has_coach
               ? true_winner(s->board, next.colours, next.turn) == s->position.turn
               : exhaustive_proof(s->game, next.colours, next.turn) == TRI_PROVED_LOSS;
}

static void check_only_move(scene *s, int answer, tally *seen)
{
    bool small = count_empties(s->game) <= ORACLE_MOVES + 1;
    seen->exhausted += small;
    scene_think(s, TRI_TASK_SOLVE_MOVES);
    for (int move = 0; move < s->adjacency.move_count; move++) {
        if (s->position.colours[move])
            continue;
        assert_int_equal(tri_engine_move_proof(s->engine, move),
                         move == answer ? TRI_PROVED_WIN : TRI_PROVED_LOSS);
        if (small)
            assert_int_equal(wins_by_exhaustion(s, move), move == answer);
    }
}

/* The players take turns, the solver's moves keep the win, and the solver wins in the end. */
static void check_main_line(scene *s)
{
    tri_colour solver = tri_game_turn(s->game);
    for (tri_colour turn = solver; tri_game_redo(s->game); turn = tri_opponent(turn)) {
        assert_int_equal(tri_node_colour(tri_game_current(s->game)), turn);
        if (turn == solver) {
            scene_think(s, TRI_TASK_SOLVE);
            assert_int_equal(tri_engine_proof(s->engine), TRI_PROVED_LOSS);
        }
    }
    assert_int_equal(tri_game_winner(s->game), solver);
}

/* Returns the grade. */
static int check_puzzle(scene *s, theme expected, tally *seen)
{
    tri_game_go_to(s->game, tri_game_root(s->game));
    while (!tri_node_is_set_up(tri_game_current(s->game)))
        assert_true(tri_game_redo(s->game));
    scene_look(s);
    assert_int_equal(tri_game_winner(s->game), TRI_EMPTY);
    assert_string_equal(property(s->game, "GE"), theme_names[expected]);
    assert_true(has_theme(s->game, expected));
    assert_int_equal(strlen(property(s->game, "GN")), 8);
    assert_true(seen->puzzles < TRI_COUNT(seen->names));
    snprintf(seen->names[seen->puzzles], sizeof *seen->names, "%s", property(s->game, "GN"));
    for (int i = 0; i < seen->puzzles; i++)
        assert_string_not_equal(seen->names[i], seen->names[seen->puzzles]);
    if (THOROUGH || seen->puzzles % 12 == 0) {
        check_only_move(s, tri_node_move(tri_node_first_child(tri_game_current(s->game))), seen);
        check_main_line(s);
    }
    int grade = (int)strtol(property(s->game, "DI"), NULL, 10);
    assert_in_range(grade, 1, MAX_GRADE);
    seen->grades[grade]++;
    if (expected < THEME_Y)
        seen->kinds[tri_game_kind(s->game)]++;
    seen->puzzles++;
    return grade;
}

static void every_puzzle_has_exactly_one_winning_move(void **state)
{
    scene *s = *state;
    static tally seen;
    for (theme each = 0; each < THEME_COUNT; each++) {
        char path[1024];
        snprintf(path, sizeof path, "%s/%s.trisgf", PUZZLES, theme_names[each]);
        tri_collection *puzzles = tri_collection_load(path, NULL);
        assert_non_null(puzzles);
        assert_true(tri_collection_count(puzzles) >= 20);
        for (int i = 0, last_grade = 1; i < tri_collection_count(puzzles); i++) {
            tri_game_free(s->game);
            assert_non_null(s->game = tri_collection_game(puzzles, i, NULL));
            int grade = check_puzzle(s, each, &seen);
            assert_true(grade >= last_grade);
            last_grade = grade;
        }
        tri_collection_free(puzzles);
    }
    print_message("%d puzzles; %d were also searched exhaustively\n", seen.puzzles, seen.exhausted);
    assert_true(seen.puzzles >= 200 && seen.exhausted >= (THOROUGH ? 20 : 1));
    for (int kind = 0; kind < TRI_COUNT(seen.kinds); kind++)
        assert_true(seen.kinds[kind] >= 40);
    for (int grade = 1; grade <= MAX_GRADE; grade++)
        assert_true(seen.grades[grade] >= 10);
}

static void a_position_with_one_winning_move_becomes_a_puzzle(void **state)
{
    scene *s = *state;
    scene_start(s, (board_spec){TRI_KIND_HEX, 4, TRI_STYLE_HEX});
    assert_int_equal(count_winning_moves(s->engine, s->game), 4);
    play_moves(s->game, "a1 a2 a4 b2 d1 c2");
    assert_int_equal(count_winning_moves(s->engine, s->game), 1);
    tri_game *made = make_puzzle(s->engine, s->game);
    assert_non_null(made);
    tri_game_free(s->game);
    s->game = made;
    scene_look(s);
    check_only_move(s, tri_node_move(tri_node_first_child(tri_game_current(made))), &(tally){0});
    check_main_line(s);
    scene_start(s, (board_spec){TRI_KIND_TRI, 7, TRI_STYLE_HEX});
    assert_int_equal(count_winning_moves(s->engine, s->game), NOT_PROVED);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_puzzle_has_exactly_one_winning_move),
        cmocka_unit_test(a_position_with_one_winning_move_becomes_a_puzzle),
    };
    return cmocka_run_group_tests(tests, scene_set_up, scene_tear_down);
}
