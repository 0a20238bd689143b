#include "dialog_stack.h"

#include "dialog_list.h"
#include "memory_or_exit.h"

#include <stdlib.h>

#define DECLARE_DIALOG(ID, name) extern const dialog_kind name##_dialog;
#define KIND_ROW(ID, name) &name##_dialog,
DIALOGS(DECLARE_DIALOG)
static const dialog_kind *const kinds[DIALOG_COUNT] = {DIALOGS(KIND_ROW)};

const dialog *top_dialog(const dialog_stack *stack)
{
    return stack->asking.kind ? &stack->asking : stack->open;
}

static void close_top(dialog_stack *stack, widgets *w)
{
    w->focus = stack->asking.kind ? stack->focus : (widget){0};
    w->focus_shown = false;
    w->pressed = (widget){0};
    if (stack->asking.kind) {
        stack->asking.kind = NULL;
        return;
    }
    if (stack->open->kind->close)
        stack->open->kind->close(stack->open);
    tri_buffer_free(&stack->open->problem);
    free(stack->open);
    stack->open = NULL;
}

void dialogs_close_all(dialog_stack *stack, widgets *w)
{
    while (top_dialog(stack))
        close_top(stack, w);
}

void dialogs_open(dialog_stack *stack, widgets *w, const model *m, request r, change *c)
{
    const dialog_kind *kind = kinds[r.action.kind];
    dialogs_close_all(stack, w);
    dialog *d = stack->open = must_have(calloc(1, kind->size));
    *d = (dialog){kind, .scroll.selected = -1};
    if (kind->open)
        kind->open(d, m, r, c);
    w->focus = (widget){.field = d->first_field};
    if (c->failed)
        close_top(stack, w);
}

void dialogs_ask(dialog_stack *stack, widgets *w, const question *q, request asker)
{
    static const dialog_kind question_kind = {sizeof(dialog)};
    if (!stack->asking.kind)
        stack->focus = w->focus;
    stack->asking = (dialog){&question_kind};
    stack->question = *q;
    stack->asker = asker;
    w->focus = control(DIALOG_CLOSE, 0, NULL);
    w->focus_shown = true;
}

static bool holds_work(const dialog *d)
{
    return d && d->kind->holds_work && d->kind->holds_work(d);
}

request dialogs_respond(dialog_stack *stack, widgets *w, const model *m, action act, change *c)
{
    const dialog *top = top_dialog(stack);
    if (act.kind == DIALOG_ESCAPE && holds_work(top)) {
        change_ask(c, _("Discard the changes?"), _("Discard"), (action){DIALOG_CLOSE},
                   _("What you typed will be lost."));
    } else if (act.kind == DIALOG_YES) {
        close_top(stack, w);
        request again = {stack->asker.to, stack->question.action};
        again.returns_to = stack->asker.returns_to;
        return again;
    } else if (act.kind == DIALOG_CLOSE || act.kind == DIALOG_ESCAPE ||
               (act.kind == DIALOG_ACCEPT && !top->kind->accepts)) {
        close_top(stack, w);
    } else if (top->kind->respond) {
        act.value = act.kind == DIALOG_ACCEPT ? w->focus.field != NULL : act.value;
        return top->kind->respond(stack->open, m, act);
    }
    return NO_REQUEST;
}

request dialogs_keep_work(const dialog_stack *stack, const model *m)
{
    dialog *d = stack->open;
    return holds_work(d) ? d->kind->respond(d, m, (action){DIALOG_ACCEPT}) : NO_REQUEST;
}

static void add_open_dialog(dialog_stack *stack, widgets *w, const model *m)
{
    w->covered = stack->asking.kind != NULL;
    stack->open->kind->build(stack->open, w, m);
}

void add_docked_dialog(dialog_stack *stack, widgets *w, const model *m)
{
    add_open_dialog(stack, w, m);
    w->covered = true;
}

void add_dialogs(dialog_stack *stack, widgets *w, const model *m)
{
    if (stack->open && !stack->open->kind->is_docked)
        add_open_dialog(stack, w, m);
    w->covered = false;
    if (!stack->asking.kind)
        return;
    const question *q = &stack->question;
    open_dialog(&stack->asking, w, 460, q->title);
    add_text(w, body_text(w), q->text);
    open_footer(&stack->asking, w);
    add_dialog_button(w, control(DIALOG_CLOSE, 0, _("Cancel")));
    add_dialog_button(w, control(DIALOG_YES, 0, q->yes));
    close_own_footer(w);
}
