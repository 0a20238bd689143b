/* The commands that are about the protocol and the program. */
#include "gtp.h"

static bool protocol_version(tri_gtp_call *call)
{
    tri_buffer_add(call->reply, "2");
    return true;
}

static bool name(tri_gtp_call *call)
{
    tri_buffer_add(call->reply, "Tri");
    return true;
}

static bool version(tri_gtp_call *call)
{
    tri_buffer_add(call->reply, tri_version());
    return true;
}

static bool known_command(tri_gtp_call *call)
{
    bool known = tri_gtp_find_command(call->gtp, call->arguments[0], NULL) != NULL;
    tri_buffer_add(call->reply, known ? "true" : "false");
    return true;
}

static bool list_commands(tri_gtp_call *call)
{
    const tri_gtp_command *command;
    for (int i = 0; (command = tri_gtp_nth_command(call->gtp, i, NULL)); i++)
        tri_buffer_print(call->reply, "%s\n", command->name);
    return true;
}

static bool analyze_commands(tri_gtp_call *call)
{
    const tri_gtp_command *command;
    for (int i = 0; (command = tri_gtp_nth_command(call->gtp, i, NULL)); i++)
        if (command->analyze)
            tri_buffer_print(call->reply, "%s\n", command->analyze);
    return true;
}

static bool quit(tri_gtp_call *call)
{
    call->gtp->quit = true;
    return true;
}

const tri_gtp_command tri_gtp_protocol_commands[] = {
    {"protocol_version", "", protocol_version, NULL},
    {"name", "", name, NULL},
    {"version", "", version, NULL},
    {"known_command", "COMMAND", known_command, NULL},
    {"list_commands", "", list_commands, NULL},
    {"hexgui-analyze_commands", "", analyze_commands, NULL},
    {"quit", "", quit, NULL},
    {0},
};
