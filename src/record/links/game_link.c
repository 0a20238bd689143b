#include "game_link.h"

#include "game_internal.h"
#include "handicap.h"

#include <stdio.h>

enum { KIND_BITS = 2, SIZE_BITS = 5, STYLE_BITS = 2 };

/* In place of a kind: the kind follows in more bits, and then the rows before the columns. */
enum { LONG_BOARD = 3, LONG_KIND_BITS = 8 };

/* Links that have been sent hold these numbers, and those of tri_kind and tri_style, for good. */
enum {
    CODE_SWAP, /* and on to the forfeit, in the order of TRI_SWAP and the like */
    CODE_FORFEIT = 4,
    CODE_STYLE, /* plus a tri_style */
    CODE_OUT_OF_TURN = 8,
    CODE_PLACE,           /* plus the tri_colour of the points that follow */
    CODE_END_SET_UP = 12, /* plus the tri_colour that is then to move, if it is said */
    CODE_HANDICAP = 15,   /* only first, and followed by the number of stones and a set-up */
    CODE_POINT = 16       /* plus a move */
};

static int code_width(const tri_board *board)
{
    int width = 1;
    while (1 << width < CODE_POINT + board->move_count)
        width++;
    return width;
}

/* The next node on the way to the current one. */
static const tri_node *next_step(const tri_game *game, const tri_node *node)
{
    return node == game->current ? NULL : tri_node_next(node);
}

/* Who a link takes to be moving next, unless it says otherwise. */
static tri_colour mover_after(const tri_node *node, tri_colour mover)
{
    if (node->move != TRI_NO_MOVE)
        mover = node->move == TRI_SWAP_SIDES ? node->colour : tri_opponent(node->colour);
    return node->turn != TRI_EMPTY ? node->turn : mover;
}

static void put_set_up(tri_link_bits *bits, const tri_node *node, int width)
{
    for (int colour = TRI_EMPTY; colour <= TRI_WHITE; colour++)
        for (int i = 0, count = 0; i < node->placement_count; i++) {
            if (node->placements[i].colour != colour)
                continue;
            if (count++ == 0)
                tri_link_put(bits, CODE_PLACE + colour, width);
            tri_link_put(bits, CODE_POINT + node->placements[i].move, width);
        }
    tri_link_put(bits, CODE_END_SET_UP + node->turn, width);
}

static void put_game(tri_link_bits *bits, const tri_game *game)
{
    bool is_long = (int)game->kind >= LONG_BOARD || tri_size_is_oblong(game->size);
    tri_link_put(bits, is_long ? LONG_BOARD : (int)game->kind, KIND_BITS);
    if (is_long) {
        tri_link_put(bits, (int)game->kind, LONG_KIND_BITS);
        tri_link_put(bits, tri_size_rows(game->size), SIZE_BITS);
    }
    tri_link_put(bits, tri_size_columns(game->size), SIZE_BITS);
    tri_link_put(bits, game->root->style, STYLE_BITS);
    tri_link_put(bits, game->swap_rule, 1);
    int width = code_width(game->boards[0]);
    bool has_handicap = tri_game_handicap(game) > 0;
    if (has_handicap) {
        tri_link_put(bits, CODE_HANDICAP, width);
        tri_link_put(bits, tri_game_handicap(game), width);
    }
    tri_colour mover = TRI_BLACK;
    for (const tri_node *node = game->root; node; node = next_step(game, node)) {
        if (node->parent && node->style != TRI_NO_STYLE)
            tri_link_put(bits, CODE_STYLE + node->style, width);
        if (tri_node_is_set_up(node) || (has_handicap && !node->parent))
            put_set_up(bits, node, width);
        if (node->move != TRI_NO_MOVE && node->colour != mover)
            tri_link_put(bits, CODE_OUT_OF_TURN, width);
        if (node->move != TRI_NO_MOVE)
            tri_link_put(bits, node->move >= 0 ? CODE_POINT + node->move : TRI_SWAP - node->move,
                         width);
        mover = mover_after(node, mover);
    }
}

/* False if the game has a step that HexWorld lacks: a set-up, Diamond, or a move out of turn. */
static bool add_hexworld_link(tri_buffer *link, const tri_game *game)
{
    static const char *const codes[] = {":s", ":S", ":r", ":p", ":f"};
    tri_buffer_print(link, "https://hexworld.org/board/#%sc1", tri_size_name(game->size).text);
    const char *comma = ",";
    tri_colour mover = TRI_BLACK;
    for (const tri_node *node = game->root; node; node = next_step(game, node)) {
        if (node->placement_count > 0 || node->style == TRI_STYLE_DIAMOND ||
            (node->turn != TRI_EMPTY && node->turn != mover) ||
            (tri_node_is_turn(node) && node->colour != mover))
            return false;
        if (node->move == TRI_NO_MOVE)
            continue;
        tri_buffer_add(link, comma);
        tri_buffer_add(link, node->move >= 0 ? tri_game_move_name(game, node->move)
                                             : codes[TRI_SWAP - node->move]);
        if (!tri_node_is_turn(node))
            tri_buffer_add_char(link, *tri_colour_name(node->colour));
        comma = "";
        mover = mover_after(node, mover);
    }
    return true;
}

