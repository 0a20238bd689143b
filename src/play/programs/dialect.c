#include "dialect.h"

#include "c_string.h"
#include "game_rules.h"
#include "plain_text.h"
#include "program_analysis.h"

#include <stdio.h>
#include <string.h>

static bool knows(const conversation *talk, const char *command)
{
    char line[64];
    snprintf(line, sizeof line, "\n%s\n", command);
    return strstr(tri_buffer_text(&talk->commands), line) != NULL;
}

static void list_commands(conversation *talk)
{
    if (gtp_ask(&talk->client, "list_commands") != GTP_DONE)
        return;
    tri_buffer_print(&talk->commands, "\n%s\n", tri_buffer_text(&talk->client.reply));
    for (char *at = talk->commands.bytes; at && *at; at++)
        *at = *at == ' ' || *at == '\t' ? '\n' : *at;
}

/* KataHex's builds have the same name and commands, but only the doubled grid has no a1. */
static naming find_naming(conversation *talk)
{
    if (!knows(talk, "kata-analyze"))
        return PLAIN_NAMES;
    naming names = gtp_ask(&talk->client, "play black a1") == GTP_DONE ? PLAIN_NAMES : DOUBLED_GRID;
    gtp_ask(&talk->client, "clear_board");
    return names;
}

/* Simple programs know little more than genmove, so they may refuse these. */
bool greet_program(conversation *talk, tri_error *error)
{
    gtp_client *client = &talk->client;
    tri_buffer who = {0};
    bool named = gtp_ask(client, "name") == GTP_DONE;
    tri_buffer_add(&who, named ? gtp_reply_line(client) : client->program.name);
    if (gtp_ask(client, "version") == GTP_DONE && client->reply.length > 0)
        tri_buffer_print(&who, " %s", gtp_reply_line(client));
    list_commands(talk);
    talk->names = find_naming(talk);
    tri_set_error(&talk->identity,
                  knows(talk, "tri-game")
                      ? _("It answers as %s, and plays Tri and its other games")
                      : _("It answers as %s. It does not know Tri, so it is for Hex only"),
                  tri_buffer_text(&who));
    tri_buffer_free(&who);
    client->can_interrupt = knows(talk, "gogui-interrupt") || knows(talk, "tri-game");
    if (!client->child)
        return gtp_succeeded(client, GTP_BROKEN, error);
    if (talk->commands.length > 0 && !knows(talk, "genmove"))
        return TRI_FAIL(error, _("%s answers, but cannot play: it has no command genmove"),
                        client->program.name);
    return gtp_send_each(client, client->program.greeting, error);
}

void end_conversation(conversation *talk)
{
    gtp_quit(&talk->client);
    tri_buffer_free(&talk->commands);
    tri_buffer_free(&talk->told);
    talk->clock = (program_clock){0};
}

static bool can_play(const conversation *talk, const tri_game *game, tri_error *error)
{
    const char *name = talk->client.program.name;
    if (tri_kind_is_misere(tri_game_kind(game)) && !knows(talk, "tri-misere"))
        return TRI_FAIL(error, _("%s cannot play a misère game"), name);
    if (knows(talk, "tri-game"))
        return true;
    if (!tri_game_rules(game)->foreign_engines)
        return TRI_FAIL(error, _("%s cannot play this board: it knows only Hex"), name);
    return tri_game_style(game) != TRI_STYLE_DIAMOND ||
           TRI_FAIL(error, _("%s cannot play the Diamond style: it knows only the links of Hex"),
                    name);
}

static void add_play(const conversation *talk, tri_buffer *lines, const tri_game *game,
                     tri_colour colour, int move)
{
    tri_buffer_print(lines, "play %s %s\n", tri_colour_name(colour),
                     name_for_program(game, move, talk->names).text);
}

/* A program is told the stones, not the history. So it needs no word for set-up stones or a change
 * of style, and it does not matter what it takes a swap to do. */
static void describe_position(const conversation *talk, const program_task *task, tri_buffer *lines)
{
    const tri_game *game = task->position;
    tri_kind kind = tri_game_kind(game);
    int size = tri_game_size(game);
    bool is_ours = knows(talk, "tri-game");
    if (is_ours)
        tri_buffer_print(lines, "tri-game %s\n", tri_kind_name(tri_plain_kind(kind)));
    if (is_ours && !tri_size_is_oblong(size))
        tri_buffer_print(lines, "boardsize %d\n", size);
    else
        tri_buffer_print(lines, "boardsize %d %d\n", tri_size_columns(size), tri_size_rows(size));
    if (is_ours)
        tri_buffer_print(lines, "tri-style %s\n",
                         tri_game_style(game) == TRI_STYLE_DIAMOND ? "diamond" : "hex");
    if (knows(talk, "tri-misere"))
        tri_buffer_print(lines, "tri-misere %s\n", tri_kind_is_misere(kind) ? "on" : "off");
    if (talk->commands.length == 0 || knows(talk, "clear_board"))
        tri_buffer_add(lines, "clear_board\n");
    for (int i = 0; i < task->stone_count; i++)
        add_play(talk, lines, game, tri_position_at(tri_game_position(game), task->stones[i]),
                 task->stones[i]);
}

