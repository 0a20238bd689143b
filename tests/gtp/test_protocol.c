/* The real tri-gtp, in a process of its own. */
#include "gtp.h"
#include "scratch_files.h"

#include <sys/wait.h>

/* What the program prints for that input. The caller frees it. */
static char *talk(const char *options, const char *input, int status)
{
    put_file("input", input);
    char command[1024];
    snprintf(command, sizeof command, "'%s' %s <input >output 2>&1", TRI_GTP_PROGRAM, options);
    int result = system(command);
    assert_true(WIFEXITED(result));
    assert_int_equal(WEXITSTATUS(result), status);
    return get_file("output");
}

static void assert_talk(const char *options, const char *input, const char *expected)
{
    char *output = talk(options, input, 0);
    assert_string_equal(output, expected);
    free(output);
}

/* Lines and their responses in turn, up to a NULL. */
static void check_dialogue(const char *options, const char *const *lines)
{
    tri_buffer input = {0};
    tri_buffer expected = {0};
    for (; *lines; lines += 2) {
        tri_buffer_print(&input, "%s\n", lines[0]);
        tri_buffer_print(&expected, "%s\n\n", lines[1]);
    }
    assert_talk(options, input.bytes, expected.bytes);
    tri_buffer_free(&input);
    tri_buffer_free(&expected);
}

#define DIALOGUE(options, ...) check_dialogue(options, (const char *const[]){__VA_ARGS__, NULL})
#define OK(line) line, "= "

static void lines_are_read_as_the_protocol_says(void **state)
{
    (void)state;
    assert_talk("",
                "\xEF\xBB\xBF"
                "7 protocol_version\r\n\n  \t\n# interrupt\n\tna\x01me# comment\n"
                "8\n9 dance\nknown_command play\nknown_command dance\nquit\nname\n",
                "=7 2\n\n= Tri\n\n?8 unknown command\n\n?9 unknown command\n\n"
                "= true\n\n= false\n\n= \n\n");
    assert_talk("", "name", "= Tri\n\n");
    assert_talk("", "", "");
}

static void an_overlong_line_gets_one_refusal(void **state)
{
    (void)state;
    tri_buffer input = {0};
    tri_buffer_print(&input, "5 play b a1%100000s\n%100000s\n", "x", "name");
    tri_buffer_print(&input, "#%100000s\ntri-stones b #%100000s\n", "x", "x");
    assert_talk("", input.bytes,
                "?5 line too long: the limit is 8192 bytes\n\n"
                "? line too long: the limit is 8192 bytes\n\n= \n\n");
    tri_buffer_free(&input);
}

static void wrong_commands_change_nothing(void **state)
{
    (void)state;
    /* clang-format off */
    DIALOGUE("--size 5",
        "tri-swap", "= off",
        OK("tri-swap ON"),
        OK("clear_board"),
        "tri-swap", "= on",
        OK("tri-swap off"),
        "undo", "? cannot undo",
        OK("play B C3"),
        "play w c3'", "? illegal move: The point c3 is occupied",
        "play w f1", "? illegal move: There is no point \"f1\" on this board",
        "play b swap", "? illegal move: A swap can only answer the first move",
        "play red a1", "? syntax error: a colour is black, white, b or w, not \"red\"",
        "play w", "? syntax error: play takes COLOUR MOVE",
        "undo 1 2 3 4 5 6 7 8 9 10", "? syntax error: undo takes no arguments",
        "boardsize 20", "? unacceptable size: Size 20 is not supported: the Tri board has sizes 2 to 19",
        "boardsize 5 6", "? unacceptable size: Size 5x6 is not supported: only Hex has oblong boards",
        "boardsize five", "? syntax error: \"five\" is not a size",
        "tri-game go", "? syntax error: a game is tri, hex, geodesic, y, havannah or bridgit, not \"go\"",
        "tri-swap x", "? syntax error: the swap rule is on or off, not \"x\"",
        "tri-style x", "? syntax error: a style is hex, diamond or tile, not \"x\"",
        "final_score", "? cannot score: The game is not over",
        "loadsgf", "? syntax error: loadsgf takes FILE [N]",
        "loadsgf input", "? cannot load file: This is not a game: Tri opens SGF records, tri:, HexWorld and trmph links, HexWiki diagrams, and lists of moves",
        "savesgf .", "? cannot save file: Cannot write .: it is a folder",
        "tri-stones black", "= c3",
        "tri-turn", "= white");
    /* clang-format on */
}

