#include "testing.h"

enum { FAR = 10000 };

/* The plain search: distances from `start` in its colour, by relaxing the triangles' sides until
 * nothing changes. It shares neither the rings nor the union-find with the library. */
static void plain_distances(const tri_position *position, int start, int *distance)
{
    const tri_board *board = position->board;
    tri_colour colour = tri_position_at(position, tri_move_of(start));
    for (int point = 0; point < TRI_MAX_POINTS; point++)
        distance[point] = point == start ? 0 : FAR;
    static int sides[6 * TRI_MAX_POINTS][2];
    int count = 0;
    for (int side = 0; colour != TRI_EMPTY && side < 3 * board->triangle_count; side++) {
        int a = sides[count][0] = board->triangles[side / 3][side % 3];
        int b = sides[count][1] = board->triangles[side / 3][(side + 1) % 3];
        count += position->colours[tri_move_of(a)] == colour &&
                 position->colours[tri_move_of(b)] == colour;
    }
    for (bool changed = true; changed;) {
        changed = false;
        for (int side = 0; side < count; side++)
            if (distance[sides[side][0]] + 1 < distance[sides[side][1]]) {
                distance[sides[side][1]] = distance[sides[side][0]] + 1;
                changed = true;
            }
    }
}

/* Checks groups and winner against the plain search, and returns how many colours have won. */
static int assert_groups(const tri_position *position)
{
    int points = tri_board_point_count(position->board);
    bool seen[TRI_MAX_POINTS] = {false};
    bool won[3] = {false};
    for (int start = 0; start < points; start++) {
        tri_colour colour = tri_position_at(position, tri_move_of(start));
        int group = tri_position_group(position, start);
        assert_int_equal(group < 0, colour == TRI_EMPTY);
        if (seen[start] || colour == TRI_EMPTY)
            continue;
        int distance[TRI_MAX_POINTS];
        plain_distances(position, start, distance);
        for (int point = 0; point < points; point++) {
            assert_int_equal(tri_position_group(position, point) == group, distance[point] < FAR);
            seen[point] |= distance[point] < FAR;
        }
        won[colour] |= distance[tri_antipode(start)] < FAR;
    }
    assert_int_equal(position->winner == TRI_BLACK, won[TRI_BLACK]);
    assert_int_equal(position->winner == TRI_WHITE, won[TRI_WHITE]);
    return won[TRI_BLACK] + won[TRI_WHITE];
}

static void every_small_colouring_has_one_winner(void **state)
{
    (void)state;
    const board_spec specs[] = {{TRI_KIND_TRI, 2, TRI_STYLE_HEX},
                                {TRI_KIND_TRI, 2, TRI_STYLE_DIAMOND},
                                {TRI_KIND_TRI, 3, TRI_STYLE_HEX},
                                {TRI_KIND_TRI, 3, TRI_STYLE_DIAMOND}};
    for (int i = 0; i < TRI_COUNT(specs); i++) {
        tri_board *board = make_board(specs[i]);
        for (int bits = 0; bits < 1 << board->move_count; bits++) {
            tri_position position;
            tri_position_load(&position, board, NULL);
            for (int move = 0; move < board->move_count; move++)
                tri_position_set(&position, move, bits >> move & 1 ? TRI_BLACK : TRI_WHITE);
            assert_int_equal(assert_groups(&position), 1);
        }
        tri_board_free(board);
    }
}

static void union_find_agrees_with_a_plain_search(void **state)
{
    (void)state;
    tri_random random = {2};
    board_spec spec;
    for (int i = 0; nth_board(i, &spec); i++) {
        tri_board *board = make_board(spec);
        tri_position *position = tri_position_new(board);
        for (int round = 0; round < 12; round++) {
            scatter_stones(position, &random, 1);
            assert_int_equal(assert_groups(position), 1);
            scatter_stones(position, &random, tri_random_unit(&random));
            for (int change = 0; change < 3; change++)
                tri_position_set(position, tri_random_below(&random, board->move_count),
                                 (tri_colour)change);
            assert_true(assert_groups(position) <= 1);
        }
        tri_position_free(position);
        tri_board_free(board);
    }
}

