/* Results, side variations, marks and game information. */
#include "game_info.h"
#include "game_trees.h"
#include "markup.h"
#include "result.h"
#include "scratch_files.h"
#include "side_line.h"

#include <tri/sgf.h>

/* All that follows the header's AP, on one line. */
static void assert_written(const tri_game *game, const char *expected)
{
    char *text = tri_sgf_write(game, NULL);
    tri_buffer line = {0};
    for (const char *at = strchr(strstr(text, "AP["), ']') + 1; at[1]; at++)
        if (*at != '\n' || !strchr(";(", at[1]))
            tri_buffer_add_char(&line, *at);
    assert_string_equal(line.bytes, expected);
    tri_buffer_free(&line);
    free(text);
}

static void records_are_written_by_the_standard(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"RE[B+R];B[a1]", "RE[B+Resign];B[a1])"},
        {"RE[ white + t ]", "RE[W+Time])"},
        {"RE[w+F]", "RE[W+Forfeit])"},
        {"RE[B]", "RE[B+])"},
        {"RE[B+2,5]", "RE[B+2.5])"},
        {"RE[Draw]", "RE[0])"},
        {"RE[void]", "RE[Void])"},
        {"RE[?]", "RE[?])"},
        {"RE[]", ")"},
        {"RE[Ann won]C[So]", "C[Result: Ann won\nSo])"},
        {"RE[B];B[a1];W[resign]", "RE[B+Resign];B[a1];W[resign])"},
        {"RE[B+T];B[a1];W[resign]", "RE[B+Time];B[a1];W[resign])"},
        {"RE[W+R];B[a1];W[b1];B[a2]", "RE[B+];B[a1];W[b1];B[a2])"},
        {"RE[B+R];B[a1]RE[B+R](;W[b1])(;W[b2]RE[W+T])",
         "RE[B+Resign];B[a1](;W[b1])(;W[b2]C[Result: W+T]))"},
        {";PB[Ann]DT[2026];B[a1]PW[Ben]RE[W+T]EV[Cup]BL[5]",
         "PB[Ann]PW[Ben]RE[W+Time]DT[2026]EV[Cup];B[a1]BL[5])"},
        {"PB[Ann]PB[Cy]", "PB[Ann]C[Black: Cy])"},
        {"DT[2026]B[a1]C[First]BL[9]TR[a1]XY[z]", "DT[2026]XY[z];B[a1]BL[9]TR[a1]C[First])"},
        {";B[a1]PL[W];W[b1]PL[W]", ";B[a1];W[b1];PL[W])"},
        {"PL[W]W[a1]", "PL[W];W[a1])"},
        {"C[a\n\rb\r\n\r\nc\n\nd]", "C[a\nb\n\nc\n\nd])"},
        {";B[a1]IP[];W[b1]", ";B[a1]IP[];W[b1])"},
    };
    for (int i = 0; i < TRI_COUNT(cases); i++) {
        char text[200];
        snprintf(text, sizeof text, "(;GM[11]SZ[2]%s)", cases[i][0]);
        tri_game *game = read_game(text);
        assert_written(game, cases[i][1]);
        tri_game_free(game);
    }
}

static void a_stated_result_holds_for_its_own_main_line(void **state)
{
    (void)state;
    tri_game *game = read_game("(;GM[11]SZ[3]RE[B+T];B[a1];W[b2])");
    assert_string_equal(tri_game_result_here(game), "B+Time");
    assert_int_equal(tri_result_winner("B+Time"), TRI_BLACK);
    assert_string_equal(tri_result_reason("B+Time"), "Won on time");
    assert_int_equal(tri_game_winner(game), TRI_EMPTY);
    tri_node *end = tri_game_current(game);
    tri_game_undo(game);
    assert_string_equal(tri_game_result_here(game), "");
    play_moves(game, "c3");
    assert_string_equal(tri_sgf_result(game), "");
    tri_game_promote(game, end);
    assert_string_equal(tri_sgf_result(game), "B+Time");
    tri_game_go_to(game, end);
    play_moves(game, "a2");
    assert_string_equal(tri_sgf_result(game), "");
    tri_game_delete(game, end);
    tri_game_delete(game, tri_node_first_child(tri_game_current(game)));
    play_moves(game, "b2");
    assert_string_equal(tri_sgf_result(game), "");
    tri_game_free(game);
}

static void play_aside(tri_game *game, const char *name)
{
    assert_true(tri_game_play_aside(game, tri_game_find_move(game, name), NULL));
    assert_string_equal(tri_game_move_name(game, tri_game_last_move(game)), name);
}

static void a_trial_move_leaves_the_main_line_alone(void **state)
{
    (void)state;
    tri_game *game = read_game("(;GM[11]SZ[3]RE[B+R];B[a1];W[b2])");
    assert_false(tri_game_play_aside(game, tri_game_find_move(game, "a1"), NULL));
    play_aside(game, "c3");
    play_aside(game, "c1");
    assert_string_equal(tri_game_result_here(game), "");
    tri_game_go_to(game, tri_game_root(game));
    play_aside(game, "a1");
    play_aside(game, "a3");
    assert_written(game, "RE[B+Resign];B[a1](;W[b2](;)(;B[c3];W[c1]))(;W[a3]))");
    char *text = tri_sgf_write(game, NULL);
    tri_game_free(game);
    game = read_game(text);
    assert_stones(game, TRI_BLACK, "a1");
    assert_string_equal(tri_game_result_here(game), "B+Resign");
    tri_game_free(game);
    free(text);

    game = read_game("(;GM[11]SZ[3];B[a1]IP[])");
    play_aside(game, "b2");
    assert_written(game, ";B[a1]IP[];W[b2])");
    play_moves(game, "c3");
    assert_written(game, ";B[a1];W[b2];B[c3])");
    tri_game_free(game);
}

