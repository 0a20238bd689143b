/* The system's own dialog for Open and Save. */
#ifndef FILE_DIALOG_H
#define FILE_DIALOG_H

#include "host.h"

#include <SDL.h>

typedef enum dialog_end {
    DIALOG_ANSWERED,
    DIALOG_MISSING,
    DIALOG_BROKEN_OFF /* Escape or the frame's button closed it, or it failed to start */
} dialog_end;

/* Returns at once. Later comes an event of the type `answer`, whose code is a dialog_end and whose
 * data1 is NULL or the chosen path, for SDL_free. NULL in a build that has no such dialog. */
extern void (*const open_file_dialog)(SDL_Window *owner, const file_query *query, Uint32 answer);

#endif
