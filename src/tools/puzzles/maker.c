#include "maker.h"
#include "position_internal.h"
#include "themes.h"

/* Little enough that the window and the tests prove any puzzle again at once. */
enum { PROOF_WORK = 2500, TRIES = 12 };

static bool think(tri_engine *engine, const tri_game *game, tri_task task)
{
    return tri_engine_start(engine, game, tri_game_turn(game), task, NULL) &&
           tri_engine_wait(engine, -1) == TRI_ENGINE_DONE;
}

int count_winning_moves(tri_engine *engine, const tri_game *game)
{
    const tri_position *position = tri_game_position(game);
    tri_engine_set_simulations(engine, PROOF_WORK);
    if (!think(engine, game, TRI_TASK_ANALYSE))
        return NOT_PROVED;
    int count = 0;
    for (int move = 0; move < position->board->move_count; move++) {
        tri_proof proof = tri_engine_move_proof(engine, move);
        if (proof == TRI_PROVED_DRAW || (!proof && tri_position_at(position, move) == TRI_EMPTY))
            return NOT_PROVED;
        count += proof == TRI_PROVED_WIN;
    }
    return count;
}

tri_game *make_puzzle(tri_engine *engine, const tri_game *game)
{
    tri_colour colours[TRI_MAX_MOVES];
    for (int move = 0; move < tri_game_board(game)->move_count; move++)
        colours[move] = tri_position_at(tri_game_position(game), move);
    tri_game *puzzle =
        tri_game_new(tri_game_kind(game), tri_game_size(game), tri_game_style(game), NULL);
    bool made = puzzle && tri_game_set_up(puzzle, colours, tri_game_turn(game), NULL);
    tri_node *start = made ? tri_game_current(puzzle) : NULL;
    while (made && tri_game_winner(puzzle) == TRI_EMPTY)
        made = think(engine, puzzle, TRI_TASK_SOLVE) &&
               tri_game_play(puzzle, tri_engine_move(engine), NULL);
    if (!made) {
        tri_game_free(puzzle);
        return NULL;
    }
    tri_game_go_to(puzzle, start);
    return puzzle;
}

int grade_puzzle(tri_engine *engine, tri_game *puzzle)
{
    if (has_theme(puzzle, THEME_WIN))
        return 1 + has_theme(puzzle, THEME_SOUTH);
    const tri_node *first = tri_node_first_child(tri_game_current(puzzle));
    int length = 0;
    for (const tri_node *node = first; node; node = tri_node_first_child(node))
        length++;
    enum { GRADING_STRENGTH = 11 }; /* the weakest that overlooks nothing */
    int found = 0;
    tri_engine_set_strength(engine, GRADING_STRENGTH);
    for (int i = 0; i < TRIES; i++)
        found += tri_engine_choose(engine, puzzle, NULL) == tri_node_move(first);
    bool obvious = found == TRIES;
    return 1 + (length > 3) + (length > 9 && !obvious) + (2 * found < TRIES) + (6 * found < TRIES);
}
