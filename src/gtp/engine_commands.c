#include "engine_commands.h"

#include "board_internal.h"
#include "errors.h"
#include "proofs/proof_details.h"
#include "result.h"
#include "threads.h"
#include "time_budget.h"
#include "time_commands.h"

#include <math.h>

#define LISTENING_SECONDS 0.01

static double time_to_listen(double deadline)
{
    return fmax(0.001, fmin(deadline - tri_clock(), LISTENING_SECONDS));
}

/* Does the task for the colour in the first argument. NULL, with the call's error, on failure.
 * Only a move is on the clock. */
static const tri_engine *think(tri_gtp_call *call, tri_task task, tri_colour *colour)
{
    const tri_gtp_player *player = call->context;
    if (!tri_gtp_colour(call, 0, colour))
        return NULL;
    const tri_game *game = call->gtp->game;
    double budget =
        task == TRI_TASK_MOVE ? tri_gtp_clock_budget(&call->gtp->clock, game, *colour) : INFINITY;
    double deadline = tri_clock() + budget;
    if (player->seconds > 0)
        tri_engine_set_seconds(player->engine, budget == INFINITY
                                                   ? player->seconds
                                                   : fmin(budget, player->most_seconds));
    tri_solve_log *log =
        task == TRI_TASK_SOLVE || task == TRI_TASK_SOLVE_MOVES ? player->solve_log : NULL;
    tri_engine_skip_endings(player->engine, task != TRI_TASK_LINE);
    tri_engine_share_solve(player->engine, log ? &log->shared : NULL);
    if ((log && !tri_solve_log_begin(log, game, call->error)) ||
        !tri_engine_start(player->engine, game, *colour, task, call->error))
        return NULL;
    for (bool done = false; !done;) {
        done = tri_engine_wait(player->engine, time_to_listen(deadline)) == TRI_ENGINE_DONE;
        if (log)
            tri_solve_log_follow(log, done, stderr);
        if (tri_clock() >= deadline || player->must_stop(player->context))
            tri_engine_stop(player->engine);
    }
    return player->engine;
}

/* The next task cancels this one, and finds its work in the table. */
static void ponder(tri_gtp_player *player, const tri_game *game)
{
    if (!player->ponders)
        return;
    tri_engine_set_seconds(player->engine, TRI_PONDER_SECONDS);
    tri_engine_start(player->engine, game, tri_game_turn(game), TRI_TASK_MOVE, NULL);
    player->pondered = tri_game_current(game);
}

void tri_gtp_follow_game(tri_gtp_player *player, const tri_game *game)
{
    if (player->pondered &&
        (player->pondered != tri_game_current(game) || *tri_game_stated_result(game))) {
        tri_engine_cancel(player->engine);
        player->pondered = NULL;
    }
}

static bool name_move(tri_gtp_call *call, bool play)
{
    tri_game *game = call->gtp->game;
    tri_colour colour;
    if (tri_game_is_over(game)) {
        tri_buffer_add(call->reply, "resign");
        return tri_gtp_colour(call, 0, &colour);
    }
    double start = tri_clock();
    const tri_engine *engine = think(call, TRI_TASK_MOVE, &colour);
    if (!engine)
        return false;
    tri_buffer_add(call->reply, tri_game_move_name(game, tri_engine_move(engine)));
    if (!play)
        return true;
    tri_gtp_clock_charge(&call->gtp->clock, colour, tri_clock() - start);
    if (!tri_game_play_as(game, colour, tri_engine_move(engine), call->error))
        return false;
    ponder(call->context, game);
    return true;
}

static bool genmove(tri_gtp_call *call)
{
    return name_move(call, true);
}

static bool reg_genmove(tri_gtp_call *call)
{
    return name_move(call, false);
}

