/* Hex on a Tri board, and the dialects of its records. */
#include "game_trees.h"
#include "scratch_files.h"

#include <tri/sgf.h>

enum { MAX_SIZE = 19 };
typedef tri_colour cells[MAX_SIZE][MAX_SIZE]; /* by row and column */

/* A flood over the plain Hex board, which knows nothing of spheres. It erases what it reaches. */
static bool floods_across(cells grid, int size, tri_colour colour, int row, int column)
{
    static const int steps[6][2] = {{0, 1}, {0, -1}, {1, 0}, {-1, 0}, {1, -1}, {-1, 1}};
    if (row < 0 || row >= size || column < 0 || column >= size || grid[row][column] != colour)
        return false;
    grid[row][column] = TRI_EMPTY;
    bool across = (colour == TRI_BLACK ? row : column) == size - 1;
    for (int i = 0; i < 6 && !across; i++)
        across = floods_across(grid, size, colour, row + steps[i][0], column + steps[i][1]);
    return across;
}

static tri_colour plain_winner(cells grid, int size)
{
    cells copy;
    memcpy(copy, grid, sizeof copy);
    for (int i = 0; i < size; i++) {
        if (floods_across(copy, size, TRI_BLACK, 0, i))
            return TRI_BLACK;
        if (floods_across(copy, size, TRI_WHITE, i, 0))
            return TRI_WHITE;
    }
    return TRI_EMPTY;
}

static int cell_move(const tri_game *game, int row, int column)
{
    char name[16];
    snprintf(name, sizeof name, "%c%d", 'a' + column, row + 1);
    return tri_game_find_move(game, name);
}

static void every_small_position_agrees_with_plain_hex(void **state)
{
    (void)state;
    for (int size = 2; size <= 3; size++) {
        tri_game *game = make_game(TRI_KIND_HEX, size, TRI_STYLE_HEX);
        for (int code = 0; code < (size == 2 ? 81 : 19683); code++) {
            cells grid = {{TRI_EMPTY}};
            tri_position position = *tri_game_position(game);
            for (int cell = 0, rest = code; cell < size * size; cell++, rest /= 3) {
                grid[cell / size][cell % size] = (tri_colour)(rest % 3);
                tri_position_set(&position, cell_move(game, cell / size, cell % size),
                                 (tri_colour)(rest % 3));
            }
            assert_int_equal(tri_position_winner(&position), plain_winner(grid, size));
        }
        tri_game_free(game);
    }
}

static void random_games_agree_with_plain_hex(void **state)
{
    (void)state;
    tri_random random = {2};
    for (int size = 2; size <= MAX_SIZE; size++)
        for (int round = 0; round < 10; round++) {
            tri_game *game =
                make_game(TRI_KIND_HEX, size, round % 2 ? TRI_STYLE_TILE : TRI_STYLE_HEX);
            tri_game_set_swap_rule(game, round < 5);
            cells grid = {{TRI_EMPTY}};
            while (tri_game_winner(game) == TRI_EMPTY) {
                int row = tri_random_below(&random, size);
                int column = tri_random_below(&random, size);
                if (grid[row][column] != TRI_EMPTY)
                    continue;
                grid[row][column] = tri_game_turn(game);
                assert_true(tri_game_play(game, cell_move(game, row, column), NULL));
                if (tri_game_can_swap(game)) {
                    play_moves(game, "swap");
                    grid[row][column] = TRI_EMPTY;
                    grid[column][row] = TRI_WHITE;
                }
                assert_int_equal(tri_game_winner(game), plain_winner(grid, size));
            }
            tri_game_free(game);
        }
}

enum { FILE_NAME, GAMES, SIZE, CONNECTED, RESIGNED, TURN, BLACK, WHITE, COLUMNS };

static void assert_as_listed(const tri_game *game, char **row)
{
    assert_int_equal(tri_game_kind(game), TRI_KIND_HEX);
    assert_int_equal(tri_game_size(game), strtol(row[SIZE], NULL, 10));
    assert_string_equal(tri_colour_name(tri_position_winner(tri_game_position(game))),
                        row[CONNECTED]);
    assert_string_equal(tri_colour_name(tri_game_resigned(game)), row[RESIGNED]);
    assert_string_equal(tri_colour_name(tri_game_turn(game)), row[TURN]);
    assert_stones(game, TRI_BLACK, row[BLACK]);
    assert_stones(game, TRI_WHITE, row[WHITE]);
}

