/* One of a match's two programs, spoken to in GTP. */
#ifndef TRI_PROGRAM_H
#define TRI_PROGRAM_H

#include "child_process.h"
#include "errors.h"

typedef struct program {
    const char *command;
    tri_process process; /* zeros while it is not running */
    char reply[256];     /* the first line of the last reply, without its "=" */
} program;

/* Sends a command and reads the reply. Fails on a refusal, and if the program has gone. */
bool program_ask(program *player, tri_error *error, const char *format, ...) TRI_PRINTF(3, 4);

/* Sends each of the commands that the text holds between semicolons. */
bool program_ask_each(program *player, const char *commands, tri_error *error);

void program_end(program *player);

#endif