static void the_example_is_won_and_judged_afresh(void **state)
{
    (void)state;
    put_file("example", "(;GM[Tri]SZ[5];AB[b][b1][c1][d1][e][h][e3][e4][d5][a5])");
    /* clang-format off */
    DIALOGUE("",
        OK("loadsgf tri:10a19m02wd210z2jrwx 3"),
        "tri-stones white", "= c3",
        "loadsgf tri:10a19m02wd210z2jr", "? cannot load file: The link is cut short or mistyped: it breaks off after 21 of its 23 characters",
        OK("loadsgf example"),
        "tri-words b", "= BEh Hbe",
        "tri-words w", "= ",
        OK("play black a4"),
        "tri-words b", "= BEHbeh",
        "final_score", "= B+",
        OK("play black a"),
        OK("tri-style diamond"),
        OK("undo"),
        OK("undo"),
        OK("tri-style DIAMOND"),
        "tri-winner", "= none",
        OK("play b resign"),
        "tri-winner", "= none",
        "final_score", "= W+",
        OK("boardsize 3 3"),
        "tri-style", "= diamond",
        OK("tri-game geodesic"),
        "tri-style", "= hex",
        "tri-style diamond", "? The geodesic board has no diamond style",
        OK("play w J"),
        "tri-stones w", "= j",
        OK("clear_board"),
        "tri-stones w", "= ");
    /* clang-format on */
}

static void the_shortest_way_is_named(void **state)
{
    (void)state;
    /* clang-format off */
    DIALOGUE("--game hex --size 3",
        OK("play b b1"), OK("play w a2"), OK("play w c2"),
        "tri-way w", "= b2",
        OK("play b b2"), OK("play w b3"),
        "tri-way b", "= a3",
        OK("play b a3"),
        "tri-way b", "= ",
        "tri-way w", "= none",
        OK("tri-game tri"),
        "tri-way w", "= d d7 d6 d5 d4 d3 d2 d1",
        "tri-way red", "? syntax error: a colour is black, white, b or w, not \"red\"");
    /* clang-format on */
}

static void boards_are_shown(void **state)
{
    (void)state;
    /* clang-format off */
    DIALOGUE("--game hex --size 2",
        OK("play black a2"),
        OK("play white swap-pieces"),
        "tri-stones w", "= b1",
        "showboard", "= \n"
                     "     a b\n"
                     "    O X X X\n"
                     "   1 O . O O\n"
                     "    2 O . . O\n"
                     "       X X X O\n"
                     "Black (X) to move",
        OK("tri-game geodesic"),
        OK("boardsize 1"),
        OK("play b b2"),
        OK("play w E"),
        "showboard", "= \n"
                     "ring a  .\n"
                     "ring b  . X . . .\n"
                     "ring c  . . . . . . . . . .\n"
                     "equator a b c d e\n"
                     "        + + + + O\n"
                     "Black (X) to move");
    /* clang-format on */
}

static int count_char(const char *text, char c)
{
    int count = 0;
    for (; *text; text++)
        count += *text == c;
    return count;
}

