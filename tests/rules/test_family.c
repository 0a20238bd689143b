/* The other games' rules, against a plain statement of them that knows only the cells' names. */
#include "figure.h"
#include "game_rules.h"
#include "game_trees.h"
#include "handicap.h"

#include <math.h>

enum { SPAN = 29, OUTSIDE = 3 };

/* Cells by y and x, from 2 on. (x, y) touches (x + 1, y - 1), but in Havannah (x + 1, y + 1). */
typedef struct paper {
    tri_kind kind;
    int columns, rows, slant;
    int cells[SPAN][SPAN];
} paper;

static void locate(const paper *p, const char *name, int *x, int *y)
{
    int letter = name[0] - 'a';
    int number = (int)strtol(name + 1, NULL, 10) - 1;
    bool is_hexagon = p->kind == TRI_KIND_HAVANNAH;
    *x = 2 + (is_hexagon ? number + (letter >= p->rows ? letter - p->rows + 1 : 0) : letter);
    *y = 2 + (is_hexagon ? letter : number);
}

static paper paper_of(const tri_game *game)
{
    int size = tri_game_size(game);
    paper p = {tri_plain_kind(tri_game_kind(game)), tri_size_columns(size), tri_size_rows(size),
               .slant = tri_game_kind(game) == TRI_KIND_HAVANNAH ? 1 : -1};
    for (int i = 0; i < SPAN * SPAN; i++)
        p.cells[i / SPAN][i % SPAN] = OUTSIDE;
    for (int move = tri_game_first_free_move(game); move < tri_game_board(game)->move_count;
         move++) {
        int x;
        int y;
        locate(&p, tri_game_move_name(game, move), &x, &y);
        p.cells[y][x] = (int)tri_position_at(tri_game_position(game), move);
    }
    return p;
}

/* A bit for each line of the board's outline that the cell lies on. */
static unsigned lines_at(const paper *p, int x, int y)
{
    int n = p->rows;
    x -= 2;
    y -= 2;
    if (p->kind == TRI_KIND_Y)
        return (x == 0) | (y == 0) << 1 | (x + y == n - 1) << 2;
    if (p->kind == TRI_KIND_HEX)
        return (y == 0) | (y == n - 1) << 1 | (x == 0) << 2 | (x == p->columns - 1) << 3;
    return (x == 0) | (y == 0) << 1 | (x - y == n - 1) << 2 | (x == 2 * n - 2) << 3 |
           (y == 2 * n - 2) << 4 | (y - x == n - 1) << 5;
}

typedef struct flood {
    bool seen[SPAN][SPAN];
    unsigned lines, sides;
    int corners;
} flood;

/* Over the cells of that colour, or else over all the others. */
static flood flood_from(const paper *p, int x, int y, int colour, bool is_own)
{
    const int ways[6][2] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, p->slant}, {-1, -p->slant}};
    flood f = {0};
    int stack[SPAN * SPAN] = {y * SPAN + x};
    f.seen[y][x] = true;
    for (int count = 1; count > 0;) {
        y = stack[--count] / SPAN;
        x = stack[count] % SPAN;
        unsigned lines = lines_at(p, x, y);
        f.lines |= lines;
        f.corners += __builtin_popcount(lines) == 2;
        f.sides |= __builtin_popcount(lines) == 1 ? lines : 0;
        for (int i = 0; i < 6; i++) {
            int cell = p->cells[y + ways[i][1]][x + ways[i][0]];
            bool *seen = &f.seen[y + ways[i][1]][x + ways[i][0]];
            if (cell != OUTSIDE && (cell == colour) == is_own && !*seen) {
                *seen = true;
                stack[count++] = (y + ways[i][1]) * SPAN + x + ways[i][0];
            }
        }
    }
    return f;
}

static bool is_ringed(const paper *p, int x, int y, int colour)
{
    return p->cells[y][x] != OUTSIDE && flood_from(p, x, y, colour, false).lines == 0;
}

/* From post to post: Black's rows of posts are y = 1, 3 and so on, and White's columns likewise. */
static bool bridges_join(const paper *p, int colour)
{
    bool reached[SPAN][SPAN] = {{false}};
    int last = 2 * p->rows;
    for (bool grew = true; grew;) {
        grew = false;
        for (int along = 2; along <= last; along++)
            for (int across = 2 + along % 2; across <= last; across += 2) {
                int cell = colour == TRI_BLACK ? p->cells[along][across] : p->cells[across][along];
                int lengthwise = along % 2 == 0;
                bool *a = &reached[along - lengthwise][across - !lengthwise];
                bool *b = &reached[along + lengthwise][across + !lengthwise];
                *a |= along == 2;
                if (cell == colour && *a != *b)
                    grew = *a = *b = true;
                if (*b && along == last)
                    return true;
            }
    }
    return false;
}

