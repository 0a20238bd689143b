#include "gtp.h"
#include "options.h"

#include <stdlib.h>

int main(int argc, char **argv)
{
    tri_game_options game;
    const tri_command_line line = {
        .program = "tri-gtp",
        .summary = "Play Tri or Hex over the Go Text Protocol, on standard input and output.",
        .game = &game,
    };
    int status = tri_options_read(&line, argc, argv);
    if (status != TRI_OPTIONS_RUN)
        return status;

    tri_gtp gtp;
    tri_error error;
    if (!tri_gtp_start(&gtp, game.kind, game.size, game.style, game.swap, &error)) {
        fprintf(stderr, "tri-gtp: %s\n", error.message);
        return EXIT_FAILURE;
    }
    tri_gtp_add_commands(&gtp, tri_gtp_file_commands, NULL);
    tri_gtp_serve(&gtp, stdin, stdout);
    tri_gtp_finish(&gtp);
    return ferror(stdout) ? EXIT_FAILURE : EXIT_SUCCESS;
}
