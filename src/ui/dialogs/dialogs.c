#include "app_state.h"

#include "count.h"

#include <stdarg.h>
#include <stdlib.h>

const dialog *top_dialog(const dialogs *d)
{
    return d->asking ? d->asking : d->open;
}

void open_dialog(app *a, const dialog *kind)
{
    close_all_dialogs(a);
    a->dialogs.open = kind;
    a->dialogs.scroll = (scroller){.selected = -1};
    a->typed[0] = '\0';
    set_text(&a->dialogs.problem, "");
}

void accept_dialog(app *a, int unused)
{
    const dialog *top = top_dialog(&a->dialogs);
    if (top->accept)
        top->accept(a);
    else
        close_dialog(a, unused);
}

void close_dialog(app *a, int unused)
{
    (void)unused;
    dialogs *d = &a->dialogs;
    a->widgets.focus = d->asking ? d->question.focus : (widget){0};
    a->widgets.focus_shown = false;
    a->frame_is_stale = true;
    if (d->asking) {
        d->asking = NULL;
        return;
    }
    d->open = NULL;
    tri_collection_free(d->games);
    d->games = NULL;
}

void escape_dialog(app *a)
{
    const dialog *top = top_dialog(&a->dialogs);
    if (top->holds_work && top->holds_work(a))
        ask(a, "Discard the changes?", "Discard", (action){close_dialog, 0},
            "What you typed will be lost.");
    else
        close_dialog(a, 0);
}

void close_all_dialogs(app *a)
{
    while (top_dialog(&a->dialogs))
        close_dialog(a, 0);
    a->widgets.focus = (widget){0};
}

/* A dialog with something typed or chosen in it is not closed by a stray click. */
void click_beside_dialog(app *a, vec2s at)
{
    const dialog *top = top_dialog(&a->dialogs);
    if (top && !top->accept && !rect_holds(a->dialogs.box, at))
        close_dialog(a, 0);
}

void draw_dialogs(app *a)
{
    const dialogs *d = &a->dialogs;
    a->widgets.covered = d->asking != NULL;
    if (d->open)
        d->open->draw(a);
    a->widgets.covered = false;
    if (d->asking)
        d->asking->draw(a);
}

void dialogs_free(dialogs *d)
{
    tri_buffer *strings[] = {
        &d->problem,      &d->question.text, &d->form.names[0].text, &d->form.names[1].text,
        &d->comment.text, &d->reading.text};
    for (int i = 0; i < TRI_COUNT(strings); i++)
        tri_buffer_free(strings[i]);
    browser_free(&d->browser);
    tri_collection_free(d->games);
    tri_game_free(d->example);
    free(d->example_view);
    tri_document_clear(&d->waiting);
}

rect dialog_frame(app *a, float width, float height, const char *title)
{
    widgets *w = &a->widgets;
    rect box = rect_around(rect_centre(w->window), fminf(width, w->window.w - 24),
                           fminf(height, w->window.h - 20));
    a->dialogs.box = box;
    draw_box(&w->list, w->window, 0, INK_VEIL);
    draw_box(&w->list, box, 12, INK_PANEL);
    draw_frame(&w->list, box, 12, 1, INK_HOVER);
    rect inside = rect_inset(box, 20, 14);
    label(w, cut_top(&inside, 30), ALIGN_LEFT, HEADING, title);
    cut_top(&inside, 8);
    return inside;
}

rect dialog_footer(app *a, rect *inside)
{
    rect row = cut_bottom(inside, 34);
    cut_bottom(inside, 10);
    const char *problem = tri_buffer_text(&a->dialogs.problem);
    if (*problem) {
        pen style = {FONT_SANS, 13, INK_TROUBLE};
        float height = paragraph_height(&a->widgets, inside->w, style, problem);
        paragraph(&a->widgets, cut_bottom(inside, height), style, problem);
        cut_bottom(inside, 6);
    }
    return row;
}

static void two_buttons(widgets *w, rect row, action yes, const char *text, button_look look)
{
    rect last = cut_right(&row, fmaxf(96, button_width(w, text)));
    cut_right(&row, 8);
    button(w, (widget){.box = cut_right(&row, 96), .action = {close_dialog, 0}}, LOOK_PLAIN,
           "Cancel");
    button(w, (widget){.box = last, .action = yes}, look, text);
}

void dialog_buttons(app *a, rect row, const char *accept)
{
    if (accept)
        two_buttons(&a->widgets, row, (action){accept_dialog, 0}, accept, LOOK_PRIMARY);
    else
        button(&a->widgets, (widget){.box = cut_right(&row, 96), .action = {close_dialog, 0}},
               LOOK_PLAIN, "Close");
}

static void say_yes(app *a, int unused)
{
    action act = a->dialogs.question.action;
    close_dialog(a, unused);
    act.run(a, act.value);
}

static void draw_question(app *a)
{
    const question *q = &a->dialogs.question;
    const char *text = tri_buffer_text(&q->text);
    rect inside =
        dialog_frame(a, 460, 116 + paragraph_height(&a->widgets, 420, BODY_TEXT, text), q->title);
    paragraph(&a->widgets, inside, BODY_TEXT, text);
    two_buttons(&a->widgets, cut_bottom(&inside, 34), (action){say_yes, 0}, q->yes, LOOK_PLAIN);
}

void ask(app *a, const char *title, const char *yes, action act, const char *format, ...)
{
    static const dialog question_dialog = {.draw = draw_question};
    char text[1024];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    question *q = &a->dialogs.question;
    *q = (question){title, yes, q->text, act, a->widgets.focus};
    set_text(&q->text, text);
    a->dialogs.asking = &question_dialog;
    a->widgets.focus = (widget){.action = {close_dialog, 0}};
    a->widgets.focus_shown = true;
}
