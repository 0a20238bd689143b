#include "lecture.h"

#include "lecture_controls.h"
#include "modes/theorem/script.h"

#define LIST_FIGURE(name, kind) add_##kind##_figure,
static void (*const figures[CHAPTER_COUNT])(widgets *, const figure *) = {CHAPTERS(LIST_FIGURE)};

static bool holds_board(const widgets *w, int first)
{
    for (int i = first; i < w->count; i++)
        if (w->items[i].role == ROLE_BOARD)
            return true;
    return false;
}

/* Without the board, its line of status is wanted only for a message, or to bring back the
 * controls. */
static void add_message(widgets *w, const screen *s)
{
    widget controls = command_widget(s->model->commands, DO_BOARD_ONLY);
    IN_COLUMN (w, .padding.x = 8) {
        add_space(w);
        if (s->notice->text.length > 0)
            add_status(w, s->model, s->notice, (inquiry){"", -1});
        else if (controls.on)
            add_button(w, (widget){.name = _("Controls"),
                                   .request = controls.request,
                                   .hugs = true,
                                   .anchor.x = -1});
    }
}

static void add_figure(widgets *w, const figure *f)
{
    int first = w->count;
    WITHIN (w, ((widget){.flow = FLOW_STACK, .size = {{1, 1}}, .grow = 1})) {
        script_line description = slide_message(f->chapter, "see");
        add_widget(w, (widget){ROLE_PICTURE, description.text});
        WITHIN (w, ((widget){.flow = f->is_upright ? FLOW_COLUMN : FLOW_ROW, .gap = 8}))
            figures[((const lecture *)f->chapter->mode)->index](w, f);
        if (!holds_board(w, first))
            add_message(w, f->screen);
    }
}

static void add_title(widgets *w, const char *title)
{
    pen style = {FONT_BOLD, roundf(1.15F * lecture_text_size(w)), w->theme->text};
    widget *heading = add_heading(w, style, title);
    heading->grow = 1;
    heading->padding.x = 6;
}

/* Its height is kept while it is empty or changes, so that the figure stays under the hand. */
static void add_reading(widgets *w, const chapter *ch, float lines)
{
    pen style = {FONT_BOLD, roundf(0.85F * lecture_text_size(w)), w->theme->win};
    tri_buffer line = {0};
    ch->kind->read(ch, &line);
    IN_ROW (w, .role = ROLE_STATUS, .name = tri_buffer_text(&line), .size.x = 1,
            .least.y = lines * line_height(style), .padding.x = 6,
            .grow = w->items[w->open].flow == FLOW_ROW)
        add_text(w, style, tri_buffer_text(&line));
    tri_buffer_free(&line);
}

/* Every slide's text gets the same room, for a text of the usual length. A longer one has smaller
 * letters, and past that it scrolls. */
static void add_slide_text(widgets *w, const figure *f, float width, bool grows)
{
    const float usual_length = 140; /* in letters' heights */
    script_line text = slide_message(f->chapter, "say");
    pen style = {FONT_SANS, lecture_text_size(w), w->theme->text};
    float least = fmaxf(14, 0.7F * style.size);
    float lines = ceilf(usual_length * style.size / width);
    float height = fminf(lines * line_height(style), 0.24F * w->window.h);
    while (style.size > least && paragraph_height(w, width, style, text.text) > height)
        style.size--;
    const lecture *l = (const lecture *)f->chapter->mode;
    widget body = passage_body(f->screen->panel, CHAPTER_COUNT * f->chapter->step + l->index);
    body.padding = v2(6, 0);
    body.size.y = height;
    body.grow = grows;
    WITHIN (w, body)
        add_text(w, style, text.text);
}

static void add_top(widgets *w, const figure *f, bool with_steps)
{
    const model *m = f->screen->model;
    bool has_controls = !m->display->board_only;
    IN_ROW (w, .gap = 4) {
        if (has_controls)
            add_chapters_button(w, m);
        add_title(w, slide_message(f->chapter, "title").text);
        if (with_steps) {
            pen style = {FONT_SANS, figure_text(w).size, w->theme->dim};
            widget *name = add_text(w, style, _(f->chapter->kind->title));
            name->optional = true;
            name->padding.x = 12;
            add_steps(w, m, true);
        }
        if (has_controls)
            add_exits(w, m);
    }
}

static void add_tool_row(widgets *w, const model *m, bool is_centred)
{
    if (!m->display->board_only)
        IN_WRAP (w, .gap = 4, .align = is_centred ? ALIGN_CENTRE : ALIGN_RIGHT, .hugs = !is_centred)
            add_tools(w, m);
}

static void add_foot(widgets *w, const model *m)
{
    add_tool_row(w, m, true);
    IN_ROW (w, .gap = 4)
        add_steps(w, m, false);
}

static void add_wide_slide(widgets *w, const figure *f, float width)
{
    add_top(w, f, true);
    add_figure(w, f);
    IN_ROW (w, .gap = 8) {
        add_reading(w, f->chapter, 1);
        add_tool_row(w, f->screen->model, false);
    }
    add_slide_text(w, f, width, false);
}

static void add_upright_slide(widgets *w, const figure *f, float width)
{
    add_top(w, f, false);
    add_figure(w, f);
    add_reading(w, f->chapter, 2);
    add_slide_text(w, f, width, false);
    add_foot(w, f->screen->model);
}

/* A phone on its side has the words and the buttons beside the figure. */
static void add_low_slide(widgets *w, const figure *f)
{
    const float width = 300;
    IN_ROW (w, .gap = 4, .size = {{1, 1}}, .grow = 1) {
        IN_COLUMN (w, .size = {{1, 1}}, .grow = 1) {
            add_figure(w, f);
            add_reading(w, f->chapter, 2);
        }
        IN_COLUMN (w, .gap = 4, .size = {{width, 1}}, .widest = width) {
            add_top(w, f, false);
            add_slide_text(w, f, width - 12, true);
            add_foot(w, f->screen->model);
        }
    }
}

static void add_contents(widgets *w, const screen *s)
{
    IN_ROW (w, .gap = 4) {
        add_title(w, _("Theorems"));
        add_exits(w, s->model);
    }
    WITHIN (w, ((widget){.flow = FLOW_STACK, .size = {{1, 1}}, .grow = 1})) {
        add_chapter_list(w, s);
        add_message(w, s);
    }
}

void add_lecture(widgets *w, const screen *s, board_adder *add_board)
{
    bool is_wide = w->window.w >= 1.1F * w->window.h && w->window.w >= 600;
    figure f = {s, open_chapter_of(s->model), add_board, !is_wide || is_small(w)};
    float margin = is_small(w) ? 6 : roundf(0.5F * lecture_text_size(w));
    float width = w->window.w - 2 * margin - 12;
    IN_COLUMN (w, .gap = 4, .padding = v2(margin, 0.6F * margin)) {
        if (!f.chapter)
            add_contents(w, s);
        else if (!is_wide)
            add_upright_slide(w, &f, width);
        else if (is_small(w))
            add_low_slide(w, &f);
        else
            add_wide_slide(w, &f, width);
    }
}