static void assert_shortest_loop(const tri_position *position)
{
    int loop[TRI_MAX_POINTS];
    int length = tri_position_loop(position, loop, TRI_MAX_POINTS);
    int shortest = FAR;
    for (int point = 0; point < tri_board_point_count(position->board); point += 2) {
        int distance[TRI_MAX_POINTS];
        plain_distances(position, point, distance);
        if (distance[point + 1] < shortest)
            shortest = distance[point + 1];
    }
    assert_int_equal(length, shortest == FAR ? 0 : 2 * shortest);
    assert_int_equal(tri_position_loop(position, NULL, 0), length);
    for (int i = 0; i < length; i++) {
        assert_int_equal(tri_position_at(position, tri_move_of(loop[i])), position->winner);
        assert_true(tri_board_edge_between(position->board, loop[i], loop[(i + 1) % length]) >= 0);
        assert_int_equal(loop[(i + length / 2) % length], tri_antipode(loop[i]));
    }
}

static void the_loop_is_a_shortest_one(void **state)
{
    (void)state;
    tri_random random = {3};
    board_spec spec;
    for (int i = 0; nth_board(i, &spec); i++) {
        tri_board *board = make_board(spec);
        tri_position position;
        tri_position_load(&position, board, NULL);
        for (int round = 0; round < 600 / board->move_count; round++) {
            scatter_stones(&position, &random, round % 2 ? 0.8F : 1);
            assert_shortest_loop(&position);
        }
        tri_board_free(board);
    }
}

static void hex_and_tile_are_one_game(void **state)
{
    (void)state;
    board_spec spec;
    for (int i = 0; nth_board(i, &spec); i++) {
        if (spec.style != TRI_STYLE_TILE)
            continue;
        tri_board *tile = make_board(spec);
        tri_board *hex = make_board((board_spec){spec.kind, spec.size, TRI_STYLE_HEX});
        assert_memory_equal(tile->triangles, hex->triangles, sizeof hex->triangles);
        assert_memory_equal(tile->names, hex->names, sizeof hex->names);
        tri_board_free(tile);
        tri_board_free(hex);
    }
}

static void assert_words(const tri_position *position, tri_colour colour, const char *expected)
{
    int points[TRI_MAX_EQUATOR];
    int count = tri_position_words(position, colour, points, TRI_MAX_EQUATOR);
    char wanted[TRI_WORD_SIZE];
    int listed = 0;
    for (; next_name(&expected, wanted, sizeof wanted); listed++) {
        int found = 0;
        for (int i = 0; i < count; i++) {
            char word[TRI_WORD_SIZE];
            tri_position_word(position, points[i], word, sizeof word);
            found += strcmp(word, wanted) == 0;
        }
        assert_int_equal(found, 1);
    }
    assert_int_equal(count, listed);
}

static void the_table_of_positions_holds(void **state)
{
    (void)state;
    FILE *file = fopen(TEST_DATA "/positions.tsv", "r");
    assert_non_null(file);
    char line[8192];
    char *field[7];
    int rows = 0;
    read_row(file, line, sizeof line, field, 7);
    for (; read_row(file, line, sizeof line, field, 7) == 7; rows++) {
        board_spec spec = {TRI_KIND_TRI, (int)strtol(field[0], NULL, 10), TRI_STYLE_HEX};
        assert_true(tri_style_parse(field[1], &spec.style));
        tri_board *board = make_board(spec);
        tri_position position;
        tri_position_load(&position, board, NULL);
        put_stones(&position, TRI_BLACK, field[2]);
        put_stones(&position, TRI_WHITE, field[3]);
        assert_string_equal(tri_colour_name(tri_position_winner(&position)), field[4]);
        assert_words(&position, TRI_BLACK, field[5]);
        assert_words(&position, TRI_WHITE, field[6]);
        tri_board_free(board);
    }
    fclose(file);
    assert_int_equal(rows, 204);
}

static void the_longest_word_fits_and_a_short_buffer_cuts_it(void **state)
{
    (void)state;
    tri_board *board = make_board((board_spec){TRI_KIND_TRI, 19, TRI_STYLE_HEX});
    tri_position position;
    tri_position_load(&position, board, NULL);
    for (int move = 0; move < board->equator_count; move++)
        tri_position_set(&position, move, TRI_WHITE);
    char start[6];
    assert_int_equal(tri_position_word(&position, 0, start, sizeof start), 2 * (26 + 28) + 79);
    assert_string_equal(start, "A-B-C");
    tri_board_free(board);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_small_colouring_has_one_winner),
        cmocka_unit_test(union_find_agrees_with_a_plain_search),
        cmocka_unit_test(the_loop_is_a_shortest_one),
        cmocka_unit_test(hex_and_tile_are_one_game),
        cmocka_unit_test(the_table_of_positions_holds),
        cmocka_unit_test(the_longest_word_fits_and_a_short_buffer_cuts_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