static tri_form form_on_paper(const paper *p, int colour)
{
    if (p->kind == TRI_KIND_BRIDGIT)
        return bridges_join(p, colour) ? TRI_FORM_PATH : TRI_NO_FORM;
    bool has_fork = false;
    bool has_ring = false;
    for (int i = 0; i < SPAN * SPAN; i++) {
        int x = i % SPAN;
        int y = i / SPAN;
        has_ring |= p->kind == TRI_KIND_HAVANNAH && is_ringed(p, x, y, colour);
        if (p->cells[y][x] != colour || !lines_at(p, x, y))
            continue;
        flood f = flood_from(p, x, y, colour, true);
        if (p->kind == TRI_KIND_Y && f.lines == 7)
            return TRI_FORM_Y;
        if (p->kind == TRI_KIND_HEX && (f.lines >> (colour == TRI_BLACK ? 0 : 2) & 3) == 3)
            return TRI_FORM_PATH;
        if (p->kind == TRI_KIND_HAVANNAH && f.corners >= 2)
            return TRI_FORM_BRIDGE;
        has_fork |= p->kind == TRI_KIND_HAVANNAH && __builtin_popcount(f.sides) >= 3;
    }
    return has_fork ? TRI_FORM_FORK : has_ring ? TRI_FORM_RING : TRI_NO_FORM;
}

static int random_free_move(const tri_game *game, tri_random *random)
{
    for (;;) {
        int move = tri_random_below(random, tri_game_board(game)->move_count);
        if (tri_position_at(tri_game_position(game), move) == TRI_EMPTY)
            return move;
    }
}

static void on_random_games(void (*check)(tri_game *game))
{
    const int boards[][3] = {
        {TRI_KIND_Y, 2, 2},        {TRI_KIND_Y, 7, 7},          {TRI_KIND_Y, 25, 25},
        {TRI_KIND_HAVANNAH, 2, 2}, {TRI_KIND_HAVANNAH, 3, 3},   {TRI_KIND_HAVANNAH, 4, 4},
        {TRI_KIND_HAVANNAH, 6, 6}, {TRI_KIND_HAVANNAH, 10, 10}, {TRI_KIND_BRIDGIT, 2, 2},
        {TRI_KIND_BRIDGIT, 5, 5},  {TRI_KIND_BRIDGIT, 10, 10},  {TRI_KIND_HEX, 1, 1},
        {TRI_KIND_HEX, 1, 6},      {TRI_KIND_HEX, 25, 1},       {TRI_KIND_HEX, 7, 4},
        {TRI_KIND_HEX, 25, 25},    {TRI_KIND_MISERE_HEX, 4, 5}, {TRI_KIND_MISERE_Y, 5, 5}};
    tri_random random = {29};
    for (int i = 0; i < TRI_COUNT(boards); i++)
        for (int round = 0; round < (boards[i][2] >= 10 ? 2 : 30); round++) {
            tri_game *game = make_game((tri_kind)boards[i][0],
                                       tri_size_of(boards[i][1], boards[i][2]), TRI_STYLE_HEX);
            while (!tri_game_is_over(game))
                assert_true(tri_game_play(game, random_free_move(game, &random), NULL));
            check(game);
            tri_game_free(game);
        }
}

static void check_end(tri_game *game)
{
    tri_colour mover = tri_opponent(tri_game_turn(game));
    paper end = paper_of(game);
    tri_form form = form_on_paper(&end, (int)mover);
    assert_int_equal(tri_position_form(tri_game_position(game)), form);
    assert_int_equal(tri_game_is_drawn(game), form == TRI_NO_FORM);
    if (form != TRI_NO_FORM)
        assert_int_equal(tri_game_winner(game),
                         tri_kind_is_misere(tri_game_kind(game)) ? tri_opponent(mover) : mover);
    tri_game_undo(game);
    paper before = paper_of(game);
    assert_int_equal(form_on_paper(&before, TRI_BLACK), TRI_NO_FORM);
    assert_int_equal(form_on_paper(&before, TRI_WHITE), TRI_NO_FORM);
}

static void a_game_ends_when_and_as_its_rules_say(void **state)
{
    (void)state;
    on_random_games(check_end);
}

static void check_figure(tri_game *game)
{
    const tri_position *position = tri_game_position(game);
    tri_colour joined = tri_position_winner(position);
    int moves[TRI_MAX_MOVES];
    int count = tri_position_figure(position, moves, TRI_MAX_MOVES);
    paper alone = paper_of(game);
    for (int i = 0; i < SPAN * SPAN; i++)
        if (alone.cells[i / SPAN][i % SPAN] != OUTSIDE)
            alone.cells[i / SPAN][i % SPAN] = TRI_EMPTY;
    for (int i = 0; i < count; i++) {
        int x;
        int y;
        locate(&alone, tri_game_move_name(game, moves[i]), &x, &y);
        assert_int_equal(tri_position_at(position, moves[i]), joined);
        assert_int_equal(alone.cells[y][x], TRI_EMPTY);
        alone.cells[y][x] = (int)joined;
    }
    assert_int_equal(count > 0 ? form_on_paper(&alone, (int)joined) : TRI_NO_FORM,
                     tri_position_form(position));
}

