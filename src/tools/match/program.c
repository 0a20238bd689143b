#include "program.h"

#include "errors.h"

#include <stdarg.h>
#include <string.h>

/* Without its spaces at either end, and cut to fit. False at the end of the stream. */
static bool read_line(FILE *from, char *line, size_t capacity)
{
    size_t length = 0;
    int c;
    while ((c = getc(from)) != EOF && c != '\n')
        if (length + 1 < capacity && (length > 0 || c > ' '))
            line[length++] = (char)c;
    while (length > 0 && (unsigned char)line[length - 1] <= ' ')
        length--;
    line[length] = '\0';
    return c != EOF;
}

/* Returns '=' or '?', or 0 if the stream ends first. A banner before the reply is passed over. */
static char read_reply(program *player)
{
    char line[sizeof player->reply];
    do {
        if (!read_line(player->process.from, line, sizeof line))
            return 0;
    } while (line[0] != '=' && line[0] != '?');
    char mark = line[0];
    snprintf(player->reply, sizeof player->reply, "%s", line + 1 + strspn(line + 1, " \t"));
    while (read_line(player->process.from, line, sizeof line) && line[0]) {
    }
    return mark;
}

bool program_ask(program *player, tri_error *error, const char *format, ...)
{
    char command[1024];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(command, sizeof command, format, arguments);
    va_end(arguments);
    fprintf(player->process.to, "%s\n", command);
    fflush(player->process.to);
    char mark = read_reply(player);
    if (mark == '?')
        return TRI_FAIL(error, "\"%s\" refused \"%s\": %s", player->command, command,
                        player->reply);
    return mark ||
           TRI_FAIL(error, "\"%s\" ended without answering \"%s\"", player->command, command);
}

bool program_ask_each(program *player, const char *commands, tri_error *error)
{
    for (const char *at = commands; *(at += strspn(at, "; "));) {
        int length = (int)strcspn(at, ";");
        if (!program_ask(player, error, "%.*s", length, at))
            return false;
        at += length;
    }
    return true;
}

void program_end(program *player)
{
    if (player->process.to)
        program_ask(player, NULL, "quit");
    tri_process_finish(&player->process);
}