static void check_dialect(char **row)
{
    char *path = tri_path_join(TEST_DATA "/records/dialects", row[FILE_NAME]);
    tri_collection *games = tri_collection_load(path, NULL);
    assert_non_null(games);
    assert_int_equal(tri_collection_count(games), strtol(row[GAMES], NULL, 10));
    tri_error error;
    tri_game *game = tri_sgf_load(path, &error);
    if (!game)
        fail_msg("%s: %s", path, error.message);
    assert_as_listed(game, row);
    assert_int_equal(tri_game_swap_rule(game),
                     strstr(row[FILE_NAME], "swap") || strstr(row[FILE_NAME], "golem"));
    char *text = tri_sgf_write(game, NULL);
    tri_game *saved = read_game(text);
    assert_as_listed(saved, row);
    assert_same_tree(game, saved);
    tri_game_free(saved);
    tri_game_free(game);
    tri_collection_free(games);
    free(text);
    free(path);
}

static void each_dialect_loads_and_loads_again_after_saving(void **state)
{
    (void)state;
    FILE *table = fopen(TEST_DATA "/records/dialects.tsv", "r");
    assert_non_null(table);
    char line[256];
    char *row[COLUMNS];
    int count = 0;
    read_row(table, line, sizeof line, row, COLUMNS);
    for (; read_row(table, line, sizeof line, row, COLUMNS) == COLUMNS; count++)
        check_dialect(row);
    fclose(table);
    assert_int_equal(count, count_files(TEST_DATA "/records/dialects", "sgf"));
}

static void little_golem_keeps_its_names_with_the_first_mover(void **state)
{
    (void)state;
    tri_game *game = tri_sgf_load(TEST_DATA "/records/dialects/golem-swap.hsgf", NULL);
    assert_non_null(game);
    assert_string_equal(tri_game_player(game, TRI_BLACK), "Black;]");
    assert_string_equal(tri_game_player(game, TRI_WHITE), "[x] Whíte");
    char *text = tri_sgf_write(game, NULL);
    assert_mentions(text, "RE[W+Resign]");
    assert_mentions(text, ";B[a2];W[swap-pieces];B[a2];W[c3];B[resign])");
    free(text);
    tri_game_free(game);
}

static void our_own_records_are_taken_at_their_word(void **state)
{
    (void)state;
    static const char *const cases[][3] = {
        {"(;GM[11]AP[Tri:0.1.0];B[a2];W[swap-pieces];W[c3])", "-", "b1 c3"},
        {"(;GM[11]AP[Tri:0.1.0];B[a2];W[swap-sides];B[c3])", "a2 c3", "-"},
        {"(;GM[11]AP[Tri:0.1.0]US[twogtp.py];B[a2];W[swap-pieces])", "-", "b1"},
        {"(;GM[11]AP[Tri:0.1.0]SO[littlegolem];W[a2])", "-", "a2"},
        /* One of ours from Little Golem, saved again by another program. */
        {"(;GM[11]AP[HexGui:0.10]SO[littlegolem];B[a2];W[c3])", "a2", "c3"},
        {"(;GM[Tri];B[a2];W[swap];W[c3])", "-", "a2 c3"},
    };
    for (int i = 0; i < TRI_COUNT(cases); i++) {
        tri_game *game = read_game(cases[i][0]);
        assert_stones(game, TRI_BLACK, cases[i][1]);
        assert_stones(game, TRI_WHITE, cases[i][2]);
        tri_game_free(game);
    }
}

/* HexGui would play the move before the set-up, and its swap mirrors every stone. */
static void nothing_is_written_that_hexgui_reads_otherwise(void **state)
{
    (void)state;
    tri_game *game = read_game("(;GM[11]SZ[3]TRISWAP[on]AB[a1][c3];AE[a1]W[a1])");
    char *text = tri_sgf_write(game, NULL);
    assert_mentions(text, ";AE[a1];W[a1])");
    assert_false(tri_game_can_swap(game));
    free(text);
    tri_game_free(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_small_position_agrees_with_plain_hex),
        cmocka_unit_test(random_games_agree_with_plain_hex),
        cmocka_unit_test(each_dialect_loads_and_loads_again_after_saving),
        cmocka_unit_test(little_golem_keeps_its_names_with_the_first_mover),
        cmocka_unit_test(our_own_records_are_taken_at_their_word),
        cmocka_unit_test(nothing_is_written_that_hexgui_reads_otherwise),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
