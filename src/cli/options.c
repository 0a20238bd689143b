#include "options.h"

#include "count.h"
#include "option_values.h"
#include "plain_text.h"
#include "rules.h"

#include <getopt.h>
#include <stdlib.h>
#include <string.h>

/* getopt_long returns an option's index plus FIRST_CODE, which is beyond its own codes. */
enum { SHARED_OPTIONS = 7, FIRST_CODE = 256, NO_OPTION = 1 };

typedef struct reader {
    const tri_command_line *line;
    tri_option *options; /* in the order of --help */
    struct option *table;
    int count;
    int kind, style;
    const char *size; /* what it may be depends on --game, which can come later */
    bool swap, misere, help, version;
    bool kind_given, style_given;
    tri_buffer complaint;
} reader;

static void add_options(reader *r, const tri_option *options, int count)
{
    for (int i = 0; i < count; i++, r->count++) {
        r->options[r->count] = options[i];
        r->table[r->count] = (struct option){options[i].name, options[i].type != TRI_OPTION_FLAG,
                                             NULL, FIRST_CODE + r->count};
    }
}

static void list_options(reader *r)
{
    const tri_option game_options[] = {
        {"game", NULL, _("start a new game of this kind"), TRI_OPTION_CHOICE, &r->kind,
         .given = &r->kind_given, .choices = tri_kind_names},
        {"size", "N", _("start a new game of this size; Hex also takes COLUMNSxROWS"),
         TRI_OPTION_TEXT, .value = &r->size},
        {"style", NULL, _("the board's style"), TRI_OPTION_CHOICE, &r->style,
         .given = &r->style_given, .choices = tri_style_names},
        {"swap", NULL, _("play with the swap rule"), TRI_OPTION_FLAG, .value = &r->swap},
        {"misere", NULL, _("start a new game in which whoever joins, loses"), TRI_OPTION_FLAG,
         .value = &r->misere},
    };
    const tri_option standard_options[] = {
        {"help", NULL, _("show this help"), TRI_OPTION_FLAG, .value = &r->help},
        {"version", NULL, _("show the version"), TRI_OPTION_FLAG, .value = &r->version},
    };
    add_options(r, game_options, r->line->game ? TRI_COUNT(game_options) : 0);
    add_options(r, r->line->options, r->line->option_count);
    add_options(r, standard_options, TRI_COUNT(standard_options));
}

typedef enum argument_fault { UNKNOWN_OPTION, SECOND_FILE, UNEXPECTED } argument_fault;

static bool refuse_argument(reader *r, argument_fault fault, const char *argument)
{
    tri_buffer names = {0};
    for (int i = 0; i < r->count; i++)
        tri_buffer_print(&names, "%s--%s", i > 0 ? " " : "", r->options[i].name);
    tri_buffer_print(&r->complaint,
                     fault == UNKNOWN_OPTION ? _("unknown option \"%s\"; the options are %s")
                     : fault == SECOND_FILE ? _("unexpected second file \"%s\"; the options are %s")
                                            : _("unexpected argument \"%s\"; the options are %s"),
                     tri_quote_of(tri_span_of(argument)).text, tri_buffer_text(&names));
    tri_buffer_free(&names);
    return false;
}

/* `value` is NULL if it is missing. */
static bool refuse_value(reader *r, const tri_option *option, const char *value)
{
    tri_quote quote = tri_quote_of(tri_span_of(value ? value : ""));
    tri_option_refuse(option, value ? quote.text : NULL, &r->complaint);
    return false;
}

static bool read_size(reader *r, const char *value, int *size)
{
    tri_kind kind = (tri_kind)r->kind;
    const tri_option option = {.name = "size",
                               .type = TRI_OPTION_INTEGER,
                               .min = tri_kind_min_size(kind),
                               .max = tri_kind_max_size(kind)};
    tri_error error;
    bool is_size = value && tri_size_parse(value, size);
    if (is_size && tri_kind_has_size(kind, *size, &error))
        return true;
    if (is_size && tri_size_is_oblong(*size)) {
        tri_buffer_add(&r->complaint, error.message);
        return false;
    }
    if (!r->kind_given || !value)
        return refuse_value(r, &option, value);
    tri_buffer_print(&r->complaint,
                     _("--size takes a whole number from %d to %d, not \"%s\" (with --game %s)"),
                     (int)option.min, (int)option.max, tri_quote_of(tri_span_of(value)).text,
                     tri_kind_name(kind));
    return false;
}

/* `code` is what getopt_long made of `argument`. Abbreviations are refused, because a script that
 * used one would break when an option is added. */
