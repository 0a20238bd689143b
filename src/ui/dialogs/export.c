/* Choosing what a picture shows, with a preview, and then saving or copying it. */
#include "commands/file_commands.h"
#include "commands/picture_commands.h"
#include "count.h"
#include "dialog.h"
#include "presenter.h"

typedef struct exporter {
    dialog dialog;
    view view;
} exporter;

static void open_export(dialog *d, const model *m, request r, change *c)
{
    (void)r, (void)c;
    ((exporter *)d)->view = *m->view;
}

/* A comment that would crowd the board out is left to the picture itself. */
static void draw_caption(widgets *w, const picture *p, const theme *colours, rect *box)
{
    const char *comment = tri_node_comment(tri_game_current(p->scene.game));
    pen style = {FONT_SANS, 14, colours->text};
    tri_buffer caption = {0};
    add_caption(&caption, p);
    if (*comment && paragraph_height(w, box->w - 20, style, comment) < box->h / 4)
        tri_buffer_print(&caption, "\n%s", comment);
    const char *text = tri_buffer_text(&caption);
    float height = paragraph_height(w, box->w - 20, style, text);
    paragraph(w, rect_inset(cut_bottom(box, height + 8), 10, 4), style, text);
    tri_buffer_free(&caption);
}

/* A clear ground is shown as a chequered one. */
static void draw_preview(widgets *w, const picture *p, rect box)
{
    scene sc = printed_scene(p);
    stage at_rest;
    draw_box(&w->list, box, 0, p->ground == TRI_GROUND_DARK ? sc.theme->window : 0xFFFFFFFFU);
    for (int row = 0; row < 12 && p->ground == TRI_GROUND_CLEAR; row++)
        for (int column = row % 2; column < 20; column += 2)
            draw_box(&w->list,
                     (rect){box.x + box.w * (float)column / 20, box.y + box.h * (float)row / 12,
                            box.w / 20, box.h / 12},
                     0, 0xE2E2E2FFU);
    draw_frame(&w->list, box, 0, 1, w->theme->hover);
    if (p->caption)
        draw_caption(w, p, sc.theme, &box);
    view_stage(p->view, box, INFINITY, &at_rest);
    draw_scene(&w->list, &at_rest, &sc);
}

static void draw_choices(widgets *w, const tri_settings *settings, rect row)
{
    const char *const grounds[] = {C_("a picture's ground", "Dark"),
                                   C_("a picture's ground", "Light"),
                                   C_("a picture's ground", "Clear")};
    const char *name = C_("what a picture is drawn on", "Ground");
    const char *answer = C_("the solution that a picture shows", "Answer");
    const char *caption = _("Caption");
    label(w, cut_left(&row, form_column(w, &name, 1)), ALIGN_LEFT, body_text(w), name);
    float switches = check_box_width(w, answer) + check_box_width(w, caption) + 32;
    float width =
        fminf(row.w - switches, fmaxf(210, choices_width(w, grounds, TRI_COUNT(grounds))));
    choices(w,
            (widget){cut_left(&row, width),
                     {TO_WINDOW, {WINDOW_GROUND, (int)settings->picture_ground}}},
            grounds, NULL, TRI_COUNT(grounds));
    cut_left(&row, 16);
    check_box(w,
              (widget){cut_left(&row, check_box_width(w, answer) + 16),
                       {TO_WINDOW, {WINDOW_SWITCH, offsetof(tri_settings, picture_answer)}},
                       .tip = _("The winning line, ways, the hint and the analysis")},
              settings->picture_answer, answer);
    check_box(w,
              (widget){cut_left(&row, check_box_width(w, caption)),
                       {TO_WINDOW, {WINDOW_SWITCH, offsetof(tri_settings, picture_caption)}},
                       .tip = _("The names, the turn and the comment, under the board")},
              settings->picture_caption, caption);
}

static void draw(dialog *d, widgets *w, const model *m)
{
    const char *const texts[] = {_("Copy PNG"), _("Copy SVG"), _("Cancel"), _("Save SVG"),
                                 _("Save PNG")};
    static const request offers[] = {{TO_PICTURE, {PICTURE_COPY, PICTURE_PNG}, true},
                                     {TO_PICTURE, {PICTURE_COPY, PICTURE_SVG}, true},
                                     {TO_DIALOG, {DIALOG_CLOSE}},
                                     {TO_DIALOG, {DIALOG_CONTROL}},
                                     {TO_DIALOG, {DIALOG_ACCEPT}}};
    rect inside = dialog_frame(d, w, 760, 640, _("Export a picture"));
    rect buttons = dialog_footer(d, w, &inside);
    rect row = cut_bottom(&inside, 32);
    cut_bottom(&inside, 10);
    picture p = picture_of(w->host, &((exporter *)d)->view, scene_of(m), m->settings);
    draw_preview(w, &p, inside);
    draw_choices(w, m->settings, row);
    float needed = 0;
    for (int i = 0; i < TRI_COUNT(texts); i++)
        needed += dialog_button_width(w, texts[i]) + 8;
    float share = fminf(1, (buttons.w + 8) / needed);
    for (int i = 0; i < TRI_COUNT(texts); i++) {
        /* Copying stands at the left, and the rest at the right. */
        if (i == 2)
            cut_left(&buttons, fmaxf(0, inside.w + 8 - needed));
        widget item = {cut_left(&buttons, (dialog_button_width(w, texts[i]) + 8) * share),
                       offers[i]};
        item.box.w -= 8;
        button(w, item, i == 4 ? LOOK_PRIMARY : LOOK_PLAIN, texts[i]);
    }
}

static request respond(dialog *d, const model *m, action act)
{
    (void)d, (void)m;
    if (act.kind != DIALOG_ACCEPT && act.kind != DIALOG_CONTROL)
        return NO_REQUEST;
    return (request){
        TO_FILES, {FILE_ASK, act.kind == DIALOG_ACCEPT ? FOR_PNG : FOR_SVG}, .ends_dialog = true};
}

const dialog_kind export_dialog = {sizeof(exporter), open_export, draw, respond, .accepts = true};