static bool solve(tri_gtp_call *call)
{
    tri_colour colour;
    const tri_engine *engine = think(call, TRI_TASK_SOLVE, &colour);
    if (!engine)
        return false;
    tri_proof proof = tri_engine_proof(engine);
    tri_colour winner = proof == TRI_PROVED_WIN ? colour : tri_opponent(colour);
    tri_buffer_add(call->reply, proof == TRI_PROVED_DRAW ? "draw"
                                : proof                  ? tri_colour_name(winner)
                                                         : "unknown");
    if (proof == TRI_PROVED_WIN && tri_engine_move(engine) >= 0)
        tri_buffer_print(call->reply, " %s",
                         tri_game_move_name(call->gtp->game, tri_engine_move(engine)));
    return true;
}

static bool winning_moves(tri_gtp_call *call)
{
    const tri_game *game = call->gtp->game;
    const tri_position *position = tri_game_position(game);
    tri_colour colour;
    const tri_engine *engine = think(call, TRI_TASK_SOLVE_MOVES, &colour);
    if (!engine || tri_position_winner(position) != TRI_EMPTY)
        return engine != NULL;
    for (int move = 0; move < tri_board_move_count(tri_game_board(game)); move++) {
        tri_proof proof = tri_engine_move_proof(engine, move);
        if (!proof && tri_position_at(position, move) == TRI_EMPTY)
            return TRI_FAIL(call->error, "interrupted before every move was solved");
        if (proof == TRI_PROVED_WIN)
            tri_buffer_print(call->reply, "%s%s", call->reply->length ? " " : "",
                             tri_game_move_name(game, move));
    }
    return true;
}

static bool analyse(tri_gtp_call *call)
{
    const tri_game *game = call->gtp->game;
    tri_colour colour;
    const tri_engine *engine = think(call, TRI_TASK_ANALYSE, &colour);
    for (int move = 0; engine && move < tri_board_move_count(tri_game_board(game)); move++) {
        tri_proof proof = tri_engine_move_proof(engine, move);
        double chance = tri_engine_move_chance(engine, move);
        if (chance < 0)
            continue;
        tri_buffer_print(call->reply, "%s%s ", call->reply->length ? " " : "",
                         tri_game_move_name(game, move));
        if (proof)
            tri_buffer_add(call->reply, proof == TRI_PROVED_WIN    ? "W"
                                        : proof == TRI_PROVED_LOSS ? "L"
                                                                   : "D");
        else
            tri_buffer_print(call->reply, "%.0f", 100 * chance);
    }
    return engine != NULL;
}

static bool line(tri_gtp_call *call)
{
    tri_colour colour;
    const tri_engine *engine = think(call, TRI_TASK_LINE, &colour);
    int moves[TRI_MAX_MOVES];
    int length =
        engine ? tri_engine_line(engine, tri_engine_move(engine), moves, TRI_MAX_MOVES) : 0;
    for (int i = 0; i < length; i++)
        tri_buffer_print(call->reply, "%s%s", i ? " " : "",
                         tri_game_move_name(call->gtp->game, moves[i]));
    return engine != NULL;
}

/* HexGui sets an option of another solver's display before it asks for a solution. */
static bool ignore(tri_gtp_call *call)
{
    (void)call;
    return true;
}

const tri_gtp_command tri_gtp_engine_commands[] = {
    {"genmove", "COLOUR", genmove, NULL},
    {"reg_genmove", "COLOUR", reg_genmove, "plist/Hint/reg_genmove %m"},
    {"tri-analyse", "COLOUR", analyse, "pspairs/Chances/tri-analyse %m"},
    {"tri-line", "COLOUR", line, "var/Expected Line/tri-line %m"},
    {"tri-solve", "COLOUR", solve, "string/Solve/tri-solve %m"},
    {"tri-winning-moves", "COLOUR", winning_moves, "plist/Winning Moves/tri-winning-moves %m"},
    {"dfpn-solve-state", "COLOUR", solve, NULL},
    {"param_dfpn", "[NAME] [VALUE]", ignore, NULL},
    {0},
};