static bool read_option(reader *r, int code, const char *argument)
{
    if (strcmp(argument, "-h") == 0)
        return r->help = true;
    int index = (code == '?' ? optopt : code) - FIRST_CODE;
    const tri_option *option = index >= 0 ? &r->options[index] : NULL;
    if (!option || strcspn(argument + 2, "=") != strlen(option->name))
        return refuse_argument(r, UNKNOWN_OPTION, argument);
    const char *equals = strchr(argument, '=');
    if (code == '?' && option->value == &r->size)
        return read_size(r, NULL, NULL);
    if (code == '?' || !tri_option_set(option, optarg))
        return refuse_value(r, option, code != '?' ? optarg : equals ? equals + 1 : NULL);
    if (option->given)
        *option->given = true;
    return true;
}

static bool read_file(reader *r, const char *argument)
{
    const char **file = r->line->file;
    if (!file || *file)
        return refuse_argument(r, file ? SECOND_FILE : UNEXPECTED, argument);
    *file = argument;
    return true;
}

/* False if the program is not to run. */
static bool read_arguments(reader *r, int argc, char *const *argv)
{
    opterr = optind = 0;
    for (int at = 1, code; (code = getopt_long(argc, argv, "-", r->table, NULL)) != -1;
         at = optind) {
        bool file = code == NO_OPTION && argv[at][0] != '-';
        if (!(file ? read_file(r, argv[at]) : read_option(r, code, argv[at])) || r->help ||
            r->version)
            return false;
    }
    while (optind < argc && read_file(r, argv[optind]))
        optind++;
    return optind >= argc;
}

static bool settle_game(reader *r, tri_game_options *game)
{
    tri_kind kind = (tri_kind)r->kind;
    *game = (tri_game_options){.kind = kind,
                               .size = tri_kind_default_size(kind),
                               .style = (tri_style)r->style,
                               .swap = r->swap,
                               .kind_given = r->kind_given || r->misere,
                               .size_given = r->size != NULL,
                               .style_given = r->style_given};
    if (r->size && !read_size(r, r->size, &game->size))
        return false;
    tri_error error;
    if (!tri_kind_set_misere(&game->kind, r->misere, &error))
        tri_buffer_add(&r->complaint, error.message);
    else if (game->swap && tri_lack_of_swap(game->size))
        tri_buffer_add(&r->complaint, tri_lack_of_swap(game->size));
    else if (!tri_kind_has_style(kind, game->style))
        tri_buffer_print(&r->complaint, _("--style takes hex or tile, not \"%s\" (with --game %s)"),
                         tri_style_name(game->style), tri_kind_name(kind));
    else if (r->line->file && *r->line->file && (game->kind_given || game->size_given))
        tri_buffer_print(&r->complaint, _("--%s starts a new game, so it cannot go with a file"),
                         r->kind_given ? "game"
                         : r->misere   ? "misere"
                                       : "size");
    else
        return true;
    return false;
}

static void print_help(const reader *r, FILE *out)
{
    const tri_command_line *line = r->line;
    char usage[256];
    tri_format(usage, sizeof usage,
               /* TRANSLATORS: FILE and the names of options stay English everywhere. */
               line->file ? _("Usage: %s [FILE] [OPTION...]") : _("Usage: %s [OPTION...]"),
               line->program);
    tri_buffer text = {0};
    for (int i = 0; i < r->count; i++)
        tri_option_explain(&r->options[i], &text);
    fprintf(out, "%s\n%s\n\n%s", usage, line->summary, tri_buffer_text(&text));
    tri_buffer_free(&text);
}

int tri_options_read(const tri_command_line *line, int argc, char *const *argv)
{
    size_t room = (size_t)line->option_count + SHARED_OPTIONS + 1;
    reader r = {line, calloc(room, sizeof *r.options), calloc(room, sizeof *r.table),
                .kind = TRI_DEFAULT_KIND, .style = TRI_STYLE_HEX};
    FILE *out = line->out ? line->out : stdout;
    if (line->file)
        *line->file = NULL;
    bool ready = r.options && r.table;
    if (ready)
        list_options(&r);
    ready = ready && read_arguments(&r, argc, argv) && (!line->game || settle_game(&r, line->game));
    if (r.help)
        print_help(&r, out);
    else if (r.version)
        fprintf(out, "%s %s\n", line->program, tri_version());
    else if (!ready)
        fprintf(line->err ? line->err : stderr, "%s: %s\n", line->program,
                r.complaint.bytes ? r.complaint.bytes : TRI_NO_MEMORY);
    tri_buffer_free(&r.complaint);
    free(r.options);
    free(r.table);
    return ready ? TRI_OPTIONS_RUN : r.help || r.version ? TRI_OPTIONS_DONE : TRI_OPTIONS_WRONG;
}
