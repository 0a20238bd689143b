/* The game being played, and the commands that there are. */
#include "gtp.h"

#include "c_string.h"
#include "time_commands.h"

#include <assert.h>

bool tri_gtp_start(tri_gtp *gtp, tri_kind kind, int size, tri_style style, bool swap_rule,
                   tri_error *error)
{
    *gtp = (tri_gtp){.swap_rule = swap_rule};
    tri_gtp_add_commands(gtp, tri_gtp_protocol_commands, NULL);
    tri_gtp_add_commands(gtp, tri_gtp_game_commands, NULL);
    return tri_gtp_new_game(gtp, kind, size, style, error);
}

void tri_gtp_finish(tri_gtp *gtp)
{
    tri_game_free(gtp->game);
    gtp->game = NULL;
}

void tri_gtp_add_commands(tri_gtp *gtp, const tri_gtp_command *commands, void *context)
{
    assert(gtp->table_count < TRI_GTP_MAX_TABLES);
    gtp->tables[gtp->table_count].commands = commands;
    gtp->tables[gtp->table_count++].context = context;
}

const tri_gtp_command *tri_gtp_nth_command(const tri_gtp *gtp, int index, void **context)
{
    for (int i = 0; i < gtp->table_count; i++)
        for (const tri_gtp_command *command = gtp->tables[i].commands; command->name; command++)
            if (index-- == 0) {
                if (context)
                    *context = gtp->tables[i].context;
                return command;
            }
    return NULL;
}

const tri_gtp_command *tri_gtp_find_command(const tri_gtp *gtp, const char *name, void **context)
{
    const tri_gtp_command *command;
    for (int i = 0; (command = tri_gtp_nth_command(gtp, i, context)); i++)
        if (tri_same_name(command->name, name))
            break;
    return command;
}

bool tri_gtp_set_game(tri_gtp *gtp, tri_game *game)
{
    if (!game)
        return false;
    if (gtp->swap_rule)
        tri_game_set_swap_rule(game, true);
    tri_game_free(gtp->game);
    gtp->game = game;
    tri_gtp_clock_reset(&gtp->clock);
    return true;
}

bool tri_gtp_new_game(tri_gtp *gtp, tri_kind kind, int size, tri_style style, tri_error *error)
{
    return tri_gtp_set_game(gtp, tri_game_new(kind, size, style, error));
}
