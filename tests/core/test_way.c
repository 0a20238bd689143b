/* The shortest way and the coach's marks, against plain searches of the whole sphere. */
#include "testing.h"
#include "threats.h"

enum { FAR = 1 << 20 };

#define MIDDLE "e3 f d2 b4 c1 e6 d5 a6 a4 c2 d1 d7 g4 b2 c7 e b1 g5 a7 g1 f5 f6 i c6 b5 a5"

static tri_colour colour_at(const tri_position *position, int point)
{
    return tri_position_at(position, tri_move_of(point));
}

/* The fewest empty points on a path from `start` to its antipode, by relaxing the triangles' sides
 * until nothing changes. */
static int plain_distance(const tri_position *position, tri_colour colour, int start)
{
    const tri_board *board = position->board;
    int distance[TRI_MAX_POINTS];
    for (int point = 0; point < TRI_MAX_POINTS; point++)
        distance[point] = point == start ? 0 : FAR;
    for (bool changed = true; changed;) {
        changed = false;
        for (int side = 0; side < 3 * board->triangle_count; side++) {
            int a = board->triangles[side / 3][side % 3];
            int b = board->triangles[side / 3][(side + 1) % 3];
            int there = position->colours[b / 2];
            int through = distance[a] + (there == TRI_EMPTY);
            if (through < distance[b] && (there == TRI_EMPTY || there == (int)colour)) {
                distance[b] = through;
                changed = true;
            }
        }
    }
    return distance[tri_antipode(start)];
}

/* On the larger boards it starts only from the equator, which every such path must meet. */
static int plain_needed(const tri_position *position, tri_colour colour)
{
    const tri_board *board = position->board;
    int starts = board->move_count < 50 ? board->move_count : board->equator_count;
    int least = FAR;
    for (int move = 0; move < starts; move++) {
        if (tri_position_at(position, move) == tri_opponent(colour))
            continue;
        int distance = plain_distance(position, colour, tri_point_of(move));
        least = distance < least ? distance : least;
    }
    return least == FAR ? -1 : least;
}

static bool adjacent(const tri_position *position, int a, int b)
{
    return tri_board_edge_between(position->board, a, b) >= 0;
}

static bool is_bridge(const tri_position *position, int a, int gap, int b)
{
    if (!colour_at(position, a) || !colour_at(position, b) || colour_at(position, gap))
        return false;
    for (int point = 0; point < tri_board_point_count(position->board); point++)
        if (!colour_at(position, point) && tri_move_of(point) != tri_move_of(gap) &&
            adjacent(position, point, a) && adjacent(position, point, b))
            return true;
    return false;
}

/* `used` marks the way's moves. */
static void assert_bridges(const tri_position *position, const tri_way *way, bool *used)
{
    tri_bridge bridges[TRI_MAX_WAY_BRIDGES];
    int count = tri_way_bridges(position, way, bridges);
    int seen = 0;
    for (int i = 0; i < way->length - 1; i++) {
        int before = i ? way->points[i - 1] : tri_antipode(way->points[way->length - 2]);
        if (!is_bridge(position, before, way->points[i], way->points[i + 1]))
            continue;
        assert_true(seen < count);
        const tri_bridge *bridge = &bridges[seen++];
        int spare = bridge->carrier[1];
        assert_int_equal(bridge->ends[0], before);
        assert_int_equal(bridge->ends[1], way->points[i + 1]);
        assert_int_equal(bridge->carrier[0], way->points[i]);
        assert_int_not_equal(tri_position_group(position, before),
                             tri_position_group(position, bridge->ends[1]));
        assert_int_equal(colour_at(position, spare), TRI_EMPTY);
        assert_true(adjacent(position, spare, before));
        assert_true(adjacent(position, spare, bridge->ends[1]));
        assert_false(used[tri_move_of(spare)]);
        used[tri_move_of(spare)] = true;
    }
    assert_int_equal(count, seen);
}

