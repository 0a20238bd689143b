/* The board gets all the room that is left. A wide window has the rest in one column beside it, and
 * an upright one above and below it. */
#include "screen.h"

#include "lecture/lecture.h"
#include "live/live.h"
#include "panels/candidates.h"
#include "panels/cards.h"
#include "panels/clocks.h"
#include "panels/controls.h"
#include "panels/live_bar.h"
#include "panels/words.h"

/* A column holds a panel and all the controls only if it is this high. */
static const float tall = 700;

static void paint_globe(widgets *w, const widget *self)
{
    const screen *s = self->data;
    float side = fminf(self->box.w, self->box.h) - 8;
    draw_small_globe(&w->list, rect_around(rect_centre(self->box), side, side), s->model->view,
                     s->scene, s->model->now);
}

static void paint_board(widgets *w, const widget *self)
{
    const screen *s = self->data;
    scene sc = *s->scene;
    for (int i = 0; i < w->count; i++)
        if (w->items[i].paint == paint_globe)
            sc.covered = rect_inset(w->items[i].box, 6, 6);
    draw_scene(&w->list, s->stage, &sc);
    if (s->cursor)
        draw_cursor(&w->list, s->stage, s->cursor, w->theme);
}

/* For what the narrator says in its own words, or only on request. */
static void hush_since(widgets *w, int first)
{
    for (int i = first; i < w->count; i++)
        w->items[i].is_hushed = true;
}

static widget small_globe(const screen *s, float side)
{
    widget globe = command_widget(s->model->commands, DO_VIEW + TRI_VIEW_GLOBE);
    globe.role = ROLE_PICTURE;
    globe.corner = side / 2;
    globe.paint = paint_globe;
    globe.data = s;
    globe.size = v2(side, side);
    globe.hugs = true;
    return globe;
}

static bool shows_globe(const screen *s)
{
    return !session_is_paused(s->model->session) && !s->model->display->board_only &&
           !s->model->view->stays_flat;
}

static bool is_clear_of_board(const stage *st, rect box)
{
    bool clear = !rect_holds(rect_inset(box, -CAPTION_WIDTH, -20), st->captions[0]);
    for (int i = 0; i < 12 && clear; i++)
        clear =
            stage_pick(st, v2_polar(rect_centre(box), GLM_PIf * (float)i / 6, 0.5F * box.w + 22),
                       NULL) < 0;
    return clear;
}

/* Without a column it takes a corner of the board's area, if the board leaves that free. */
static void add_corner_globe(widgets *w, const screen *s)
{
    rect area = s->stage->area;
    float side = glm_clamp(0.22F * fminf(area.w, area.h), 64, 180);
    widget globe = small_globe(s, side);
    if (!shows_globe(s) || view_kinds[s->model->view->mode]->lay_out)
        return;
    for (int corner = 0; corner < 4; corner++) {
        vec2s far = v2((float)(corner & 1), (float)(corner >> 1));
        globe.anchor = v2(2 * far.x - 1, -1);
        globe.shift = v2(-6 * globe.anchor.x, far.y * (area.h - side));
        if (is_clear_of_board(s->stage, (rect){area.x + far.x * (area.w - side),
                                               area.y + globe.shift.y, side, side})) {
            add_widget(w, globe);
            return;
        }
    }
}

/* A long message grows upwards over the board, which so never changes its size for one. Only a hint
 * on a phone makes room, since it would hide what it speaks of; and keeps that until it goes, so
 * that no point moves under a finger. */
static void add_board(widgets *w, const screen *s, bool with_globe)
{
    const model *m = s->model;
    side_panel *kept = s->panel;
    bool makes_room = is_small(w) && session_adviser(m->session)->hint >= 0;
    kept->hint_room = makes_room ? fmaxf(kept->hint_room, kept->status.h) : 0;
    WITHIN (w, ((widget){.flow = FLOW_STACK, .size = {{1, 1}}, .least.y = 100, .grow = 1})) {
        IN_COLUMN (w, .padding = {{2, 2}}) {
            if (session_is_paused(m->session))
                add_pause(w, m);
            else
                add_widget(w, (widget){ROLE_BOARD, _("Board"), .request = board_widget().request,
                                       .paint = paint_board, .data = s,
                                       .edge = session_looks_back(m->session) ? w->theme->win : 0,
                                       .corner = 12, .grow = 1, .placed = s->board});
            add_widget(w, (widget){.least.y = fmaxf(kept->hint_room, control_height(w) + 2)});
        }
        if (with_globe)
            add_corner_globe(w, s);
        int first = w->count;
        IN_COLUMN (w, .padding.x = 8) {
            add_space(w);
            IN_COLUMN (w, .placed = &kept->status)
                add_status(w, m, s->notice, s->asked);
        }
        hush_since(w, first);
    }
}

static bool shows_players(const model *m)
{
    return !m->display->board_only;
}

static void add_table(widgets *w, const screen *s, bool with_globe)
{
    IN_COLUMN (w, .padding.y = 4, .size = {{1, 1}}, .grow = 1) {
        if (is_live(session_live(s->model->session)))
            add_live_bar(w, s->model, &s->panel->chat);
        add_board(w, s, with_globe);
        int first = w->count;
        if (shows_players(s->model))
            add_words(w, s->model);
        hush_since(w, first);
    }
}

