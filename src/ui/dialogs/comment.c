#include "app_state.h"
#include "variations.h"

#include <string.h>

static void accept_comment(app *a)
{
    tri_error error;
    dialogs *d = &a->dialogs;
    if (!tri_node_set_comment(d->commented, tri_buffer_text(&d->comment.text), &error)) {
        set_text(&d->problem, error.message);
        return;
    }
    a->game_unsaved = true;
    close_dialog(a, 0);
}

static void draw_comment_dialog(app *a)
{
    char name[32];
    char title[64];
    char keys[32];
    describe_node(a->session.game, a->dialogs.commented, name, sizeof name);
    snprintf(title, sizeof title, "Comment: %s", name);
    rect inside = dialog_frame(a, 560, 340, title);
    rect buttons = dialog_footer(a, &inside);
    text_field(&a->widgets, inside, &a->dialogs.comment, "What happened here?");
    key_name(CTRL | KEY_ENTER, keys, sizeof keys);
    snprintf(title, sizeof title, "%s keeps the comment", keys);
    label(&a->widgets, buttons, ALIGN_LEFT, SMALL_TEXT, title);
    dialog_buttons(a, buttons, "OK");
}

static bool is_edited(const app *a)
{
    const dialogs *d = &a->dialogs;
    return strcmp(tri_buffer_text(&d->comment.text), tri_node_comment(d->commented)) != 0;
}

static const dialog comment_dialog = {
    .draw = draw_comment_dialog, .accept = accept_comment, .holds_work = is_edited};

void keep_open_comment(app *a)
{
    if (a->dialogs.open == &comment_dialog)
        accept_comment(a);
}

void open_comment(app *a, int unused)
{

    (void)unused;
    dialogs *d = &a->dialogs;
    open_dialog(a, &comment_dialog);
    d->commented = tri_game_current(a->session.game);
    d->comment.many_lines = true;
    field_set(&d->comment, tri_node_comment(d->commented));
    a->widgets.focus = (widget){.field = &d->comment};
}
