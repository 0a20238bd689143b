/* The command line of every program, read from a table that also makes its --help. */
#ifndef TRI_OPTIONS_H
#define TRI_OPTIONS_H

#include <tri/types.h>

#include <stdio.h>

typedef enum tri_option_type {
    TRI_OPTION_FLAG,    /* bool; it takes no value */
    TRI_OPTION_INTEGER, /* int, from `min` to `max` */
    TRI_OPTION_REAL,    /* double, from `min` to `max` */
    TRI_OPTION_CHOICE,  /* int: an index into `choices`, which are read in any case */
    TRI_OPTION_SEED,    /* uint64_t */
    TRI_OPTION_TEXT     /* const char *, pointing into argv */
} tri_option_type;

typedef struct tri_option {
    const char *name;       /* without the dashes */
    const char *value_name; /* for --help, such as "N"; NULL lists the choices */
    const char *help;
    tri_option_type type;
    void *value; /* left alone unless the option is given */
    bool *given; /* set if it is; may be NULL */
    double min, max;
    const char *const *choices; /* ends with NULL */
} tri_option;

/* --game, --size, --style, --swap and --misere, which is part of the kind. What was not given has
 * its default, and all go together.
 * --style alone is not checked against a game that is resumed or opened. */
typedef struct tri_game_options {
    tri_kind kind;
    int size;
    tri_style style;
    bool swap;
    bool kind_given, size_given, style_given;
} tri_game_options;

typedef struct tri_command_line {
    const char *program;
    const char *summary;    /* a sentence for --help */
    tri_game_options *game; /* filled in; NULL if the program has no such options */
    const char **file;      /* set to FILE or NULL; NULL if the program takes none */
    const tri_option *options;
    int option_count;
    FILE *out, *err; /* NULL for the standard streams */
} tri_command_line;

enum { TRI_OPTIONS_RUN = -1, TRI_OPTIONS_DONE = 0, TRI_OPTIONS_WRONG = 2 };

/* Reads `--size 7`, `--size=7`, `--` and FILE. Returns TRI_OPTIONS_RUN, or else the status to exit
 * with, once it has printed the help, the version or one line on what is wrong. FILE cannot go
 * with --game or --size, which start a new game. */
int tri_options_read(const tri_command_line *line, int argc, char *const *argv);

#endif