static void the_winning_stones_alone_make_their_form(void **state)
{
    (void)state;
    on_random_games(check_figure);
}

/* `known` is by the position as a number in base 3: 1 for a loss or a draw, and 2 for a win. */
/* NOLINTNEXTLINE(misc-no-recursion) */
static bool wins_by(const tri_rules *rules, const tri_position *position, tri_colour mover,
                    int move, uint8_t *known)
{
    tri_position next = *position;
    tri_position_set(&next, move, mover);
    int key = 0;
    for (int i = next.board->fixed_count; i < next.board->move_count; i++)
        key = 3 * key + next.colours[i];
    tri_colour winner = rules->judge(&next);
    if (winner != TRI_EMPTY || tri_position_is_drawn(&next))
        return winner == mover;
    for (int reply = 0; reply < next.board->move_count && !known[key]; reply++)
        if (next.colours[reply] == TRI_EMPTY &&
            wins_by(rules, &next, tri_opponent(mover), reply, known))
            known[key] = 1;
    known[key] = known[key] ? known[key] : 2;
    return known[key] == 2;
}

static void assert_first_moves(tri_kind kind, int size, const char *expected)
{
    enum { POSITIONS = 531441 }; /* of 12 cells */
    tri_game *game = make_game(kind, size, TRI_STYLE_HEX);
    uint8_t *known = calloc(POSITIONS, 1);
    assert_non_null(known);
    tri_buffer found = {0};
    for (int move = tri_game_first_free_move(game); move < tri_game_board(game)->move_count; move++)
        if (wins_by(tri_game_rules(game), tri_game_position(game), TRI_BLACK, move, known))
            tri_buffer_print(&found, "%s%s", found.length ? " " : "",
                             tri_game_move_name(game, move));
    assert_string_equal(tri_buffer_text(&found), expected);
    tri_buffer_free(&found);
    free(known);
    tri_game_free(game);
}

static void a_full_search_finds_the_known_first_moves(void **state)
{
    (void)state;
    assert_first_moves(TRI_KIND_MISERE_HEX, 2, "a1 b2");
    assert_first_moves(TRI_KIND_MISERE_HEX, 3, "");
    assert_first_moves(TRI_KIND_Y, 3, "b1 a2 b2");
    assert_first_moves(TRI_KIND_Y, 4, "b1 c1 a2 b2 c2 a3 b3");
    assert_first_moves(TRI_KIND_HAVANNAH, 2, "a1 a2 b1 b3 c1 c2");
    assert_first_moves(TRI_KIND_HEX, tri_size_of(3, 4), "");
    assert_first_moves(TRI_KIND_HEX, tri_size_of(3, 2), "a1 b1 c1 a2 b2 c2");
}

static void a_ring_may_go_round_its_own_stone(void **state)
{
    (void)state;
    tri_game *game = make_game(TRI_KIND_HAVANNAH, 4, TRI_STYLE_HEX);
    play_moves(game, "d4 a1 c3 a3 c4 g1 d3 g3 d5 b1 e3 f5");
    assert_false(tri_game_is_over(game));
    play_moves(game, "e4");
    assert_int_equal(tri_position_form(tri_game_position(game)), TRI_FORM_RING);
    assert_int_equal(tri_position_figure(tri_game_position(game), NULL, 0), 6);
    tri_game_free(game);
}

static void of_two_who_have_joined_the_first_has_won(void **state)
{
    (void)state;
    tri_game *game = make_game(TRI_KIND_HAVANNAH, 3, TRI_STYLE_HEX);
    play_moves(game, "c3 e1 a1 e2 a2 e3");
    assert_true(tri_game_play_as(game, TRI_BLACK, tri_game_find_move(game, "a3"), NULL));
    assert_int_equal(tri_game_winner(game), TRI_WHITE);
    tri_game_free(game);
}

static void assert_swap(tri_kind kind, const char *first, const char *white)
{
    tri_game *game = make_game(kind, 5, TRI_STYLE_HEX);
    tri_game_set_swap_rule(game, true);
    play_moves(game, first);
    play_moves(game, "swap");
    for (int move = tri_game_first_free_move(game); move < tri_game_board(game)->move_count; move++)
        assert_int_equal(tri_position_at(tri_game_position(game), move),
                         move == tri_game_find_move(game, white) ? TRI_WHITE : TRI_EMPTY);
    tri_game_free(game);
}

