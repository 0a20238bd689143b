/* The Go Text Protocol, version 2, for all the games.
 *
 * Commands come in tables, each in a file of its own: a new family is one more table, added with
 * tri_gtp_add_commands. Reading a line is apart from answering it and touches no shared state, so
 * that another thread can read on while a command runs. */
#ifndef TRI_GTP_H
#define TRI_GTP_H

#include "text_buffer.h"

#include <tri/game.h>

#include <stdio.h>

enum { TRI_GTP_MAX_LINE = 8192, TRI_GTP_MAX_ARGUMENTS = 8, TRI_GTP_MAX_TABLES = 8 };

/* --- Lines */

typedef struct tri_gtp_line {
    char text[TRI_GTP_MAX_LINE + 1]; /* with spaces for tabs, and no other control characters */
    bool overlong;                   /* `text` is only its start */
} tri_gtp_line;

/* False at the end of the input. */
bool tri_gtp_read_line(FILE *in, tri_gtp_line *line);

/* Whether it is the comment "# interrupt", with which HexGui stops the command that is running. */
bool tri_gtp_is_interrupt(const tri_gtp_line *line);

/* --- Commands */

typedef struct tri_gtp tri_gtp;

/* One use of a command. It adds its reply, without a last line break, or fails with the error. */
typedef struct tri_gtp_call {
    tri_gtp *gtp;
    void *context; /* as given to tri_gtp_add_commands */
    int count;
    const char *arguments[TRI_GTP_MAX_ARGUMENTS];
    bool quoted; /* whether a FILE stood in quotes */
    tri_buffer *reply;
    tri_error *error;
} tri_gtp_call;

typedef struct tri_gtp_command {
    const char *name;
    /* Such as "COLOUR MOVE" or "N [N]": a call has been checked to have that many arguments.
     * A first "FILE" is the rest of the line, unless it stands in quotes. */
    const char *usage;
    bool (*run)(tri_gtp_call *call);
    const char *analyze; /* its lines for HexGui's Analyze window, or NULL */
} tri_gtp_command;

/* Each table ends with a row of zeros. */
extern const tri_gtp_command tri_gtp_protocol_commands[];
extern const tri_gtp_command tri_gtp_game_commands[];

/* Reads a call's argument as a colour, or fills in the call's error. */
bool tri_gtp_colour(tri_gtp_call *call, int index, tri_colour *colour);

/* --- The session */

typedef struct tri_gtp_time {
    bool is_limited;
    double left;
    int stones; /* to play in that time; 0 in the main time */
} tri_gtp_time;

/* All zero is what holds until time_settings or time_left comes. */
typedef struct tri_gtp_clock {
    bool is_limited, is_unlimited; /* what time_settings has said */
    double main, period;
    int stones;            /* for each period */
    tri_gtp_time times[2]; /* Black's and White's */
} tri_gtp_clock;

struct tri_gtp {
    tri_gtp_clock clock;
    tri_game *game; /* replaced, not changed, by a new game or a file */
    bool swap_rule; /* for every new game */
    bool quit;
    int table_count;
    struct {
        const tri_gtp_command *commands;
        void *context;
    } tables[TRI_GTP_MAX_TABLES];
};

/* Starts with the protocol's and the game's commands, which touch no file. */
bool tri_gtp_start(tri_gtp *gtp, tri_kind kind, int size, tri_style style, bool swap_rule,
                   tri_error *error);
void tri_gtp_finish(tri_gtp *gtp);

void tri_gtp_add_commands(tri_gtp *gtp, const tri_gtp_command *commands, void *context);

/* Every command in turn, or NULL past the last. `context` may be NULL. */
const tri_gtp_command *tri_gtp_nth_command(const tri_gtp *gtp, int index, void **context);
const tri_gtp_command *tri_gtp_find_command(const tri_gtp *gtp, const char *name, void **context);

/* Both leave the old game alone if there is no new one. The session takes `game` over. */
bool tri_gtp_set_game(tri_gtp *gtp, tri_game *game);
bool tri_gtp_new_game(tri_gtp *gtp, tri_kind kind, int size, tri_style style, tri_error *error);

/* Runs a line's command, then writes and flushes the response. A line without one gets none. */
void tri_gtp_answer(tri_gtp *gtp, const tri_gtp_line *line, FILE *out);

/* Reads and answers until `quit` or the end of the input. */
void tri_gtp_serve(tri_gtp *gtp, FILE *in, FILE *out);

/* Adds the north of the board as lines of text, each after a line break. */
void tri_gtp_draw_board(const tri_game *game, tri_buffer *text);

#endif
