#include "state.h"

#include "errors.h"

void tri_state_start(tri_state *state, tri_kind kind, const tri_board *board)
{
    *state = (tri_state){.last_move = TRI_NO_MOVE, .turn = TRI_BLACK};
    if (tri_rules_of(kind)->start)
        tri_rules_of(kind)->start(board, state->colours);
}

bool tri_state_can_swap(const tri_state *state, tri_colour colour)
{
    return state->turns == 1 && state->last_move >= 0 &&
           state->colours[state->last_move] == tri_opponent(colour);
}

static int swap_target(const tri_state *state, const tri_board *board, tri_kind kind)
{
    return tri_rules_of(kind)->swap_mirrors ? board->transposed[state->last_move]
                                            : state->last_move;
}

static int inner_stones(const tri_state *state, const tri_board *board)
{
    int count = 0;
    for (int move = board->fixed_count; move < board->move_count; move++)
        count += state->colours[move] != TRI_EMPTY;
    return count;
}

bool tri_state_allows(const tri_state *state, const tri_board *board, tri_kind kind,
                      tri_colour colour, int move, tri_error *error)
{
    if (colour != TRI_BLACK && colour != TRI_WHITE)
        return TRI_FAIL(error, _("Only Black and White can move"));
    if (move == TRI_NO_MOVE || move < TRI_FORFEIT || move >= board->move_count)
        return TRI_FAIL(error, _("There is no such point on this board"));
    if ((move == TRI_SWAP || move == TRI_SWAP_SIDES) && !tri_state_can_swap(state, colour))
        return TRI_FAIL(error, _("A swap can only answer the first move"));
    if (move == TRI_SWAP && board->columns != board->rows)
        return TRI_FAIL(error, "%s", tri_lack_of_swap(tri_size_of(board->columns, board->rows)));
    if (move == TRI_PASS && tri_kind_is_misere(kind))
        return TRI_FAIL(error, _("Nobody may pass in a misère game"));
    if (move >= board->equator_count && move < board->fixed_count)
        return TRI_FAIL(error, _("%s is a post: a bridge goes between two posts"),
                        tri_board_move_name(board, move));
    /* It would mirror the set-up stones too, which is not what the swap rule offers. */
    if (move == TRI_SWAP && tri_rules_of(kind)->swap_mirrors && inner_stones(state, board) > 1)
        return TRI_FAIL(error, _("A swap cannot follow set-up stones"));
    if (move >= 0 && state->colours[move] != TRI_EMPTY)
        return TRI_FAIL(error, _("The point %s is occupied"), tri_board_move_name(board, move));
    return true;
}

static void put(tri_state *state, int move, uint8_t colour, int number)
{
    state->colours[move] = colour;
    state->numbers[move] = number;
    if (number > 0)
        state->last_move = move;
}

/* Where a swap mirrors, a record may swap at any node. Every stone is then mirrored and changes
 * colour. */
static void swap_all(tri_state *state, const tri_board *board)
{
    const tri_state before = *state;
    for (int move = board->fixed_count; move < board->move_count; move++) {
        state->colours[board->transposed[move]] = (uint8_t)tri_opponent(before.colours[move]);
        state->numbers[board->transposed[move]] = before.numbers[move];
    }
    if (state->last_move >= 0)
        state->last_move = board->transposed[state->last_move];
}

static void take_turn(tri_state *state, const tri_board *board, tri_kind kind, const tri_node *node)
{
    tri_colour colour = (tri_colour)node->colour;
    if (!tri_node_is_turn(node)) {
        state->resigned = colour;
        return;
    }
    bool of_all = node->move == TRI_SWAP && tri_rules_of(kind)->swap_mirrors &&
                  (!tri_state_can_swap(state, colour) || inner_stones(state, board) > 1);
    state->turns++;
    state->resigned = TRI_EMPTY;
    state->turn = node->move == TRI_SWAP_SIDES ? colour : tri_opponent(colour);
    if (of_all) {
        swap_all(state, board);
    } else if (node->move == TRI_SWAP) {
        int target = swap_target(state, board, kind);
        put(state, state->last_move, TRI_EMPTY, 0);
        put(state, target, node->colour, state->turns);
    } else if (node->move >= 0) {
        put(state, node->move, node->colour, state->turns);
    }
}

void tri_state_apply(tri_state *state, const tri_board *board, tri_kind kind, const tri_node *node)
{
    tri_node_style(node, &state->style);
    for (int i = 0; i < node->placement_count; i++)
        put(state, node->placements[i].move, node->placements[i].colour, 0);
    if (tri_node_is_set_up(node))
        state->resigned = TRI_EMPTY;
    if (node->placement_count > 0)
        state->last_move = TRI_NO_MOVE;
    if (node->move != TRI_NO_MOVE)
        take_turn(state, board, kind, node);
    if (node->turn != TRI_EMPTY)
        state->turn = (tri_colour)node->turn;
}

/* Puts down the stones of the first `turns` turns, and says whether anyone had joined by then. */
static bool load_turns(const tri_state *state, const tri_board *board, int turns,
                       tri_position *position)
{
    uint8_t colours[TRI_MAX_MOVES];
    for (int move = 0; move < board->move_count; move++)
        colours[move] = state->numbers[move] <= turns ? state->colours[move] : TRI_EMPTY;
    tri_position_load(position, board, colours);
    return position->winner != TRI_EMPTY;
}

void tri_state_position(const tri_state *state, const tri_board *board, tri_position *position)
{
    tri_position_load(position, board, state->colours);
    if (position->winner != TRI_BLACK || !board->has_joined ||
        !board->has_joined(position, TRI_WHITE, NULL))
        return;
    /* Play went on after the end until both had joined, and the first to do so stays the winner. */
    int first = 0;
    for (int last = state->turns; first < last;) {
        int middle = (first + last) / 2;
        if (load_turns(state, board, middle, position))
            last = middle;
        else
            first = middle + 1;
    }
    load_turns(state, board, first, position);
    tri_colour winner = position->winner;
    tri_position_load(position, board, state->colours);
    position->winner = winner;
}