static void every_board_is_listed_drawn_saved_and_loaded(void **state)
{
    (void)state;
    const char *questions = "tri-stones b\ntri-turn\ntri-style\nshowboard\ntri-triangles\n";
    board_spec spec;
    for (int i = 0; nth_board(i, &spec); i++) {
        char options[64];
        char input[256];
        snprintf(options, sizeof options, "--game %s --size %d --style %s",
                 tri_kind_name(spec.kind), spec.size, tri_style_name(spec.style));
        snprintf(input, sizeof input, "play b a1\nsavesgf game\n%s", questions);
        char *before = talk(options, input, 0);
        snprintf(input, sizeof input, "play b a1\nloadsgf game\n%s", questions);
        assert_talk("", input, before);

        tri_board *board = make_board(spec);
        assert_int_equal(count_char(before, '.'), board->move_count - board->equator_count - 1);
        const char *triangles = strrchr(before, '=');
        assert_int_equal(count_char(triangles, '\n'), board->triangle_count + 1);
        assert_int_equal(count_char(triangles, ' '), 2 * board->triangle_count + 1);
        tri_board_free(board);
        free(before);
    }
}

static void a_finished_game_of_every_kind_loads_in_a_new_process(void **state)
{
    (void)state;
    const char *questions = "tri-stones b\ntri-stones w\ntri-turn\ntri-style\ntri-winner\n";
    board_spec spec;
    for (int i = 0; nth_board(i / 2, &spec); i++) {
        if (i % 2 && spec.kind != TRI_KIND_TRI)
            continue;
        char options[96];
        snprintf(options, sizeof options, "--game %s --size %d --style %s",
                 tri_kind_name(i % 2 ? TRI_KIND_HEX : spec.kind), spec.size,
                 tri_style_name(spec.style));
        /* A full board has a winner. Hex refuses the moves on its equator. */
        tri_board *board = make_board(spec);
        tri_random random = {(uint64_t)i};
        tri_buffer input = {0};
        for (int move = 0; move < board->move_count; move++)
            tri_buffer_print(&input, "play %c %s\n", "bw"[tri_random_below(&random, 2)],
                             tri_board_move_name(board, move));
        tri_buffer_print(&input, "savesgf game\nname\n%s", questions);
        char *before = talk(options, input.bytes, 0);
        tri_buffer_cut(&input, 0);
        tri_buffer_print(&input, "loadsgf game\nname\n%s", questions);
        assert_talk("", input.bytes, strstr(before, "= \n\n= Tri\n"));
        assert_null(strstr(before, "= none"));
        free(before);
        tri_buffer_free(&input);
        tri_board_free(board);
    }
}

static void a_file_is_the_rest_of_the_line(void **state)
{
    (void)state;
    DIALOGUE("--swap", OK("savesgf  my  партия#1.sgf  # a comment"), OK("savesgf \"a #2\""));
    assert_int_equal(tri_path_type_of("my  партия#1.sgf"), TRI_PATH_FILE);
    char *text = get_file("a #2");
    assert_mentions(text, "TRISWAP[on]");
    free(text);
}

static void komi_is_a_number_that_changes_nothing(void **state)
{
    (void)state;
    DIALOGUE("", OK("play b a1"), OK("komi 6.5"), OK("komi -3"), OK("komi 0"), "komi much",
             "? syntax error: \"much\" is not a number", "tri-stones b", "= a1");
}

