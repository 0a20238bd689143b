#include "options.h"

#include "option_values.h"
#include "plain_text.h"
#include "type_names.h"

#include <string.h>

enum { GAME_OPTIONS = 4, STANDARD_OPTIONS = 2 };

typedef struct reader {
    const tri_command_line *line;
    tri_option game_options[GAME_OPTIONS];
    tri_option standard_options[STANDARD_OPTIONS];
    int kind, style;
    const char *size; /* what it may be depends on --game, which can come later */
    bool swap, help, version;
    bool kind_given, style_given;
    tri_buffer complaint;
} reader;

static void add_shared_options(reader *r)
{
    const tri_option game_options[GAME_OPTIONS] = {
        {"game", NULL, "start a new game of this kind", TRI_OPTION_CHOICE, &r->kind,
         .given = &r->kind_given, .choices = tri_kind_names},
        {"size", "N", "start a new game of size 2 to 19 (geodesic: 1 to 4)", TRI_OPTION_TEXT,
         .value = &r->size},
        {"style", NULL, "the board's style", TRI_OPTION_CHOICE, &r->style, .given = &r->style_given,
         .choices = tri_style_names},
        {"swap", NULL, "play with the swap rule", TRI_OPTION_FLAG, .value = &r->swap},
    };
    const tri_option standard_options[STANDARD_OPTIONS] = {
        {"help", NULL, "show this help", TRI_OPTION_FLAG, .value = &r->help},
        {"version", NULL, "show the version", TRI_OPTION_FLAG, .value = &r->version},
    };
    memcpy(r->game_options, game_options, sizeof game_options);
    memcpy(r->standard_options, standard_options, sizeof standard_options);
}

/* Every option of the program, in the order of --help; NULL past the last. */
static const tri_option *nth_option(const reader *r, int index)
{
    int shared = r->line->game ? GAME_OPTIONS : 0;
    if (index < shared)
        return &r->game_options[index];
    index -= shared;
    if (index < r->line->option_count)
        return &r->line->options[index];
    index -= r->line->option_count;
    return index < STANDARD_OPTIONS ? &r->standard_options[index] : NULL;
}

static const tri_option *find_option(const reader *r, const char *argument)
{
    if (strcmp(argument, "-h") == 0)
        argument = "--help";
    if (argument[1] != '-')
        return NULL;
    const char *name = argument + 2;
    size_t length = strcspn(name, "=");
    const tri_option *option;
    for (int i = 0; (option = nth_option(r, i)); i++)
        if (strlen(option->name) == length && strncmp(option->name, name, length) == 0)
            break;
    return option;
}

static bool refuse_argument(reader *r, const char *what, const char *argument)
{
    tri_buffer_print(&r->complaint, "%s \"%s\"; the options are", what,
                     tri_quote_of(tri_span_of(argument)).text);
    const tri_option *option;
    for (int i = 0; (option = nth_option(r, i)); i++)
        tri_buffer_print(&r->complaint, " --%s", option->name);
    return false;
}

/* `value` is NULL if it is missing. */
static bool refuse_value(reader *r, const tri_option *option, const char *value)
{
    tri_buffer_print(&r->complaint, "--%s takes ", option->name);
    tri_option_describe(option, &r->complaint);
    if (value)
        tri_buffer_print(&r->complaint, ", not \"%s\"", tri_quote_of(tri_span_of(value)).text);
    return false;
}

static bool read_size(reader *r, const char *value, int *size)
{
    tri_kind kind = (tri_kind)r->kind;
    const tri_option option = {.name = "size",
                               .type = TRI_OPTION_INTEGER,
                               .min = tri_kind_min_size(kind),
                               .max = tri_kind_max_size(kind)};
    if (value && tri_parse_integer(value, (int)option.min, (int)option.max, size))
        return true;
    refuse_value(r, &option, value);
    if (r->kind_given)
        tri_buffer_print(&r->complaint, " (with --game %s)", tri_kind_name(kind));
    return false;
}

