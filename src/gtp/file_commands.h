/* The only commands that reach the file system. */
#ifndef TRI_FILE_COMMANDS_H
#define TRI_FILE_COMMANDS_H

#include "document.h"
#include "gtp.h"

/* The context is a tri_document that starts as zeros, and that the caller clears at the end. It
 * holds no game, only the file that was loaded last. */
extern const tri_gtp_command tri_gtp_file_commands[];

#endif
