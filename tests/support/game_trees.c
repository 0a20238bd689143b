#include "game_trees.h"

#include "node.h"
#include "text_buffer.h"

#include <tri/sgf.h>

static char *random_text(tri_random *random)
{
    static const char *const pieces[] = {
        "]",  "\\", "[",    "(;FF[4", ")", ";B[a1]", ":",         "\n",  " ",       "\\\n",
        "\t", "é",  "囲碁", "😀",      "a", "%s",     "TRIHERE[]", "<&>", "\xC2\xA0"};
    tri_buffer text = {0};
    for (int count = tri_random_below(random, 6); count > 0; count--)
        tri_buffer_add(&text, pieces[tri_random_below(random, TRI_COUNT(pieces))]);
    return tri_buffer_take(&text);
}

static tri_colour random_player(tri_random *random)
{
    return tri_random_below(random, 2) ? TRI_BLACK : TRI_WHITE;
}

static void set_up_at_random(tri_game *game, tri_random *random)
{
    const tri_board *board = tri_game_board(game);
    int fixed = tri_game_kind(game) == TRI_KIND_HEX ? board->equator_count : 0;
    tri_colour colours[TRI_MAX_MOVES];
    for (int move = 0; move < board->move_count; move++)
        colours[move] = move >= fixed && tri_random_below(random, 8) == 0
                            ? (tri_colour)tri_random_below(random, 3)
                            : tri_position_at(tri_game_position(game), move);
    assert_true(tri_game_set_up(game, colours, random_player(random), NULL));
}

/* Steps that the game refuses are simply not taken. */
static void take_random_step(tri_game *game, tri_random *random)
{
    int move = tri_random_below(random, tri_board_move_count(tri_game_board(game)));
    int choice = tri_random_below(random, 20);
    if (choice < 9) {
        tri_game_play(game, move, NULL);
    } else if (choice < 12) {
        int special = TRI_SWAP - tri_random_below(random, choice == 9 ? 5 : 2);
        tri_game_play_as(game, random_player(random), special, NULL);
    } else if (choice == 12) {
        tri_game_play_as(game, random_player(random), move, NULL);
    } else if (choice == 13) {
        tri_game_set_style(game, (tri_style)tri_random_below(random, 3), NULL);
    } else if (choice == 14) {
        set_up_at_random(game, random);
    } else if (choice < 17) {
        char *text = random_text(random);
        assert_true(tri_node_set_comment(tri_game_current(game), text, NULL));
        free(text);
    } else {
        for (int count = tri_random_below(random, 5); count > 0; count--)
            tri_game_undo(game);
    }
}

tri_game *random_game(tri_random *random, board_spec spec)
{
    tri_game *game = make_game(spec.kind, spec.size, spec.style);
    tri_game_set_swap_rule(game, tri_random_below(random, 2));
    for (tri_colour colour = TRI_BLACK; colour <= TRI_WHITE; colour++) {
        char *name = random_text(random);
        assert_true(tri_game_set_player(game, colour, name, NULL));
        free(name);
    }
    for (int count = tri_random_below(random, 80); count > 0; count--)
        take_random_step(game, random);
    /* Wander off the main line, and back up some of the way. */
    tri_node *node = tri_game_root(game);
    while (node->first_child) {
        node = node->first_child;
        while (node->next_sibling && tri_random_below(random, 2))
            node = node->next_sibling;
    }
    tri_game_go_to(game, node);
    for (int count = tri_random_below(random, 6); count > 0; count--)
        tri_game_undo(game);
    return game;
}

static void assert_same_state(const tri_game *a, const tri_game *b)
{
    assert_int_equal(tri_game_style(a), tri_game_style(b));
    assert_int_equal(tri_game_turn(a), tri_game_turn(b));
    assert_int_equal(tri_game_winner(a), tri_game_winner(b));
    assert_int_equal(tri_game_resigned(a), tri_game_resigned(b));
    assert_int_equal(tri_game_last_move(a), tri_game_last_move(b));
    assert_int_equal(tri_game_can_swap(a), tri_game_can_swap(b));
    assert_memory_equal(tri_game_position(a)->colours, tri_game_position(b)->colours,
                        tri_board_move_count(tri_game_board(a)));
}

/* The next node in the order of a record. */
static tri_node *after(const tri_node *node)
{
    if (node->first_child)
        return node->first_child;
    while (node && !node->next_sibling)
        node = node->parent;
    return node ? node->next_sibling : NULL;
}

void assert_same_tree(tri_game *a, tri_game *b)
{
    assert_int_equal(tri_game_kind(a), tri_game_kind(b));
    assert_int_equal(tri_game_size(a), tri_game_size(b));
    assert_int_equal(tri_game_swap_rule(a), tri_game_swap_rule(b));
    for (tri_colour colour = TRI_BLACK; colour <= TRI_WHITE; colour++)
        assert_string_equal(tri_game_player(a, colour), tri_game_player(b, colour));
    tri_node *y = tri_game_root(b);
    for (tri_node *x = tri_game_root(a); x; x = after(x), y = after(y)) {
        assert_non_null(y);
        assert_int_equal(!x->first_child, !y->first_child);
        assert_int_equal(!x->next_sibling, !y->next_sibling);
        assert_int_equal(x->move, y->move);
        assert_int_equal(x->colour, y->colour);
        assert_string_equal(tri_node_comment(x), tri_node_comment(y));
        assert_string_equal(x->foreign ? x->foreign : "", y->foreign ? y->foreign : "");
        tri_game_go_to(a, x);
        tri_game_go_to(b, y);
        assert_same_state(a, b);
    }
    assert_null(y);
}

void assert_same_place(const tri_game *a, const tri_game *b)
{
    assert_same_state(a, b);
    const tri_node *y = tri_game_root(b);
    for (const tri_node *x = tri_game_root(a); x; x = after(x), y = after(y)) {
        assert_non_null(y);
        assert_int_equal(x == tri_game_current(a), y == tri_game_current(b));
        if (x->parent)
            assert_int_equal(x == tri_node_next(x->parent), y == tri_node_next(y->parent));
    }
}

void assert_stones(const tri_game *game, tri_colour colour, const char *moves)
{
    const tri_board *board = tri_game_board(game);
    tri_buffer found = {0};
    int first = board->fixed_count;
    for (int move = first; move < board->move_count; move++)
        if (tri_position_at(tri_game_position(game), move) == colour)
            tri_buffer_print(&found, "%s%s", found.length ? " " : "",
                             tri_board_move_name(board, move));
    assert_string_equal(found.length ? found.bytes : "-", moves);
    tri_buffer_free(&found);
}

tri_game *read_game(const char *text)
{
    tri_error error;
    tri_game *game = tri_sgf_read(text, strlen(text), &error);
    if (!game)
        fail_msg("%s in %.300s", error.message, text);
    assert_non_null(game);
    return game;
}

int count_stones(const tri_game *game)
{
    int count = 0;
    for (int move = 0; move < tri_board_move_count(tri_game_board(game)); move++)
        count += tri_position_at(tri_game_position(game), move) != TRI_EMPTY;
    return count;
}
