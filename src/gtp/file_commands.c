/* The only commands that reach the file system. */
#include "errors.h"
#include "gtp.h"
#include "node.h"

#include <tri/sgf.h>

static bool load(tri_gtp_call *call)
{
    return tri_gtp_set_game(call->gtp, tri_sgf_load(call->arguments[0], call->error)) ||
           TRI_FAIL(call->error, "cannot load file: %s", call->error->message);
}

/* A record opens at the end of its main line, where moves that were undone would come back. So for
 * the time of the save an empty node ends the main line here, and they are a variation. */
static bool save(tri_gtp_call *call)
{
    tri_game *game = call->gtp->game;
    tri_node *current = tri_game_current(game);
    tri_node *end = NULL;
    tri_game_promote(game, current);
    if (tri_node_first_child(current)) {
        end = tri_node_new();
        if (!end)
            return TRI_FAIL(call->error, TRI_NO_MEMORY);
        tri_node_attach(current, end);
    }
    bool saved = tri_sgf_save(game, call->arguments[0], call->error);
    if (end)
        tri_game_delete(game, end);
    return saved || TRI_FAIL(call->error, "cannot save file: %s", call->error->message);
}

const tri_gtp_command tri_gtp_file_commands[] = {
    {"loadsgf", "FILE", load, NULL},
    {"savesgf", "FILE", save, NULL},
    {0},
};
