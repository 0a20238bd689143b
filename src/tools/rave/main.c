/* tri-rave: the plain RAVE search as a GTP program. */
#include "count.h"
#include "errors.h"
#include "gtp.h"
#include "options.h"
#include "rave.h"

#include <limits.h>
#include <stdlib.h>

static bool genmove(tri_gtp_call *call)
{
    tri_game *game = call->gtp->game;
    tri_colour colour;
    if (!tri_gtp_colour(call, 0, &colour))
        return false;
    if (tri_board_is_flat(tri_game_board(game)) || tri_kind_is_misere(tri_game_kind(game)))
        return TRI_FAIL(call->error, "tri-rave does not play Y, Havannah or misère");
    bool over = tri_game_winner(game) != TRI_EMPTY;
    int move = over ? TRI_RESIGN : rave_choose(call->context, game, colour);
    tri_buffer_add(call->reply, tri_game_move_name(game, move));
    return over || tri_game_play_as(game, colour, move, call->error);
}

static int serve(rave *search, int argc, char **argv)
{
    static const tri_gtp_command commands[] = {{"genmove", "COLOUR", genmove, NULL}, {0}};
    tri_game_options game;
    const tri_option options[] = {
        {"seconds", "S", "the most time for a move (default 1)", TRI_OPTION_REAL, &search->seconds,
         .min = 0.001, .max = 1e6},
        {"simulations", "N", "the most playouts for a move", TRI_OPTION_INTEGER,
         &search->simulations, .min = 1, .max = INT_MAX},
        {"seed", "K", "the seed of the playouts", TRI_OPTION_SEED, .value = &search->random.state},
    };
    const tri_command_line line = {"tri-rave", "A plain RAVE search to measure the engine against.",
                                   .game = &game, .options = options,
                                   .option_count = TRI_COUNT(options)};
    int status = tri_options_read(&line, argc, argv);
    if (status != TRI_OPTIONS_RUN)
        return status;
    tri_gtp gtp;
    tri_error error;
    if (!tri_gtp_start(&gtp, game.kind, game.size, game.style, game.swap, &error)) {
        fprintf(stderr, "tri-rave: %s\n", error.message);
        return EXIT_FAILURE;
    }
    tri_gtp_add_commands(&gtp, commands, search);
    tri_gtp_serve(&gtp, stdin, stdout);
    tri_gtp_finish(&gtp);
    return EXIT_SUCCESS;
}

int main(int argc, char **argv)
{
    static rave search;
    search.seconds = 1;
    search.simulations = INT_MAX;
    return serve(&search, argc, argv);
}