static void loadsgf_stops_before_a_numbered_move(void **state)
{
    (void)state;
    const char *record = "(;GM[11]SZ[5];AB[e5];B[a1];C[no move];W[b2](;B[c3];W[d4])(;B[c1]))";
    put_file("my game", record);
    put_file("game #2", record);
    put_file("my game 2", "(;GM[11]SZ[5];B[e1];W[e2];B[e3])");
    /* clang-format off */
    DIALOGUE("",
        OK("loadsgf my game 1"), "tri-stones b", "= e5", "tri-turn", "= black",
        OK("loadsgf my game 0"), "tri-stones b", "= e5",
        OK("loadsgf my game  3 # a comment"), "tri-stones b", "= a1 e5", "tri-stones w", "= b2",
        OK("loadsgf my game 4"), "tri-stones b", "= a1 c3 e5", "tri-turn", "= white",
        OK("loadsgf my game 999"), "tri-stones w", "= b2 d4",
        OK("loadsgf my game 2"), "tri-stones b", "= e1 e3",
        OK("loadsgf my game 2 2"), "tri-stones b", "= e1",
        OK("loadsgf \"my game\" 2"), "tri-stones b", "= a1 e5", "tri-stones w", "= ",
        OK("loadsgf \"game #2\" 3 # a comment"), "tri-stones w", "= b2",
        "loadsgf \"my game\" last", "? syntax error: \"last\" is not a move's number",
        "loadsgf \"my game\" 1 2", "? syntax error: loadsgf takes FILE [N]",
        "loadsgf \"my game 3\"", "? cannot load file: Cannot read my game 3: No such file or directory",
        "loadsgf no game 3", "? cannot load file: Cannot read no game 3: No such file or directory",
        "tri-stones w", "= b2");
    /* clang-format on */
}

static void assert_file(const char *name, const char *start, const char *part, const char *end)
{
    char *text = get_file(name);
    assert_true(strlen(text) > strlen(start) + strlen(end));
    assert_memory_equal(text, start, strlen(start));
    assert_mentions(text, part);
    assert_string_equal(text + strlen(text) - strlen(end), end);
    free(text);
}

#define NOTES "Club night, round 2\n"
#define MORE_GAMES "\nA draw was offered!\n(;GM[11]SZ[5];B[e5])\n(;GM[11]SZ[5];B[d4;W[a"

static void saving_to_the_loaded_file_replaces_only_its_game(void **state)
{
    (void)state;
    put_file("club", NOTES "(;GM[11]SZ[5];B[a1])" MORE_GAMES);
    put_file("other", NOTES "(;GM[11]SZ[5];B[a1])" MORE_GAMES);
    DIALOGUE("", OK("loadsgf club"), OK("play w b2"), OK("savesgf club"), OK("savesgf other"),
             OK("play b c3"), OK("savesgf ./club"), OK("loadsgf club"), "tri-stones b", "= a1 c3");
    assert_file("club", NOTES "(;", "W[b2]", ")" MORE_GAMES);
    assert_file("other", "(;", "W[b2]", "W[b2])\n");
    DIALOGUE("", OK("loadsgf club 1"), OK("clear_board"), OK("play b d1"), OK("savesgf club"));
    assert_file("club", NOTES "(;", "B[d1]", ")" MORE_GAMES);
}

static void files_that_were_refused_or_loaded_earlier_are_kept_too(void **state)
{
    (void)state;
    put_file("club", NOTES "(;GM[11]SZ[5];B[a1])" MORE_GAMES);
    put_file("cut", "(;GM[11]SZ[5];B[a1];W[b2");
    put_file("next", "(;GM[11]SZ[5];B[e5])");
    char *output =
        talk("", "loadsgf club\nloadsgf cut\nloadsgf next\nsavesgf cut\nsavesgf club\n", 0);
    assert_mentions(output,
                    "? cannot save file: cut is not overwritten: the game in it is damaged");
    assert_file_holds("cut", "(;GM[11]SZ[5];B[a1];W[b2");
    assert_file("club", NOTES "(;", "B[e5]", ")" MORE_GAMES);
    free(output);
}

static void a_result_that_leaves_the_main_line_stays_as_a_comment(void **state)
{
    (void)state;
    put_file("game", "(;GM[11]SZ[5]RE[W+T];B[c3];W[b4]C[Last])");
    DIALOGUE("", OK("loadsgf game 2"), OK("play w a1"), OK("savesgf game"));
    char *text = get_file("game");
    assert_mentions(text, "W[b4]C[Last\nResult: W+Time]");
    assert_null(strstr(text, "RE["));
    free(text);
}