/* Reads the option at `*index`, and leaves that at the last argument it used. */
static bool read_option(reader *r, int argc, char *const *argv, int *index)
{
    const char *argument = argv[*index];
    const tri_option *option = find_option(r, argument);
    if (!option)
        return refuse_argument(r, "unknown option", argument);
    const char *equals = strchr(argument, '=');
    const char *value = equals ? equals + 1 : NULL;
    bool flag = option->type == TRI_OPTION_FLAG;
    if (!flag && !value && *index + 1 < argc)
        value = argv[++*index];
    if (!value && option->value == &r->size)
        return read_size(r, NULL, NULL);
    if (flag != (value == NULL) || !tri_option_set(option, value))
        return refuse_value(r, option, value);
    if (option->given)
        *option->given = true;
    return true;
}

static bool read_file(reader *r, const char *argument)
{
    const char **file = r->line->file;
    if (!file || *file)
        return refuse_argument(r, file ? "unexpected second file" : "unexpected argument",
                               argument);
    *file = argument;
    return true;
}

static bool read_arguments(reader *r, int argc, char *const *argv)
{
    bool only_files = false;
    for (int i = 1; i < argc && !r->help && !r->version; i++) {
        if (!only_files && strcmp(argv[i], "--") == 0)
            only_files = true;
        else if (only_files || argv[i][0] != '-' ? !read_file(r, argv[i])
                                                 : !read_option(r, argc, argv, &i))
            return false;
    }
    return true;
}

static bool settle_game(reader *r, tri_game_options *game)
{
    tri_kind kind = (tri_kind)r->kind;
    *game = (tri_game_options){.kind = kind,
                               .size = tri_kind_default_size(kind),
                               .style = (tri_style)r->style,
                               .swap = r->swap,
                               .kind_given = r->kind_given,
                               .size_given = r->size != NULL,
                               .style_given = r->style_given};
    if (r->size && !read_size(r, r->size, &game->size))
        return false;
    if (!tri_kind_has_style(kind, game->style))
        tri_buffer_print(&r->complaint, "--style takes hex or tile, not \"%s\" (with --game %s)",
                         tri_style_name(game->style), tri_kind_name(kind));
    else if (r->line->file && *r->line->file && (game->kind_given || game->size_given))
        tri_buffer_print(&r->complaint, "--%s starts a new game, so it cannot go with a file",
                         game->kind_given ? "game" : "size");
    else
        return true;
    return false;
}

static void print_help(const reader *r, FILE *out)
{
    const tri_command_line *line = r->line;
    tri_buffer text = {0};
    const tri_option *option;
    for (int i = 0; (option = nth_option(r, i)); i++)
        tri_option_explain(option, &text);
    fprintf(out, "Usage: %s%s [OPTION...]\n%s\n\n%s", line->program, line->file ? " [FILE]" : "",
            line->summary, tri_buffer_text(&text));
    tri_buffer_free(&text);
}

int tri_options_read(const tri_command_line *line, int argc, char *const *argv)
{
    reader r = {.line = line, .kind = TRI_KIND_TRI, .style = TRI_STYLE_HEX};
    FILE *out = line->out ? line->out : stdout;
    add_shared_options(&r);
    if (line->file)
        *line->file = NULL;
    bool read = read_arguments(&r, argc, argv);
    if (r.help)
        print_help(&r, out);
    else if (r.version)
        fprintf(out, "%s %s\n", line->program, tri_version());
    if (r.help || r.version)
        return TRI_OPTIONS_DONE;
    if (read && (!line->game || settle_game(&r, line->game)))
        return TRI_OPTIONS_RUN;
    fprintf(line->err ? line->err : stderr, "%s: %s\n", line->program,
            tri_buffer_text(&r.complaint));
    tri_buffer_free(&r.complaint);
    return TRI_OPTIONS_WRONG;
}
