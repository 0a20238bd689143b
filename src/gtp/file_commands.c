/* The only commands that reach the file system. */
#include "errors.h"
#include "files.h"
#include "gtp.h"
#include "node.h"
#include "plain_text.h"

#include <tri/sgf.h>

#include <string.h>

/* Takes a last word that is a number off a name, if that makes a missing file into one that is
 * there. */
static void split_number(char *name, uint64_t *number)
{
    char *space = strrchr(name, ' ');
    uint64_t last;
    if (!space || !tri_parse_unsigned(space + 1, &last) ||
        tri_path_type_of(name) != TRI_PATH_MISSING)
        return;
    while (space > name && space[-1] == ' ')
        space--;
    *space = '\0';
    if (tri_path_type_of(name) == TRI_PATH_MISSING)
        *space = ' ';
    else
        *number = last;
}

/* Moves count from 1 along the main line. Past its last, the game stays at the end. */
static void go_before_move(tri_game *game, uint64_t number)
{
    uint64_t count = 0;
    for (tri_node *node = tri_game_root(game); (node = tri_node_first_child(node));)
        if (tri_node_move(node) != TRI_NO_MOVE && ++count >= number) {
            tri_game_go_to(game, tri_node_parent(node));
            return;
        }
}

static bool load(tri_gtp_call *call)
{
    char name[TRI_GTP_MAX_LINE + 1];
    uint64_t number = UINT64_MAX;
    snprintf(name, sizeof name, "%s", call->arguments[0]);
    if (!call->quoted)
        split_number(name, &number);
    if (call->count > 1 && !tri_parse_unsigned(call->arguments[1], &number))
        return TRI_FAIL(call->error, "syntax error: \"%s\" is not a move's number",
                        tri_quote_of(tri_span_of(call->arguments[1])).text);
    if (!tri_gtp_set_game(call->gtp, tri_sgf_load(name, call->error)))
        return TRI_FAIL(call->error, "cannot load file: %s", call->error->message);
    go_before_move(call->gtp->game, number);
    return true;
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
    {"loadsgf", "FILE [N]", load, NULL},
    {"savesgf", "FILE", save, NULL},
    {0},
};