static void a_loaded_list_is_not_overwritten(void **state)
{
    (void)state;
    put_file("list", "c3 d4\n");
    char *output = talk("--game hex", "loadsgf list\nsavesgf list\nsavesgf game\n", 0);
    assert_mentions(output, "? cannot save file: list is not overwritten: it is not an SGF");
    assert_file("list", "c3", "d4", "\n");
    assert_file("game", "(;", "B[c3]", ")\n");
    free(output);
}

static void links_and_lists_are_loaded_by_the_current_board(void **state)
{
    (void)state;
    put_file("hexworld", "https://hexworld.org/board/#7c1,d4c5e2\n");
    put_file("trmph", "https://trmph.com/hex/board#9,a9e5\n");
    put_file("short", "1. C3 2. d4 3. e5\n");
    put_file("wide", "c3m13");
    put_file("rim", "c3 h b2");
    /* clang-format off */
    DIALOGUE("--size 5",
        "loadsgf rim", "= The moves were read as Tri 5.", "tri-stones w", "= h",
        "loadsgf short 3", "= The moves were read as Tri 5.", "tri-stones b", "= c3",
        "loadsgf wide", "= The moves were read as Hex 13.", "tri-stones w", "= m13",
        "loadsgf short", "= The moves were read as Hex 11.", "tri-stones b", "= c3 e5",
        OK("loadsgf hexworld"), "tri-stones b", "= e2 d4",
        OK("loadsgf trmph"), "tri-stones b", "= a9", "tri-turn", "= black");
    /* clang-format on */
}

static void a_result_in_the_record_alone_is_the_score(void **state)
{
    (void)state;
    put_file("time", "(;GM[11]SZ[5]RE[W+T];B[c3];W[b4];B[d2])");
    put_file("draw", "(;GM[11]SZ[5]RE[Draw];B[c3])");
    put_file("void", "(;GM[11]SZ[5]RE[Void];B[c3])");
    const char *open = "? cannot score: The game is not over";
    /* clang-format off */
    DIALOGUE("",
        OK("loadsgf time"), "final_score", "= W+", "tri-winner", "= none",
        OK("savesgf copy"), OK("undo"), "final_score", open,
        OK("loadsgf copy"), "final_score", "= W+", OK("play w a1"), "final_score", open,
        OK("loadsgf time 3"), "final_score", open,
        OK("loadsgf draw"), "final_score", "= 0",
        OK("loadsgf void"), "final_score", "? cannot score: The record names no winner");
    /* clang-format on */
}

static void a_record_with_an_initial_position_reopens_where_it_was_saved(void **state)
{
    (void)state;
    put_file("game", "(;GM[11]SZ[5]RE[B+R];B[c3];W[b4]IP[];B[d2])");
    /* clang-format off */
    DIALOGUE("",
        OK("loadsgf game"), "tri-stones b", "= c3", OK("savesgf game"),
        OK("loadsgf game"), "tri-stones b", "= c3",
        OK("loadsgf game 99"), "final_score", "= B+", OK("savesgf game"),
        OK("loadsgf game"), "tri-stones b", "= d2 c3");
    /* clang-format on */
}

static void undone_moves_are_saved_but_do_not_come_back(void **state)
{
    (void)state;
    DIALOGUE("", OK("play b a1"), OK("play w b2"), OK("undo"), OK("savesgf game"),
             OK("loadsgf game"), "tri-stones w", "= ", OK("undo"), "tri-stones b", "= ");
    char *text = get_file("game");
    assert_mentions(text, "W[b2]");
    free(text);
}

static void commands_are_listed(void **state)
{
    (void)state;
    const char *names = "name version known_command list_commands quit showboard undo tri-game "
                        "boardsize clear_board tri-style play loadsgf savesgf tri-winner tri-turn "
                        "final_score tri-stones tri-words tri-triangles hexgui-analyze_commands";
    char *output = talk("", "list_commands\nhexgui-analyze_commands\n", 0);
    char name[32];
    while (next_name(&names, name, sizeof name)) {
        char line[40];
        snprintf(line, sizeof line, "\n%s\n", name);
        assert_mentions(output, line);
    }
    assert_mentions(output, "\nstring/Winner/tri-winner\n");
    free(output);
}

