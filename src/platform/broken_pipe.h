/* Whether anybody still reads what a program writes. */
#ifndef TRI_BROKEN_PIPE_H
#define TRI_BROKEN_PIPE_H

#include <stdbool.h>
#include <stdio.h>

/* True once the stream's reader has closed it, and never for a file. It does not wait or write. */
bool tri_pipe_is_broken(FILE *out);

#endif