static char *take_link(tri_buffer *link, tri_error *error)
{
    if (link->failed)
        tri_set_error(error, TRI_NO_MEMORY);
    return tri_buffer_take(link);
}

char *tri_link_write_own(const tri_game *game, uint64_t id, tri_error *error)
{
    tri_buffer link = {0};
    tri_link_bits bits = {.has_identity = id != 0};
    for (int shift = TRI_ID_BITS - 8; id && shift >= 0; shift -= 8)
        tri_link_put(&bits, (int)(id >> shift & 255), 8);
    put_game(&bits, game);
    return tri_link_wrap(&bits, &link, error) ? take_link(&link, error) : NULL;
}

char *tri_link_write(const tri_game *game, uint64_t id, tri_error *error)
{
    tri_buffer link = {0};
    if (tri_game_rules(game)->foreign_links && tri_game_handicap(game) == 0 &&
        add_hexworld_link(&link, game))
        return take_link(&link, error);
    tri_buffer_free(&link);
    return tri_link_write_own(game, id, error);
}

/* Reads a set-up that begins with `code`, into the last node. */
static bool take_set_up(tri_link_bits *bits, int code, const tri_board *board, tri_moves *moves)
{
    static const char *const properties[] = {"AE", "AB", "AW"};
    static const char *const turns[] = {"", "PL[B]", "PL[W]"};
    int width = code_width(board);
    while (code >= CODE_PLACE && code < CODE_END_SET_UP) {
        const char *property = properties[code - CODE_PLACE];
        for (; (code = tri_link_take(bits, width)) >= CODE_POINT; property = "") {
            if (code - CODE_POINT >= board->move_count)
                return false;
            tri_buffer_print(&moves->sgf, "%s[%s]", property,
                             tri_board_move_name(board, code - CODE_POINT));
        }
    }
    int turn = code - CODE_END_SET_UP;
    if (turn < TRI_EMPTY || turn > TRI_WHITE)
        return false;
    tri_buffer_add(&moves->sgf, turns[turn]);
    moves->white = turn == TRI_EMPTY ? moves->white : turn == TRI_WHITE;
    return true;
}

/* Reads a set-up into a node of its own, or a handicap into the root. */
static bool take_stones(tri_link_bits *bits, int code, const tri_board *board, tri_moves *moves)
{
    if (code == CODE_HANDICAP && moves->sgf.length == 0) {
        tri_buffer_print(&moves->sgf, "HA[%d]", tri_link_take(bits, code_width(board)));
        code = tri_link_take(bits, code_width(board));
    } else {
        tri_buffer_add_char(&moves->sgf, ';');
    }
    return take_set_up(bits, code, board, moves);
}

static bool take_steps(tri_link_bits *bits, const tri_game *empty, tri_moves *moves)
{
    const tri_board *board = empty->boards[0];
    for (int code; (code = tri_link_take(bits, code_width(board))) >= 0;) {
        if (code >= CODE_POINT + board->move_count)
            return false;
        if (code >= CODE_POINT)
            tri_moves_add(moves, tri_board_move_name(board, code - CODE_POINT));
        else if (code <= CODE_FORFEIT)
            tri_moves_add(moves, tri_game_move_name(empty, TRI_SWAP - code));
        else if (code < CODE_OUT_OF_TURN)
            tri_buffer_print(&moves->sgf, ";BS[%s]",
                             tri_style_name((tri_style)(code - CODE_STYLE)));
        else if (code == CODE_OUT_OF_TURN)
            moves->white = !moves->white;
        else if (!take_stones(bits, code, board, moves))
            return false;
    }
    return true;
}

bool tri_link_read(tri_link_bits *bits, tri_linked_game *game, tri_error *error)
{
    for (int i = 0; bits->has_identity && i < TRI_ID_BITS / 8; i++)
        game->moves.link_id = game->moves.link_id << 8 | (uint8_t)tri_link_take(bits, 8);
    int kind = tri_link_take(bits, KIND_BITS);
    bool is_long = kind == LONG_BOARD;
    kind = is_long ? tri_link_take(bits, LONG_KIND_BITS) : kind;
    int rows = tri_link_take(bits, SIZE_BITS);
    int size = tri_size_of(is_long ? tri_link_take(bits, SIZE_BITS) : rows, rows);
    int style = tri_link_take(bits, STYLE_BITS);
    int swap = tri_link_take(bits, 1);
    if (swap < 0 || !tri_is_kind(kind) || style < 0 || style > TRI_STYLE_TILE)
        return TRI_FAIL(error, _("The link's board is not one that this version of Tri has"));
    game->kind = (tri_kind)kind;
    game->style = (tri_style)style;
    snprintf(game->size, sizeof game->size, "%s", tri_size_name(size).text);
    tri_game *empty = tri_game_new(game->kind, size, game->style, error);
    bool read = empty && (take_steps(bits, empty, &game->moves) ||
                          TRI_FAIL(error, _("The link has a step that this version of Tri lacks")));
    game->moves.swap_rule = swap;
    tri_game_free(empty);
    return read;
}