static void assert_way(const tri_position *position, tri_colour colour, int needed)
{
    tri_way way;
    int moves[TRI_MAX_MOVES];
    tri_find_way(position, colour, &way);
    assert_int_equal(way.needed, needed);
    assert_int_equal(tri_position_way(position, colour, moves, TRI_MAX_MOVES), needed);
    if (needed < 0) {
        assert_int_equal(way.length, 0);
        return;
    }
    assert_int_equal(tri_board_zone(position->board, way.points[0]), TRI_EQUATOR);
    assert_int_equal(way.points[way.length - 1], tri_antipode(way.points[0]));
    tri_position filled = *position;
    bool used[TRI_MAX_MOVES] = {false};
    int zones[3] = {0};
    int empty = 0;
    for (int i = 0; i < way.length - 1; i++) {
        int move = tri_move_of(way.points[i]);
        assert_true(adjacent(position, way.points[i], way.points[i + 1]));
        assert_int_not_equal(tri_position_at(position, move), tri_opponent(colour));
        assert_false(used[move]);
        used[move] = true;
        zones[tri_board_zone(position->board, way.points[i])]++;
        if (tri_position_at(position, move) == TRI_EMPTY)
            assert_int_equal(moves[empty++], move);
        tri_position_set(&filled, move, colour);
    }
    assert_int_equal(empty, needed);
    assert_int_equal(filled.winner, colour);
    assert_true(zones[TRI_NORTH] >= zones[TRI_SOUTH]);
    assert_bridges(position, &way, used);
}

static void assert_immediate_wins(const tri_position *position, tri_colour colour)
{
    int moves[TRI_MAX_MOVES];
    int count = tri_immediate_wins(position, colour, moves);
    int seen = 0;
    for (int move = 0; !position->winner && move < position->board->move_count; move++) {
        if (tri_position_at(position, move) != TRI_EMPTY)
            continue;
        tri_position next = *position;
        tri_position_set(&next, move, colour);
        if (next.winner == colour) {
            assert_true(seen < count);
            assert_int_equal(moves[seen++], move);
        }
    }
    assert_int_equal(count, seen);
}

static void ways_agree_with_a_plain_search_on_every_board(void **state)
{
    (void)state;
    tri_random random = {11};
    board_spec spec;
    for (int i = 0; nth_board(i, &spec); i++) {
        tri_board *board = make_board(spec);
        tri_position position;
        tri_position_load(&position, board, NULL);
        for (int round = 0; round < 2 + 400 / board->move_count; round++) {
            scatter_stones(&position, &random, tri_random_unit(&random));
            for (int move = 0; round % 3 == 1 && move < board->equator_count; move++) /* Hex */
                tri_position_set(&position, move,
                                 2 * move < board->equator_count ? TRI_BLACK : TRI_WHITE);
            for (tri_colour colour = TRI_BLACK; colour <= TRI_WHITE; colour++) {
                assert_way(&position, colour, plain_needed(&position, colour));
                assert_immediate_wins(&position, colour);
            }
        }
        tri_board_free(board);
    }
}

/* A position is a number with a digit in base 3 for each move: empty, black or white. The fewest
 * stones that win are one more than after the best next stone, which has a higher number. */
static void no_smaller_set_wins_in_any_position_of_size_2(void **state)
{
    (void)state;
    enum { MOVES = 10, POSITIONS = 59049 };
    static int8_t needed[POSITIONS];
    for (tri_style style = TRI_STYLE_HEX; style <= TRI_STYLE_DIAMOND; style++) {
        tri_board *board = make_board((board_spec){TRI_KIND_TRI, 2, style});
        assert_int_equal(board->move_count, MOVES);
        for (int code = POSITIONS - 1; code >= 0; code--) {
            uint8_t colours[MOVES];
            int least = -1;
            for (int move = 0, digit = 1; move < MOVES; move++, digit *= 3) {
                colours[move] = (uint8_t)(code / digit % 3);
                if (!colours[move] && needed[code + digit] >= 0 &&
                    (least < 0 || needed[code + digit] + 1 < least))
                    least = needed[code + digit] + 1;
            }
            tri_position position;
            tri_position_load(&position, board, colours);
            needed[code] = (int8_t)(position.winner == TRI_BLACK ? 0 : least);
            assert_way(&position, TRI_BLACK, needed[code]);
            assert_immediate_wins(&position, TRI_BLACK);
        }
        tri_board_free(board);
    }
}

/* Extends the path in every way that could have `needed` empty moves, and returns the most bridges
 * on any that closes. */
