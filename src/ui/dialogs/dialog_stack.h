/* The dialogs that are up: one is open at a time, and a question may lie on top of it. These
 * functions also move the focus, so that it never rests in a dialog that is gone. */
#ifndef DIALOG_STACK_H
#define DIALOG_STACK_H

#include "dialog.h"

typedef struct dialog_stack {
    dialog *open;
    dialog asking; /* its kind is NULL without a question */
    question question;
    request asker;
    widget focus; /* to go back to after the question */
} dialog_stack;

/* NULL if there is none. */
const dialog *top_dialog(const dialog_stack *stack);

void dialogs_open(dialog_stack *stack, widgets *w, const model *m, request r, change *c);
void dialogs_close_all(dialog_stack *stack, widgets *w);

/* The safe answer has the focus. Yes sends the question's action to `asker`. */
void dialogs_ask(dialog_stack *stack, widgets *w, const question *q, request asker);

/* Returns the request that follows, or none. */
request dialogs_respond(dialog_stack *stack, widgets *w, const model *m, action act, change *c);

/* The request that keeps what is typed in the open dialog, or none. */
request dialogs_keep_work(const dialog_stack *stack, const model *m);

/* The open dialog, if it is docked; and all others. */
void add_docked_dialog(dialog_stack *stack, widgets *w, const model *m);
void add_dialogs(dialog_stack *stack, widgets *w, const model *m);

#endif
