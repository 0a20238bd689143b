/* Every reason is true and none is missing, by trying moves on the board. */
#include "reasons.h"
#include "testing.h"

typedef struct trial {
    tri_position before, after;
    tri_colour colour, opponent;
    int move, last;
} trial;

static tri_position with_stone(const tri_position *position, int move, tri_colour colour)
{
    tri_position next = *position;
    tri_position_set(&next, move, colour);
    return next;
}

static bool wins_at(const tri_position *position, int move, tri_colour colour)
{
    return !position->colours[move] && with_stone(position, move, colour).winner == colour;
}

static int count_wins(const tri_position *position, tri_colour colour)
{
    int count = 0;
    for (int move = 0; move < position->board->move_count; move++)
        count += wins_at(position, move, colour);
    return count;
}

static int needs(const tri_position *position, tri_colour colour)
{
    return tri_position_way(position, colour, NULL, 0);
}

static bool touches_both(const trial *t, int point, int a, int b)
{
    return tri_board_edge_between(t->before.board, point, a) >= 0 &&
           tri_board_edge_between(t->before.board, point, b) >= 0;
}

static bool are_apart(const trial *t, const tri_position *position, int a, int b)
{
    return position->colours[a / 2] == t->colour && position->colours[b / 2] == t->colour &&
           tri_position_group(position, a) != tri_position_group(position, b);
}

/* The points are a path to an antipode with that many empty points. True if it holds the move. */
static bool assert_path(const trial *t, const tri_reason *reason, const tri_position *position,
                        tri_colour colour, int empty)
{
    const int16_t *points = reason->points;
    bool has_move = false;
    assert_int_equal(points[reason->point_count - 1], tri_antipode(points[0]));
    for (int i = 1; i < reason->point_count; i++) {
        assert_true(tri_board_edge_between(position->board, points[i - 1], points[i]) >= 0);
        assert_int_not_equal(position->colours[points[i] / 2], tri_opponent(colour));
        empty -= !position->colours[points[i] / 2];
        has_move |= points[i] / 2 == t->move;
    }
    assert_int_equal(empty, 0);
    return has_move;
}

static void assert_threats(const trial *t, const tri_reason *reason)
{
    assert_int_equal(reason->point_count, count_wins(&t->after, t->colour));
    for (int i = 0; i < reason->point_count; i++)
        assert_true(wins_at(&t->after, reason->points[i] / 2, t->colour));
}

static void assert_reason(const trial *t, const tri_reason *reason)
{
    const int16_t *points = reason->points;
    tri_reason_kind kind = reason->kind;
    bool defends = kind == TRI_REASON_BLOCKS_WIN || kind == TRI_REASON_LENGTHENS_WAY ||
                   kind == TRI_REASON_TAKES_WAY;
    tri_colour player = defends ? t->opponent : t->colour;
    assert_int_equal(reason->before, needs(&t->before, player));
    assert_int_equal(reason->after, needs(&t->after, player));
    if (defends) {
        assert_true(assert_path(t, reason, &t->before, player, reason->before));
        assert_int_equal(kind == TRI_REASON_BLOCKS_WIN, wins_at(&t->before, t->move, player));
        assert_true(kind == TRI_REASON_BLOCKS_WIN ||
                    (kind == TRI_REASON_LENGTHENS_WAY) == (reason->after > reason->before));
    } else if (kind == TRI_REASON_WINS || kind == TRI_REASON_SHORTENS_WAY) {
        assert_true(assert_path(t, reason, &t->after, player, reason->after));
        assert_int_equal(reason->after, reason->before - 1);
        assert_int_equal(kind == TRI_REASON_WINS, t->after.winner == player);
    } else if (kind == TRI_REASON_DOUBLE_THREAT) {
        assert_threats(t, reason);
        assert_true(reason->point_count >= 2 && count_wins(&t->after, t->opponent) == 0);
    } else if (kind == TRI_REASON_THREAT) {
        assert_threats(t, reason);
        assert_true(reason->point_count == 1 && count_wins(&t->before, player) == 0);
    } else if (kind == TRI_REASON_KEEPS_BRIDGE) {
        assert_true(are_apart(t, &t->before, points[0], points[1]));
        assert_false(are_apart(t, &t->after, points[0], points[1]));
        assert_true(points[2] / 2 == t->last || t->last == TRI_NO_MOVE);
        assert_int_equal(t->before.colours[points[2] / 2], t->opponent);
        assert_true(touches_both(t, points[2], points[0], points[1]));
    } else if (kind == TRI_REASON_MUST_PLAY) {
        int listed = 0;
        for (int i = 0; i < reason->point_count; i++)
            listed += points[i] / 2 == t->move;
        assert_int_equal(listed, 1);
    } else {
        assert_true(points[0] / 2 == t->move && are_apart(t, &t->after, points[0], points[1]));
        assert_int_not_equal(points[2] / 2, points[3] / 2);
        for (int i = 2; i < 4; i++)
            assert_true(!t->after.colours[points[i] / 2] &&
                        touches_both(t, points[i], points[0], points[1]));
    }
}