static int most_bridges(const tri_position *position, int *path, int length, int needed, bool *used)
{
    int most = -1;
    const int *ring;
    int count = tri_board_neighbours(position->board, path[length - 1], &ring);
    for (int i = 0; i < count; i++) {
        tri_colour colour = colour_at(position, ring[i]);
        int left = needed - (colour == TRI_EMPTY);
        int found = -1;
        path[length] = ring[i];
        if (left < 0 || colour == TRI_WHITE)
            continue;
        if (ring[i] == tri_antipode(path[0])) {
            found = is_bridge(position, tri_antipode(path[length - 1]), path[0], path[1]);
            for (int k = 1; k < length; k++)
                found += is_bridge(position, path[k - 1], path[k], path[k + 1]);
        } else if (!used[tri_move_of(ring[i])]) {
            used[tri_move_of(ring[i])] = true;
            found = most_bridges(position, path, length + 1, left, used);
            used[tri_move_of(ring[i])] = false;
        }
        most = found > most ? found : most;
    }
    return most;
}

static void no_equally_short_way_has_more_bridges(void **state)
{
    (void)state;
    const board_spec specs[] = {{TRI_KIND_TRI, 4, TRI_STYLE_HEX},
                                {TRI_KIND_TRI, 4, TRI_STYLE_DIAMOND},
                                {TRI_KIND_GEODESIC, 1, TRI_STYLE_HEX}};
    tri_random random = {12};
    for (int i = 0; i < TRI_COUNT(specs); i++) {
        tri_board *board = make_board(specs[i]);
        tri_position position;
        tri_position_load(&position, board, NULL);
        int total = 0;
        for (int round = 0; round < 150; round++) {
            scatter_stones(&position, &random, 0.4F);
            tri_way way;
            tri_bridge bridges[TRI_MAX_WAY_BRIDGES];
            tri_find_way(&position, TRI_BLACK, &way);
            int most = 0;
            for (int move = 0; move < board->equator_count; move++) {
                int path[TRI_MAX_POINTS] = {tri_point_of(move)};
                bool used[TRI_MAX_MOVES] = {false};
                used[move] = true;
                int found = most_bridges(&position, path, 1, way.needed, used);
                most = found > most ? found : most;
            }
            assert_int_equal(tri_way_bridges(&position, &way, bridges), most);
            total += most;
        }
        assert_true(total > 20);
        tri_board_free(board);
    }
}

static void a_bridge_across_the_equator_is_found(void **state)
{
    (void)state;
    tri_board *board = make_board((board_spec){TRI_KIND_TRI, 5, TRI_STYLE_HEX});
    tri_position position;
    tri_position_load(&position, board, NULL);
    put_stones(&position, TRI_BLACK, "c1 c2 c3 c4 c5");
    tri_way way;
    tri_bridge bridges[TRI_MAX_WAY_BRIDGES];
    tri_find_way(&position, TRI_BLACK, &way);
    assert_int_equal(way.needed, 1);
    assert_int_equal(tri_way_bridges(&position, &way, bridges), 1);
    for (int i = 0; i < 2; i++)
        assert_int_equal(tri_board_zone(board, bridges[0].carrier[i]), TRI_EQUATOR);
    tri_board_free(board);
}

static void a_middle_game_needs_five_and_four(void **state)
{
    (void)state;
    tri_game *game = make_game(TRI_KIND_TRI, 7, TRI_STYLE_HEX);
    play_moves(game, MIDDLE);
    const tri_position *position = tri_game_position(game);
    assert_way(position, TRI_BLACK, 5);
    assert_way(position, TRI_WHITE, 4);
    int moves[3] = {TRI_NO_MOVE, TRI_NO_MOVE, TRI_NO_MOVE};
    assert_int_equal(tri_position_way(position, TRI_BLACK, NULL, 0), 5);
    assert_int_equal(tri_position_way(position, TRI_BLACK, moves, 2), 5);
    assert_int_not_equal(moves[1], TRI_NO_MOVE);
    assert_int_equal(moves[2], TRI_NO_MOVE);
    assert_int_equal(tri_position_way(position, TRI_EMPTY, moves, 3), -1);
    tri_game_free(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ways_agree_with_a_plain_search_on_every_board),
        cmocka_unit_test(no_smaller_set_wins_in_any_position_of_size_2),
        cmocka_unit_test(no_equally_short_way_has_more_bridges),
        cmocka_unit_test(a_bridge_across_the_equator_is_found),
        cmocka_unit_test(a_middle_game_needs_five_and_four),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