/* HexGui gives a size as two numbers, and GTP as one. */
static bool tell(conversation *talk, const char *line, int size, tri_error *error)
{
    gtp_client *client = &talk->client;
    gtp_outcome outcome = gtp_ask(client, "%.*s", (int)strcspn(line, "\n"), line);
    if (outcome != GTP_REFUSED || strncmp(line, "boardsize", strlen("boardsize")) != 0)
        return gtp_succeeded(client, outcome, error);
    if (!tri_size_is_oblong(size))
        outcome = gtp_ask(client, "boardsize %d", size);
    if (outcome == GTP_REFUSED)
        return TRI_FAIL(error, _("%s cannot play a board of size %s: \"%s\""), client->program.name,
                        tri_size_name(size).text, gtp_reply_line(client));
    return gtp_succeeded(client, outcome, error);
}

/* Sends only what is new, where the game has just gone on. */
static bool tell_position(conversation *talk, const program_task *task, tri_error *error)
{
    tri_buffer lines = {0};
    describe_position(talk, task, &lines);
    const char *line = tri_buffer_text(&lines);
    if (strncmp(line, tri_buffer_text(&talk->told), talk->told.length) == 0)
        line += talk->told.length;
    tri_buffer_free(&talk->told);
    for (; *line; line = strchr(line, '\n') + 1)
        if (talk->client.wish(talk->client.context) >= WISH_CANCEL ||
            !tell(talk, line, tri_game_size(task->position), error)) {
            tri_buffer_free(&lines);
            return false;
        }
    talk->told = lines;
    return true;
}

static void tell_swap_rule(conversation *talk, bool can_swap)
{
    if (knows(talk, "tri-swap"))
        gtp_ask(&talk->client, "tri-swap %s", can_swap ? "on" : "off");
    else if (knows(talk, "param_game"))
        gtp_ask(&talk->client, "param_game allow_swap %d", can_swap);
}

/* GTP has no increment, and overtime would promise time that Tri does not grant. So most programs
 * learn of it only as their time left grows. */
static void tell_time_control(conversation *talk, program_clock clock)
{
    gtp_client *client = &talk->client;
    if (clock.increment > 0 && knows(talk, "kata-time_settings"))
        gtp_ask(client, "kata-time_settings fischer %d %d", (int)clock.main_time,
                (int)clock.increment);
    else if (knows(talk, "time_settings"))
        gtp_ask(client, "time_settings %d 0 0", (int)clock.main_time);
    if (knows(talk, "param_mohex"))
        gtp_ask(client, "param_mohex use_time_management 1");
}

/* MoHex takes time_left without its last argument. */
static void tell_clock(conversation *talk, program_clock clock)
{
    gtp_client *client = &talk->client;
    if (clock.main_time != talk->clock.main_time || clock.increment != talk->clock.increment)
        tell_time_control(talk, clock);
    talk->clock = clock;
    for (int side = 0; side < 2 && clock.main_time > 0 && knows(talk, "time_left"); side++) {
        const char *colour = tri_colour_name(side ? TRI_WHITE : TRI_BLACK);
        int seconds = clock.left[side] < 1 ? 1 : (int)clock.left[side];
        if (gtp_ask(client, "time_left %s %d 0", colour, seconds) == GTP_REFUSED)
            gtp_ask(client, "time_left %s %d", colour, seconds);
    }
}

static bool think(conversation *talk, const program_task *task, const char *name, tri_error *error)
{
    tri_colour turn = tri_game_turn(task->position);
    char command[64];
    snprintf(command, sizeof command, "%s %s", name, tri_colour_name(turn));
    return gtp_succeeded(
        &talk->client,
        gtp_ask_to_think(&talk->client, command, task->clock.left[turn == TRI_WHITE]), error);
}

static bool ask_move(conversation *talk, const program_task *task, int *move, tri_error *error)
{
    bool plays = task->request == ASK_MOVE || !knows(talk, "reg_genmove");
    bool answered = think(talk, task, plays ? "genmove" : "reg_genmove", error);
    const char *reply = gtp_reply_line(&talk->client);
    bool found = answered && read_program_move(task, reply, talk->names, move, error);
    if (plays && found && *move >= 0 && !tri_same_name(reply, "pass"))
        add_play(talk, &talk->told, task->position, tri_game_turn(task->position), *move);
    else if (plays)
        tri_buffer_free(&talk->told);
    return found;
}

/* MoHex keeps the values of its last search. Any other program names just its move. */
static bool analyse(conversation *talk, const program_task *task, program_result *result)
{
    gtp_client *client = &talk->client;
    bool has_chances = knows(talk, "tri-analyse");
    if (has_chances ? !think(talk, task, "tri-analyse", &result->message)
                    : !ask_move(talk, task, &result->move, &result->message))
        return false;
    if (has_chances)
        read_chances(tri_buffer_text(&client->reply), IN_PERCENT, task->position, result);
    else if (knows(talk, "mohex-values") && gtp_ask(client, "mohex-values") == GTP_DONE)
        read_chances(tri_buffer_text(&client->reply), IN_THOUSANDTHS, task->position, result);
    return true;
}

bool tell_task(conversation *talk, const program_task *task, tri_error *error)
{
    if (!can_play(talk, task->position, error) || !tell_position(talk, task, error))
        return false;
    tell_swap_rule(talk, task->can_swap && task->request != ASK_ANALYSIS);
    tell_clock(talk, task->clock);
    return talk->client.wish(talk->client.context) < WISH_CANCEL;
}

bool consult_program(conversation *talk, const program_task *task, program_result *result)
{
    return task->request == ASK_ANALYSIS ? analyse(talk, task, result)
                                         : ask_move(talk, task, &result->move, &result->message);
}
