#include "program_moves.h"

#include "c_string.h"
#include "errors.h"
#include "memory_or_exit.h"

#include <stdio.h>
#include <stdlib.h>
#include <tri/engine.h>

enum { GO_LETTERS = 25, SIMULATIONS_FOR_A_PASS = 200 };

move_name name_for_program(const tri_game *game, int move, naming names)
{
    static const char letters[GO_LETTERS + 1] = "ABCDEFGHJKLMNOPQRSTUVWXYZ";
    const char *plain = tri_game_move_name(game, move);
    move_name name;
    snprintf(name.text, sizeof name.text, "%s", plain);
    int row = (int)strtol(plain + 1, NULL, 10) - 1;
    if (names == PLAIN_NAMES || row < 0)
        return name;
    /* Each row starts one point further right, and Go counts its rows from the bottom. */
    int column = 2 * (*plain - 'a') + row + 1;
    int length = 0;
    if (column >= GO_LETTERS)
        name.text[length++] = letters[column / GO_LETTERS - 1];
    snprintf(name.text + length, sizeof name.text - (size_t)length, "%c%d",
             letters[column % GO_LETTERS], 2 * (tri_size_rows(tri_game_size(game)) - row));
    return name;
}

static int find_move(const tri_game *game, const char *reply, naming names)
{
    int move = tri_game_find_move(game, reply);
    if (names == PLAIN_NAMES || (move < 0 && move != TRI_NO_MOVE))
        return move;
    const tri_board *board = tri_game_board(game);
    for (move = tri_board_equator_count(board); move < tri_board_move_count(board); move++)
        if (tri_same_name(name_for_program(game, move, names).text, reply))
            return move;
    return TRI_NO_MOVE;
}

/* A pass concedes the game, with one exception. KataHex takes a chain of bridges for a finished
 * game and may pass instead of filling them, so a proved win is played out for it. */
static int move_for_pass(const tri_game *game)
{
    tri_engine *engine = must_have(tri_engine_new(NULL));
    tri_engine_set_simulations(engine, SIMULATIONS_FOR_A_PASS);
    tri_engine_set_threads(engine, 1);
    int move = tri_engine_choose(engine, game, NULL);
    bool wins = tri_engine_proof(engine) == TRI_PROVED_WIN;
    tri_engine_free(engine);
    return wins ? move : TRI_RESIGN;
}

/* Either way of swapping is the same choice. */
bool read_program_move(const program_task *task, const char *reply, naming names, int *move,
                       tri_error *error)
{
    const char *name = task->program.name;
    *move = find_move(task->position, reply, names);
    *move = *move == TRI_SWAP_SIDES ? TRI_SWAP : *move == TRI_FORFEIT ? TRI_RESIGN : *move;
    if (*move == TRI_PASS)
        *move = move_for_pass(task->position);
    if (*move == TRI_NO_MOVE)
        return TRI_FAIL(error, _("%s gave an illegal move: this board has no point \"%s\""), name,
                        reply);
    if (*move == TRI_SWAP && !task->can_swap)
        return TRI_FAIL(error, _("%s gave an illegal move: it may not swap here"), name);
    return *move < 0 || tri_position_at(tri_game_position(task->position), *move) == TRI_EMPTY ||
           TRI_FAIL(error, _("%s gave an illegal move: the point %s is occupied"), name, reply);
}