static void check_move(trial *t, int *seen)
{
    tri_reason reasons[TRI_REASON_COUNT];
    int count = tri_find_reasons(&t->before, t->colour, t->move, t->last, reasons);
    if (t->before.colours[t->move] || t->before.winner) {
        assert_int_equal(count, 0);
        return;
    }
    t->after = with_stone(&t->before, t->move, t->colour);
    bool has[TRI_REASON_COUNT] = {false};
    for (int i = 0; i < count; i++) {
        assert_true(i == 0 || reasons[i].kind > reasons[i - 1].kind);
        assert_reason(t, &reasons[i]);
        has[reasons[i].kind] = true;
        seen[reasons[i].kind]++;
    }
    assert_int_equal(has[TRI_REASON_WINS], t->after.winner == t->colour);
    if (has[TRI_REASON_WINS])
        return;
    assert_int_equal(has[TRI_REASON_BLOCKS_WIN], wins_at(&t->before, t->move, t->opponent));
    if (needs(&t->after, t->colour) < needs(&t->before, t->colour))
        assert_true(has[TRI_REASON_SHORTENS_WAY] || has[TRI_REASON_THREAT] ||
                    has[TRI_REASON_DOUBLE_THREAT]);
    if (needs(&t->after, t->opponent) > needs(&t->before, t->opponent))
        assert_true(has[TRI_REASON_LENGTHENS_WAY] || has[TRI_REASON_BLOCKS_WIN]);
}

static bool needs_a_line(int kind)
{
    return kind == TRI_REASON_LADDER || kind == TRI_REASON_ONLY_BRIDGES ||
           kind == TRI_REASON_LATER_FORK || kind == TRI_REASON_LATER_BRIDGES ||
           kind == TRI_REASON_CROSSES;
}

static void every_reason_is_true_on_every_family_of_board(void **state)
{
    (void)state;
    const board_spec specs[] = {
        {TRI_KIND_TRI, 3, TRI_STYLE_HEX},      {TRI_KIND_TRI, 7, TRI_STYLE_TILE},
        {TRI_KIND_TRI, 5, TRI_STYLE_DIAMOND},  {TRI_KIND_HEX, 6, TRI_STYLE_HEX},
        {TRI_KIND_GEODESIC, 1, TRI_STYLE_HEX}, {TRI_KIND_GEODESIC, 2, TRI_STYLE_HEX}};
    tri_random random = {13};
    for (int i = 0; i < TRI_COUNT(specs); i++) {
        tri_game *game = make_game(specs[i].kind, specs[i].size, specs[i].style);
        const tri_position *start = tri_game_position(game);
        int moves = start->board->move_count;
        int seen[TRI_REASON_COUNT] = {0};
        for (int round = 0; round < 6000 / moves; round++) {
            trial t = {.before = *start, .colour = (tri_colour)(1 + round % 2)};
            scatter_stones(&t.before, &random, 0.3F + 0.5F * tri_random_unit(&random));
            for (int move = 0; move < moves; move++)
                if (start->colours[move])
                    tri_position_set(&t.before, move, (tri_colour)start->colours[move]);
            t.opponent = tri_opponent(t.colour);
            for (; t.move < moves; t.move++) {
                const int *ring;
                int degree = tri_board_neighbours(start->board, 2 * t.move, &ring);
                t.last = round % 8 ? ring[tri_random_below(&random, degree)] / 2 : TRI_NO_MOVE;
                check_move(&t, seen);
            }
        }
        for (int kind = 0; kind < TRI_REASON_COUNT; kind++)
            assert_int_equal(seen[kind] > 0, !needs_a_line(kind));
        tri_game_free(game);
    }
}

static tri_reason first_reason(const char *moves, const char *name)
{
    tri_game *game = make_game(TRI_KIND_HEX, 5, TRI_STYLE_HEX);
    tri_reason reasons[TRI_REASON_COUNT];
    play_moves(game, moves);
    assert_true(tri_find_reasons(tri_game_position(game), tri_game_turn(game),
                                 tri_game_find_move(game, name), tri_game_last_move(game),
                                 reasons) > 0);
    tri_game_free(game);
    return reasons[0];
}

static void known_moves_get_their_usual_reasons(void **state)
{
    (void)state;
    assert_int_equal(first_reason("c2 a1 b4 c3", "b3").kind, TRI_REASON_KEEPS_BRIDGE);
    assert_int_equal(first_reason("c1 a1 c2 a2 c3 a3", "c4").kind, TRI_REASON_DOUBLE_THREAT);
    assert_int_equal(first_reason("c1 a1 c2 a2 c3 b5 c4", "c5").kind, TRI_REASON_BLOCKS_WIN);
    tri_reason opening = first_reason("-", "c3");
    assert_int_equal(opening.kind, TRI_REASON_SHORTENS_WAY);
    assert_true(opening.before == 5 && opening.after == 4);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_reason_is_true_on_every_family_of_board),
        cmocka_unit_test(known_moves_get_their_usual_reasons),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
