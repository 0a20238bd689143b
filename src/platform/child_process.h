/* Another program, with pipes to its standard input and output. */
#ifndef TRI_CHILD_PROCESS_H
#define TRI_CHILD_PROCESS_H

#include <tri/types.h>

#include <stdint.h>
#include <stdio.h>

typedef struct tri_process {
    FILE *to, *from;
    intptr_t id; /* on Windows, its handle */
} tri_process;

/* Runs a command line through the shell, sh or cmd.exe. From then on a write to a closed pipe fails
 * instead of ending this program. Only one thread at a time may start a process. */
bool tri_process_start(tri_process *process, const char *command, tri_error *error);

/* Closes both streams and waits for the end. */
void tri_process_finish(tri_process *process);

#endif