static bool has_docked_dialog(const screen *s)
{
    return s->dialogs->open && s->dialogs->open->kind->is_docked;
}

static void add_panel(widgets *w, const screen *s)
{
    int first = w->count;
    if (has_docked_dialog(s)) {
        add_docked_dialog(s->dialogs, w, s->model);
        return;
    }
    add_side_panel(s->panel, w, s->model);
    if (session_mode(s->model->session)->id == MODE_GAME)
        hush_since(w, first);
}

static widget column_plate(const widgets *w, float width)
{
    return (widget){.ground = w->theme->panel,
                    .corner = 14,
                    .gap = 8,
                    .padding.y = 8,
                    .size.x = width,
                    .widest = width};
}

static float panel_width(const widgets *w)
{
    return glm_clamp(0.27F * w->window.w, 280, 420);
}

static void add_plain_column(widgets *w, const screen *s)
{
    const model *m = s->model;
    float width = glm_clamp(0.22F * w->window.w, 250, 360);
    widget column = column_plate(w, width);
    column.is_hushed = true;
    column.padding.x = 12;
    column.scroller = &s->panel->column;
    WITHIN (w, column) {
        if (!is_small(w))
            add_header(w, m);
        widget globe = small_globe(s, 0.7F * width);
        globe.least = v2(72, 72);
        globe.optional = true;
        if (shows_globe(s))
            add_widget(w, globe);
        add_view_choices(w, m, false);
        add_style_choices(w, m);
        add_cards(w, m, FLOW_COLUMN);
        add_space(w);
        if (is_small(w))
            add_action_icons(w, m, true);
        else
            add_actions(w, m);
    }
}

static void add_column_with_panel(widgets *w, const screen *s)
{
    const model *m = s->model;
    WITHIN (w, column_plate(w, panel_width(w))) {
        IN_COLUMN (w, .is_hushed = true, .gap = 6, .padding.x = 12) {
            add_header(w, m);
            add_view_choices(w, m, true);
            add_style_choices(w, m);
            if (shows_players(m))
                add_cards(w, m, FLOW_ROW);
        }
        add_panel(w, s);
        if (session_mode(m->session)->id == MODE_GAME || session_mode(m->session)->kind->paints)
            IN_COLUMN (w, .padding.x = 12)
                add_action_icons(w, m, false);
    }
}

/* Where a panel leaves the board little room, it gets that of the actions, and of a mode's cards.
 */
static void add_stacked(widgets *w, const screen *s, bool is_cramped)
{
    const model *m = s->model;
    IN_COLUMN (w, .size = {{1, 1}}, .grow = 3) {
        if (shows_players(m) && (!is_cramped || session_mode(m->session)->id == MODE_GAME))
            IN_COLUMN (w, .is_hushed = true, .padding = {{8, 4}})
                add_cards(w, m, FLOW_ROW);
        add_table(w, s, true);
        if (!m->display->board_only)
            IN_WRAP (w, .gap = 6, .padding = {{8, 4}}) {
                add_view_choices(w, m, !is_small(w));
                add_style_choices(w, m);
                if (!is_cramped)
                    add_action_icons(w, m, true);
                else
                    add_icon_button(w, command_widget(m->commands, DO_MENU));
            }
    }
}

static void add_panel_plate(widgets *w, const screen *s, bool is_wide)
{
    float share = session_mode(s->model->session)->id == MODE_STORY ? 1.3F : 2;
    IN_COLUMN (w, .padding = {{8, 4}}, .size.y = 1, .grow = is_wide ? 0 : share) {
        widget plate = column_plate(w, is_wide ? panel_width(w) : 0);
        plate.grow = 1;
        WITHIN (w, plate)
            add_panel(w, s);
    }
}

void build_screen(widgets *w, const screen *s)
{
    const model *m = s->model;
    bool is_wide = w->window.w >= 1.1F * w->window.h && w->window.w >= 600;
    bool has_panel =
        has_docked_dialog(s) || (has_side_panel(m) && (is_wide || !yields_to_board(w, m)));
    w->covered = top_dialog(s->dialogs) != NULL;
    if (session_mode(m->session)->id == MODE_THEOREM) {
        add_lecture(w, s, add_board);
    } else if (is_wide && !m->display->board_only && (!has_panel || w->window.h >= tall)) {
        IN_ROW (w, .gap = 0) {
            add_table(w, s, false);
            IN_ROW (w, .padding = glms_vec2_fill(is_small(w) ? 4 : 10))
                (has_panel ? add_column_with_panel : add_plain_column)(w, s);
        }
    } else {
        WITHIN (w, ((widget){.flow = is_wide ? FLOW_ROW : FLOW_COLUMN, .padding.y = 4})) {
            add_stacked(w, s, has_panel && w->window.h < (is_wide ? 460 : 900));
            if (has_panel)
                add_panel_plate(w, s, is_wide);
        }
    }
    add_dialogs(s->dialogs, w, m);
}