static tri_markup mark_at(const tri_game *game, tri_markup_type type, const char *point,
                          const char *text)
{
    tri_markup mark = {type, tri_game_find_move(game, point), tri_game_find_move(game, text), ""};
    snprintf(mark.label, sizeof mark.label, "%s", text);
    return mark;
}

static void marks_are_read_added_and_removed(void **state)
{
    (void)state;
    tri_game *game = read_game("(;GM[11]SZ[3]N[x]TR[a1:b2][z9]lb[C3:a\\]][cb:é]AR[a1:c1][a1:a1])");
    tri_node *root = tri_game_root(game);
    tri_markup marks[16];
    assert_int_equal(tri_node_markup(game, root, marks, 2), 2);
    assert_int_equal(tri_node_markup(game, root, marks, 16), 7);
    assert_true(marks[3].type == TRI_MARKUP_TRIANGLE &&
                marks[3].move == tri_game_find_move(game, "b2"));
    assert_string_equal(marks[4].label, "a]");
    assert_int_equal(marks[5].move, tri_game_find_move(game, "c2"));
    assert_true(marks[6].type == TRI_MARKUP_ARROW &&
                marks[6].target == tri_game_find_move(game, "c1"));

    const tri_markup added[] = {
        mark_at(game, TRI_MARKUP_CROSS, "a2", ""), mark_at(game, TRI_MARKUP_LABEL, "c3", "1:]\\"),
        mark_at(game, TRI_MARKUP_ARROW, "c1", "a1"), mark_at(game, TRI_MARKUP_CIRCLE, "c3", "")};
    for (int i = 0; i < TRI_COUNT(added); i++)
        assert_true(tri_node_add_markup(game, root, &added[i], NULL));
    assert_true(tri_node_remove_markup(game, root, &marks[6], NULL));
    assert_true(tri_node_remove_markup(game, root, &marks[5], NULL));
    assert_written(game, "N[x]LB[c3:1\\:\\]\\\\]TR[a1][b1][b2][z9]CR[c3]MA[a2]AR[a1:a1][c1:a1])");
    tri_node_markup(game, root, marks, 1);
    assert_string_equal(marks->label, "1:]\\");

    const tri_markup refused[] = {
        mark_at(game, TRI_MARKUP_SQUARE, "a", ""), mark_at(game, TRI_MARKUP_LABEL, "a1", ""),
        mark_at(game, TRI_MARKUP_ARROW, "a1", "a1"), mark_at(game, TRI_MARKUP_ARROW, "a1", "z9")};
    for (int i = 0; i < TRI_COUNT(refused); i++)
        assert_false(tri_node_add_markup(game, root, &refused[i], NULL));
    tri_game_free(game);
}

static void assert_info(const tri_game *game, tri_info info, const char *expected)
{
    tri_buffer text = {0};
    tri_game_info(game, info, &text);
    assert_string_equal(tri_buffer_text(&text), expected);
    tri_buffer_free(&text);
}

static void information_is_read_and_edited(void **state)
{
    (void)state;
    tri_game *game = read_game("(;GM[11]SZ[2]DT[last May];TM[90]EV[A\ncup];B[a1]BL[7.5])");
    double seconds;
    assert_true(tri_node_time_left(tri_game_current(game), TRI_BLACK, &seconds) && seconds == 7.5);
    assert_false(tri_node_time_left(tri_game_current(game), TRI_WHITE, &seconds));
    assert_info(game, TRI_INFO_EVENT, "A cup");
    assert_info(game, TRI_INFO_TIME, "1:30");
    assert_true(tri_game_set_info(game, TRI_INFO_DATE, "last May", NULL));
    static const char *const typed[TRI_INFO_COUNT] = {
        " Ann ", "Ben]", "", "2026-05-06,07", "w+r", "1:00:05", "3 s a move"};
    for (int i = 0; i < TRI_INFO_COUNT; i++)
        assert_true(tri_game_set_info(game, (tri_info)i, typed[i], NULL));
    assert_written(
        game, "PB[Ann]PW[Ben\\]]RE[W+Resign]DT[2026-05-06,07]TM[3605]OT[3 s a move];B[a1]BL[7.5])");
    assert_false(tri_game_set_info(game, TRI_INFO_DATE, "05/06/2026", NULL));
    assert_false(tri_game_set_info(game, TRI_INFO_DATE, "2026-13-01", NULL));
    assert_false(tri_game_set_info(game, TRI_INFO_TIME, "5:61", NULL));
    assert_false(tri_game_set_info(game, TRI_INFO_RESULT, "1-0", NULL));
    play_moves(game, "b1 a2");
    tri_error error;
    assert_false(tri_game_set_info(game, TRI_INFO_RESULT, "W+", &error));
    assert_mentions(error.message, "Black has won");
    assert_info(game, TRI_INFO_RESULT, "B+");
    tri_game_free(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(records_are_written_by_the_standard),
        cmocka_unit_test(a_stated_result_holds_for_its_own_main_line),
        cmocka_unit_test(a_trial_move_leaves_the_main_line_alone),
        cmocka_unit_test(marks_are_read_added_and_removed),
        cmocka_unit_test(information_is_read_and_edited),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