static void a_wrong_option_exits_with_2(void **state)
{
    (void)state;
    char *output = talk("--style round", "name\n", 2);
    assert_string_equal(output, "tri-gtp: --style takes hex, diamond or tile, not \"round\"\n");
    free(output);
}

static void an_interrupt_is_told_from_other_comments(void **state)
{
    (void)state;
    assert_true(tri_gtp_is_interrupt(&(tri_gtp_line){.text = "# interrupt"}));
    assert_true(tri_gtp_is_interrupt(&(tri_gtp_line){.text = " #interrupt "}));
    assert_false(tri_gtp_is_interrupt(&(tri_gtp_line){.text = "# interrupted"}));
    assert_false(tri_gtp_is_interrupt(&(tri_gtp_line){.text = "interrupt"}));
}

/* clang-format off */
static void the_winner_can_be_a_draw(void **state)
{
    (void)state;
    put_file("draw.sgf", "(;GM[Havannah]SZ[3];B[c2];W[c4];B[d4];W[d1];B[c1];W[a2];B[b3];W[c3];B[d2];W[e3]"
        ";B[e2];W[b2];B[a3];W[b1];B[a1];W[c5];B[d3];W[e1];B[b4])");
    DIALOGUE("", OK("loadsgf draw.sgf"), "tri-winner", "= draw", "final_score", "= 0",
        "tri-figure", "= none");
}

static void in_misere_the_winner_is_who_did_not_join(void **state)
{
    (void)state;
    DIALOGUE("--game y --size 2 --misere", "tri-misere", "= on",
        OK("play b a1"), OK("play b b1"), "tri-winner", "= white", "tri-figure", "= y a1 b1",
        OK("tri-misere off"), "tri-winner", "= black",
        OK("tri-game havannah"), "tri-misere on", "? Havannah has no misère game");
}

static void boardsize_takes_columns_and_rows(void **state)
{
    (void)state;
    DIALOGUE("--game hex", OK("boardsize 3 1"), OK("play b c1"), "tri-winner", "= black",
        "tri-swap on", "? An oblong board has no swap rule",
        "boardsize 3 0", "? unacceptable size: No board has a side of 0");
}
/* clang-format on */

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(lines_are_read_as_the_protocol_says),
        scratch_test(the_winner_can_be_a_draw),
        scratch_test(in_misere_the_winner_is_who_did_not_join),
        scratch_test(boardsize_takes_columns_and_rows),
        scratch_test(an_overlong_line_gets_one_refusal),
        scratch_test(wrong_commands_change_nothing),
        scratch_test(the_example_is_won_and_judged_afresh),
        scratch_test(the_shortest_way_is_named),
        scratch_test(boards_are_shown),
        scratch_test(every_board_is_listed_drawn_saved_and_loaded),
        scratch_test(a_finished_game_of_every_kind_loads_in_a_new_process),
        scratch_test(a_file_is_the_rest_of_the_line),
        scratch_test(komi_is_a_number_that_changes_nothing),
        scratch_test(loadsgf_stops_before_a_numbered_move),
        scratch_test(saving_to_the_loaded_file_replaces_only_its_game),
        scratch_test(files_that_were_refused_or_loaded_earlier_are_kept_too),
        scratch_test(a_result_that_leaves_the_main_line_stays_as_a_comment),
        scratch_test(a_loaded_list_is_not_overwritten),
        scratch_test(links_and_lists_are_loaded_by_the_current_board),
        scratch_test(a_result_in_the_record_alone_is_the_score),
        scratch_test(a_record_with_an_initial_position_reopens_where_it_was_saved),
        scratch_test(undone_moves_are_saved_but_do_not_come_back),
        scratch_test(commands_are_listed),
        scratch_test(a_wrong_option_exits_with_2),
        cmocka_unit_test(an_interrupt_is_told_from_other_comments),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
