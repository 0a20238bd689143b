#include "oracle.h"

typedef struct play {
    puzzle task;
    uint8_t *known; /* for each state in base 3: 0, or 1 + the answer */
    uint8_t
        ending[1 << ORACLE_MOVES]; /* the same for each set of moves that the player ends with */
} play;

puzzle puzzle_of(const tri_board *board, const uint8_t *colours, tri_colour player)
{
    puzzle task = {board, .player = player, .from = NO_POINT, .to = NO_POINT, .barred = NO_POINT};
    memcpy(task.colours, colours, board->move_count);
    return task;
}

void open_move(puzzle *task, int move)
{
    assert_true(task->open_count < ORACLE_MOVES);
    assert_int_equal(task->colours[move], TRI_EMPTY);
    task->open[task->open_count++] = move;
}

static void flood(const puzzle *task, int point, int mark, int *marks)
{
    if (marks[point] || point == task->barred || task->colours[tri_move_of(point)] != task->player)
        return;
    marks[point] = mark;
    const int *ring;
    for (int i = tri_board_neighbours(task->board, point, &ring); i-- > 0;)
        flood(task, ring[i], mark, marks);
}

static bool is_joined(puzzle *task, unsigned taken)
{
    for (int i = 0; i < task->open_count; i++)
        task->colours[task->open[i]] = (uint8_t)(taken >> i & 1 ? task->player : TRI_EMPTY);
    int marks[TRI_MAX_POINTS] = {0};
    if (task->from != NO_POINT) {
        flood(task, task->from, 1, marks);
        return marks[task->to];
    }
    for (int point = 0; point < tri_board_point_count(task->board); point++) {
        flood(task, point, point + 1, marks);
        if (marks[point] && marks[point] == marks[tri_antipode(point)])
            return true;
    }
    return false;
}

static bool ends_joined(play *game, unsigned taken)
{
    if (!game->ending[taken])
        game->ending[taken] = 1 + is_joined(&game->task, taken);
    return game->ending[taken] == 2;
}

static bool search(play *game, int state, unsigned taken, unsigned left, bool own_turn)
{
    if (ends_joined(game, taken) || !ends_joined(game, taken | left))
        return ends_joined(game, taken);
    if (game->known[state])
        return game->known[state] == 2;
    bool joins = !own_turn;
    for (int i = 0, power = 1; i < game->task.open_count && joins != own_turn; i++, power *= 3)
        if (left >> i & 1)
            joins = search(game, state + power * (own_turn ? 1 : 2),
                           taken | (unsigned)own_turn << i, left & ~(1U << i), !own_turn);
    game->known[state] = 1 + joins;
    return joins;
}

bool can_join(const puzzle *task, bool moves_first)
{
    size_t states = 1;
    for (int i = 0; i < task->open_count; i++)
        states *= 3;
    play game = {.task = *task, .known = calloc(states, 1)};
    assert_non_null(game.known);
    bool joins = search(&game, 0, 0, (1U << task->open_count) - 1, moves_first);
    free(game.known);
    return joins;
}

tri_colour true_winner(const tri_board *board, const uint8_t *colours, tri_colour turn)
{
    puzzle task = puzzle_of(board, colours, turn);
    for (int move = 0; move < board->move_count; move++)
        if (colours[move] == TRI_EMPTY)
            open_move(&task, move);
    return can_join(&task, true) ? turn : tri_opponent(turn);
}
