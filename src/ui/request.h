/* What the player asks for. Widgets and commands hold requests, input gives them, and app.c takes
 * each to its receiver. The action's kind is one of that receiver's. */
#ifndef REQUEST_H
#define REQUEST_H

#include "action.h"
#include "host.h"

typedef enum receiver {
    TO_NOBODY,
    TO_COMMAND,    /* a command_id, which stands for that command's request */
    TO_SESSION,    /* action.h */
    TO_VIEW,       /* commands/view_commands.h */
    TO_CURSOR,     /* input/cursor.h */
    TO_READING,    /* a reading of commands/commands.h */
    TO_WINDOW,     /* commands/window_commands.h */
    TO_FILES,      /* commands/file_commands.h */
    TO_PICTURE,    /* commands/picture_commands.h */
    TO_NEW_DIALOG, /* a dialog_id */
    TO_DIALOG,     /* dialogs/dialog.h */
    TO_NOTICE,     /* notice.h */
    TO_ESCAPE      /* whatever is going on stops */
} receiver;

typedef struct request {
    receiver to;
    action action;
    bool ends_dialog;                  /* which closes if this succeeds, and else shows why not */
    const file_query *query;           /* for the file browser */
    const struct request *opened_from; /* for a dialog that goes back there when it is done */
    const struct request *returns_to;  /* follows if this succeeds; it must outlast the dialog */
} request;

#define REQUEST(to, ...) ((request){to, {__VA_ARGS__}})
#define NO_REQUEST ((request){TO_NOBODY})

#endif
