/* Showing and editing the game's information. */
#include "information.h"
#include "dialog.h"

typedef struct form {
    dialog dialog;
    field fields[TRI_INFO_COUNT];
    const char *texts[TRI_INFO_COUNT];
} form;

static void open_form(dialog *d, const model *m, request r, change *c)
{
    (void)r, (void)c;
    form *f = (form *)d;
    for (int i = 0; i < TRI_INFO_COUNT; i++) {
        tri_buffer text = {0};
        tri_game_info(session_game(m->session), (tri_info)i, &text);
        field_set(&f->fields[i], tri_buffer_text(&text));
        tri_buffer_free(&text);
    }
}

static void draw(dialog *d, widgets *w, const model *m)
{
    (void)m;
    static const char *const examples[TRI_INFO_COUNT] = {
        [TRI_INFO_BLACK] = "Name",
        [TRI_INFO_WHITE] = "Name",
        [TRI_INFO_EVENT] = "Such as a tournament",
        [TRI_INFO_DATE] = "Year-month-day, such as 2026-03-14",
        [TRI_INFO_RESULT] = "Such as B+Resign or W+Time",
        [TRI_INFO_TIME] = "For each player, such as 10:00",
        [TRI_INFO_OVERTIME] = "Such as 5 seconds a move"};
    rect inside = dialog_frame(d, w, 560, 424, "Game information");
    rect buttons = dialog_footer(d, w, &inside);
    for (int i = 0; i < TRI_INFO_COUNT; i++) {
        rect row = cut_top(&inside, 32);
        cut_top(&inside, 6);
        label(w, cut_left(&row, 90), ALIGN_LEFT, body_text(w), tri_info_title((tri_info)i));
        text_field(w, row, &((form *)d)->fields[i], examples[i]);
    }
    dialog_buttons(w, buttons, "OK");
}

static request respond(dialog *d, const model *m, action act)
{
    (void)m;
    form *f = (form *)d;
    for (int i = 0; i < TRI_INFO_COUNT; i++)
        f->texts[i] = tri_buffer_text(&f->fields[i].text);
    return act.kind == DIALOG_ACCEPT ? dialog_result((action){ACT_INFORMATION, .texts = f->texts})
                                     : NO_REQUEST;
}

static void close_form(dialog *d)
{
    for (int i = 0; i < TRI_INFO_COUNT; i++)
        tri_buffer_free(&((form *)d)->fields[i].text);
}

const dialog_kind information_dialog = {sizeof(form), open_form,           draw,
                                        respond,      .close = close_form, .accepts = true};
