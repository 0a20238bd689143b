#include "themes.h"

#include "c_string.h"
#include "game_rules.h"
#include "reasons.h"
#include "threats.h"

const char *const theme_names[THEME_COUNT] = {"win",   "fork", "ladder",   "south",   "bridge",
                                              "block", "y",    "havannah", "bridgit", "misere"};

enum { LADDER_MOVES = 6, LADDER_START = 5 };

static int first_move(const tri_game *puzzle)
{
    return tri_node_move(tri_node_first_child(tri_game_current(puzzle)));
}

static bool has_reason(const tri_game *puzzle, tri_reason_kind kind, int last_move)
{
    tri_reason reasons[TRI_REASON_COUNT];
    int count = tri_find_reasons(tri_game_position(puzzle), tri_game_turn(puzzle),
                                 first_move(puzzle), last_move, reasons);
    for (int i = 0; i < count; i++)
        if (reasons[i].kind == kind)
            return true;
    return false;
}

static bool touch(const tri_board *board, int a, int b)
{
    return tri_board_edge_between(board, tri_point_of(a), tri_point_of(b)) >= 0 ||
           tri_board_edge_between(board, tri_point_of(a), tri_antipode(tri_point_of(b))) >= 0;
}

static bool is_ladder_from(const tri_board *board, const tri_node *node)
{
    int moves[LADDER_MOVES];
    for (int i = 0; i < LADDER_MOVES; i++, node = tri_node_first_child(node)) {
        if (!node)
            return false;
        moves[i] = tri_node_move(node);
        if ((i % 2 && !touch(board, moves[i], moves[i - 1])) ||
            (i >= 2 && !touch(board, moves[i], moves[i - 2])))
            return false;
    }
    return true;
}

static bool has_ladder(const tri_game *puzzle)
{
    const tri_node *node = tri_game_current(puzzle);
    for (int i = 0; i < LADDER_START && (node = tri_node_first_child(node)); i++)
        if (is_ladder_from(tri_game_board(puzzle), node))
            return true;
    return false;
}

static bool wins_through_south(tri_game *puzzle)
{
    tri_node *start = tri_game_current(puzzle);
    tri_colour colour = tri_game_turn(puzzle);
    tri_way way;
    while (tri_game_redo(puzzle)) {
    }
    tri_find_way(tri_game_position(puzzle), colour, &way);
    tri_game_go_to(puzzle, start);
    for (int i = 0; i < way.length; i++)
        if (tri_board_zone(tri_game_board(puzzle), way.points[i]) == TRI_SOUTH)
            return true;
    return false;
}

static bool is_bridge_move(const tri_game *puzzle)
{
    int move = first_move(puzzle);
    const int *ring;
    for (int i = tri_board_neighbours(tri_game_board(puzzle), tri_point_of(move), &ring); i-- > 0;)
        if (has_reason(puzzle, TRI_REASON_KEEPS_BRIDGE, tri_move_of(ring[i])))
            return true;
    tri_position after = *tri_game_position(puzzle);
    tri_way way;
    tri_bridge bridges[TRI_MAX_WAY_BRIDGES];
    tri_position_set(&after, move, tri_game_turn(puzzle));
    tri_find_way(&after, tri_game_turn(puzzle), &way);
    for (int i = tri_way_bridges(&after, &way, bridges); i-- > 0;)
        if (tri_move_of(bridges[i].ends[0]) == move || tri_move_of(bridges[i].ends[1]) == move)
            return true;
    return false;
}

/* THEME_COUNT for the games whose puzzles are sorted by what they are about. */
static theme theme_of_game(tri_kind kind)
{
    const char *name = tri_kind_is_misere(kind) ? "misere" : tri_kind_name(kind);
    int found = 0;
    while (found < THEME_COUNT && !tri_same_name(theme_names[found], name))
        found++;
    return (theme)found;
}

bool has_theme(tri_game *puzzle, theme wanted)
{
    if (theme_of_game(tri_game_kind(puzzle)) != THEME_COUNT)
        return wanted == theme_of_game(tri_game_kind(puzzle));
    /* A forced block teaches nothing else, whatever follows it. */
    if (wanted != THEME_WIN && has_reason(puzzle, TRI_REASON_BLOCKS_WIN, TRI_NO_MOVE))
        return wanted == THEME_BLOCK;
    switch (wanted) {
    case THEME_WIN:
        return has_reason(puzzle, TRI_REASON_WINS, TRI_NO_MOVE);
    case THEME_FORK:
        return has_reason(puzzle, TRI_REASON_DOUBLE_THREAT, TRI_NO_MOVE);
    case THEME_LADDER:
        return has_ladder(puzzle);
    case THEME_SOUTH:
        return tri_game_rules(puzzle)->has_twins && wins_through_south(puzzle);
    case THEME_BRIDGE:
        return is_bridge_move(puzzle);
    case THEME_BLOCK:
        return has_reason(puzzle, TRI_REASON_LENGTHENS_WAY, TRI_NO_MOVE) &&
               !has_reason(puzzle, TRI_REASON_SHORTENS_WAY, TRI_NO_MOVE);
    default:
        return false;
    }
}