static void a_swap_mirrors_only_where_the_goals_differ(void **state)
{
    (void)state;
    assert_swap(TRI_KIND_Y, "c1", "c1");
    assert_swap(TRI_KIND_HAVANNAH, "c1", "c1");
    assert_swap(TRI_KIND_BRIDGIT, "c1", "a3");
    assert_swap(TRI_KIND_MISERE_HEX, "c1", "a3");
}

static void assert_refused(tri_kind kind, int size, const char *move, const char *cause)
{
    tri_error error;
    tri_game *game = make_game(kind, size, TRI_STYLE_HEX);
    tri_game_set_swap_rule(game, true);
    play_moves(game, "a1");
    assert_false(tri_game_play_as(game, TRI_WHITE, tri_game_find_move(game, move), &error));
    assert_non_null(strstr(error.message, cause));
    tri_game_free(game);
}

static void a_move_that_a_game_lacks_is_refused_with_its_cause(void **state)
{
    (void)state;
    assert_refused(TRI_KIND_HEX, tri_size_of(5, 4), "swap", "oblong");
    assert_refused(TRI_KIND_MISERE_HEX, 5, "pass", "Nobody may pass");
    assert_refused(TRI_KIND_BRIDGIT, 5, "b1", "is a post");
    assert_refused(TRI_KIND_Y, 5, "e2", "no such point");
}

static void a_board_that_a_game_lacks_is_refused_with_its_cause(void **state)
{
    (void)state;
    const struct {
        tri_kind kind;
        int size;
        const char *cause;
    } cases[] = {{TRI_KIND_HEX, 26, "Size 26 is not supported: the Hex board has sizes 1 to 25"},
                 {TRI_KIND_HEX, tri_size_of(3, 26), "Size 3x26"},
                 {TRI_KIND_Y, tri_size_of(3, 4), "only Hex has oblong boards"},
                 {TRI_KIND_Y, 1, "2 to 25"},
                 {TRI_KIND_HAVANNAH, 11, "2 to 10"},
                 {TRI_KIND_BRIDGIT, -1, "2 to 10"},
                 {TRI_KIND_MISERE_TRI + TRI_KIND_HAVANNAH, 5, "no kind of game"}};
    for (int i = 0; i < TRI_COUNT(cases); i++) {
        tri_error error;
        assert_null(tri_game_new(cases[i].kind, cases[i].size, TRI_STYLE_HEX, &error));
        assert_non_null(strstr(error.message, cases[i].cause));
    }
}

static void every_handicap_of_an_oblong_board_can_be_placed(void **state)
{
    (void)state;
    for (int columns = 1; columns <= 9; columns += 2) {
        int size = tri_size_of(columns, 8);
        tri_game *game = make_game(TRI_KIND_HEX, size, TRI_STYLE_HEX);
        assert_true(tri_game_set_handicap(game, 5, NULL) && tri_game_place_on_stars(game, NULL));
        assert_int_equal(count_stones(game), tri_game_first_free_move(game) + 5);
        tri_game_free(game);
    }
}

static bool has_its_number_in_line(const tri_board *board, int move)
{
    const float *at = board->flat[tri_point_of(move)];
    for (const tri_sign *sign = board->signs; sign < board->signs + board->sign_count; sign++)
        if (strcmp(sign->text, tri_board_move_name(board, move) + 1) == 0 &&
            fabsf(sqrtf(3) * (sign->flat[0] - at[0]) - fabsf(sign->flat[1] - at[1])) < 0.01F)
            return true;
    return false;
}

static void a_straight_line_leads_from_each_havannah_cell_to_its_number(void **state)
{
    (void)state;
    for (int size = 2; size <= 10; size++) {
        tri_game *game = make_game(TRI_KIND_HAVANNAH, size, TRI_STYLE_TILE);
        for (int move = 0; move < tri_game_board(game)->move_count; move++)
            assert_true(has_its_number_in_line(tri_game_board(game), move));
        tri_game_free(game);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_game_ends_when_and_as_its_rules_say),
        cmocka_unit_test(the_winning_stones_alone_make_their_form),
        cmocka_unit_test(a_full_search_finds_the_known_first_moves),
        cmocka_unit_test(a_ring_may_go_round_its_own_stone),
        cmocka_unit_test(of_two_who_have_joined_the_first_has_won),
        cmocka_unit_test(a_swap_mirrors_only_where_the_goals_differ),
        cmocka_unit_test(a_move_that_a_game_lacks_is_refused_with_its_cause),
        cmocka_unit_test(a_board_that_a_game_lacks_is_refused_with_its_cause),
        cmocka_unit_test(every_handicap_of_an_oblong_board_can_be_placed),
        cmocka_unit_test(a_straight_line_leads_from_each_havannah_cell_to_its_number),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
