#include "mouse.h"

#include "commands/view_commands.h"
#include "modes/playout/playout_mode.h"
#include "set_up.h"

#include <stdlib.h>

/* A hand wobbles a little in a click, and a finger more. */
static const float drag_distance = 7, finger_drag_distance = 14;

/* A finger cannot be sure to hit points that are closer than this. */
static const float finger_width = 44;

static bool is_empty(const mode *m, int point)
{
    return point >= 0 && stones_of(m->game)[tri_move_of(point)] == TRI_EMPTY;
}

/* Whether a first tap on that point only shows the stone that it would place. */
static bool asks_twice(mouse_board b, int point)
{
    tri_confirm choice = b.mode->env->settings->confirm_taps;
    if (choice == TRI_CONFIRM_OFF || !is_empty(b.mode, point) || tri_game_is_over(b.mode->game))
        return false;
    return choice == TRI_CONFIRM_ON || sheet_room(&b.stage->sheets[0], point) < finger_width;
}

static float wobble(bool by_touch)
{
    return by_touch ? finger_drag_distance : drag_distance;
}

static void press(gesture *g, widgets *w, mouse_board b, const dialog *top, const event *e)
{
    const widget *item = widget_at(w, e->at);
    const dialog_kind *kind = top ? top->kind : NULL;
    /* The second half of a double click is not for what the first has uncovered. */
    if (e->repeat && kind != g->dialog)
        return;
    bool on_board = !item && !top && rect_holds(b.stage->area, e->at);
    /* Nor is it a second move. Quick taps on two points are no double click. */
    if (e->repeat && on_board && !g->previews &&
        glms_vec2_distance(e->at, g->start) <= wobble(e->by_touch))
        return;
    /* Nor is it for a button that the first has disabled or put there, or one that leads on. */
    if (e->repeat && item && !item->scroller && !item->field && !item->drag &&
        glms_vec2_distance(e->at, g->start) <= wobble(e->by_touch) &&
        (!same_widget(item, &g->target) || item->refusal || item->look == LOOK_PRIMARY))
        return;
    int previewed = g->previews ? g->point : -1;
    *g = (gesture){.down = true,
                   .doubled = e->repeat,
                   .by_touch = e->by_touch,
                   .dialog = kind,
                   .target = item ? *item : (widget){0},
                   .start = e->at,
                   .last = e->at,
                   .point = -1};
    w->pressed = item ? *item : (widget){0};
    w->focus_shown = false;
    /* A tablet's keyboard stays for as long as a field has the focus. */
    if (!top || e->by_touch)
        w->focus = (widget){0};
    if (item && (item->field || (top && item->scroller)))
        w->focus = *item;
    if (item && item->field) {
        field_click(w, item, e->at);
        item->field->all_selected = e->repeat;
    } else if (item && scroll_bar_holds(item, e->at)) {
        g->on_scroll_bar = true;
        scroll_bar_drag(item, e->at);
    } else if (on_board) {
        view_settle(b.view, b.now);
        view_stage(b.view, b.stage->area, b.now, b.stage);
        g->on_board = true;
        g->point = stage_pick(b.stage, e->at, NULL);
        g->confirms = g->point >= 0 && g->point == previewed;
        g->pose = camera_pose(&b.view->camera, b.now);
        g->middle = framing_middle(&b.view->framing, b.now);
    }
}

/* A quick hand crosses several points between two events. */
static void paint_stroke(const stage *st, vec2s from, vec2s to, requests *out)
{
    int steps = 1 + (int)(4 * glms_vec2_distance(from, to) / st->sheets[0].unit);
    for (int i = 0, last = -1; i <= steps; i++) {
        int point = stage_pick(st, glms_vec2_lerp(from, to, (float)i / (float)steps), NULL);
        if (point >= 0 && point != last)
            requests_add(out, REQUEST(TO_SESSION, ACT_CHOOSE, point));
        last = point;
    }
}

static void move(gesture *g, const widgets *w, mouse_board b, vec2s at, requests *out)
{
    g->placed = g->placed && stage_pick(b.stage, at, NULL) == g->point;
    if (!g->down)
        return;
    g->dragged |= glms_vec2_distance(at, g->start) > wobble(g->by_touch);
    const widget *held = g->by_touch && g->dragged ? widget_scroller_at(w, g->start) : NULL;
    if (g->on_scroll_bar && w->pressed.scroller) {
        scroll_bar_drag(&w->pressed, at);
    } else if (held) {
        scroll_by(held, g->last.y - at.y);
        g->last = at;
        g->scrolls = true;
    } else if (g->on_board && g->dragged && b.view->mode == TRI_VIEW_GLOBE) {
        /* Measured from the start, so that coming back to it restores the view exactly. */
        vec2s turn = glms_vec2_divs(glms_vec2_sub(at, g->start), b.stage->sheets[0].radius);
        camera_turn(&b.view->camera, (pose){g->pose.spin + turn.x, g->pose.tilt - turn.y}, b.now,
                    0);
    } else if (g->on_board && g->dragged && framing_is_zoomed(&b.view->framing)) {
        vec2s moved =
            glms_vec2_sub(place_in_area(b.stage->area, at), place_in_area(b.stage->area, g->start));
        framing_look_at(&b.view->framing, v2_along(g->middle, moved, -1 / b.view->framing.zoom.to),
                        b.now, 0);
    } else if (g->on_board && g->dragged && b.mode->kind->paints) {
        paint_stroke(b.stage, g->last, at, out);
        g->last = at;
    } else {
        g->points = g->on_board && g->dragged && g->by_touch;
    }
}

static void click_widget(const widget *item, vec2s at, bool accepts, requests *out)
{
    int row = item->scroller ? list_row_at(item, at) : -1;
    if (!item->scroller)
        press_widget(out, item);
    else if (row >= 0 && accepts && row == item->scroller->selected)
        requests_add(out, REQUEST(TO_DIALOG, DIALOG_ACCEPT));
    else if (row >= 0)
        choose_row(out, item, row);
}

static void click_board(gesture *g, mouse_board b, requests *out)
{
    out->clears_notice = out->clears_typing = true;
    g->previews = g->by_touch && !g->confirms && asks_twice(b, g->point);
    g->placed = !g->previews && is_empty(b.mode, g->point);
    /* A tap on a stone of the equator asks what lies beyond it. */
    bool looks_across = g->by_touch && g->point >= 0 && !is_empty(b.mode, g->point) &&
                        b.stage->lens.reach > 0 && b.view->lens.point == g->point;
    g->points = g->previews || looks_across;
    if (g->point >= 0 && !g->previews)
        requests_add(out, REQUEST(TO_SESSION, ACT_CHOOSE, g->point));
}

static void release(gesture *g, widgets *w, mouse_board b, const dialog *top, vec2s at,
                    requests *out)
{
    bool is_click = g->down && !g->on_scroll_bar && !g->scrolls;
    widget pressed = w->pressed;
    const widget *item = widget_at(w, at);
    g->down = false;
    w->pressed = (widget){0};
    if (!is_click)
        return;
    if (item && same_widget(item, &pressed)) {
        out->clears_notice = true;
        click_widget(item, at, top && g->doubled, out);
    } else if (g->on_board && !g->dragged && !top && shows_finish(b.view, b.mode)) {
        requests_add(out, REQUEST(TO_VIEW, VIEW_SHOW, TRI_VIEW_UNFOLDED));
    } else if (g->on_board && !g->dragged && !top) {
        click_board(g, b, out);
    } else if (g->points) {
        g->point = stage_pick(b.stage, at, NULL);
        g->previews = asks_twice(b, g->point);
    } else if (!is_widget(&pressed) && !g->on_board && top && !top->kind->accepts &&
               !rect_holds(top->box, g->start)) {
        /* A stray click closes only a dialog in which nothing is typed or chosen. */
        requests_add(out, REQUEST(TO_DIALOG, DIALOG_CLOSE));
    }
}

/* A touchpad sends small parts of a notch. Turning towards the player goes on in the game. */
static void step_by_wheel(gesture *g, float turn, requests *out)
{
    g->wheel = glm_clamp((g->wheel * turn > 0 ? g->wheel : 0) + turn, -10, 10);
    int steps = (int)g->wheel;
    g->wheel -= (float)steps;
    out->clears_notice = steps != 0;
    for (int i = 0; i < abs(steps); i++)
        requests_add(out, REQUEST(TO_SESSION, ACT_STEP, steps > 0 ? -1 : 1));
}

static void turn_wheel(gesture *g, const widgets *w, mouse_board b, const dialog *top, float turn,
                       requests *out)
{
    const widget *item = widget_scroller_at(w, w->mouse);
    bool on_board = rect_holds(b.stage->area, w->mouse) || w->mouse.x < 0;
    if (item)
        scroll_by(item, -turn * 60);
    else if (b.view->mode == TRI_VIEW_GLOBE && on_board && !top)
        camera_zoom(&b.view->camera, powf(1.15F, glm_clamp(turn, -10, 10)), b.now,
                    view_duration(b.view, SHORT_MOTION / 2));
    else if (!top)
        step_by_wheel(g, turn, out);
}

static bool is_word(const widget *item)
{
    return item && item->request.to == TO_VIEW && item->request.action.kind == VIEW_REVEAL;
}

void mouse_event(gesture *g, widgets *w, mouse_board board, const dialog *top, const event *e,
                 requests *out)
{
    if (e->kind == EVENT_WHEEL) {
        turn_wheel(g, w, board, top, e->turn, out);
        return;
    }
    if (e->kind == EVENT_PINCH) {
        if (board.view->mode == TRI_VIEW_GLOBE && !top)
            camera_zoom(&board.view->camera, e->turn, board.now, 0);
        else if (!top)
            framing_zoom(&board.view->framing, e->turn, place_in_area(board.stage->area, e->at),
                         board.now, 0);
        return;
    }
    w->mouse = e->kind == EVENT_LEAVE ? v2(-1, -1) : e->at;
    if (e->kind == EVENT_LEAVE && g->by_touch) {
        g->down = g->previews = false;
        w->pressed = (widget){0};
    }
    out->leaves_board = e->kind == EVENT_PRESS && !top;
    if (e->kind == EVENT_PRESS)
        press(g, w, board, top, e);
    if (e->kind == EVENT_MOVE || e->kind == EVENT_RELEASE)
        move(g, w, board, e->at, out);
    if (g->down && g->target.drag && !top && (e->kind == EVENT_PRESS || e->kind == EVENT_MOVE))
        requests_add(out, g->target.drag(&g->target, e->at, e->kind == EVENT_PRESS));
    /* A click may follow before the next frame. */
    if (e->kind == EVENT_MOVE && !g->down)
        view_aim_lens(board.view, board.stage, mouse_on_board(g, w, top), -1, board.now);
    if (e->kind == EVENT_RELEASE)
        release(g, w, board, top, e->at, out);
    /* After a slide, a first tap or a tap on a word, the finger lifts to uncover what it asks
     * about. */
    if (e->kind == EVENT_RELEASE && e->by_touch && !g->points && !is_word(widget_at(w, e->at)))
        w->mouse = v2(-1, -1);
}

vec2s mouse_on_board(const gesture *g, const widgets *w, const dialog *top)
{
    bool drags = g->down && g->dragged && !g->points;
    return drags || top || widget_at(w, w->mouse) ? v2(-1, -1) : w->mouse;
}

bool mouse_awaits_tap(const gesture *g, int point)
{
    return g->previews && point == g->point;
}

/* The value of the widget that is asked about if it offers that request, or else `none`. */
static int value_asked(const widgets *w, receiver to, int kind, int none)
{
    const widget *asked =
        w->focus_shown && is_widget(&w->focus) ? &w->focus : widget_at(w, w->mouse);
    bool offers = asked && asked->request.to == to && asked->request.action.kind == kind;
    return offers ? asked->request.action.value : none;
}

tri_colour mouse_way(const widgets *w)
{
    return (tri_colour)value_asked(w, TO_WINDOW, WINDOW_PIN_WAY, TRI_EMPTY);
}

int mouse_candidate(const widgets *w)
{
    int value = value_asked(w, TO_SESSION, ACT_TOGGLE_MODE, 0);
    return value > 0 ? value - play_out_candidate(0).value : TRI_NO_MOVE;
}

int mouse_point(const gesture *g, const widgets *w, const stage *st, const tri_game *game,
                int *sheet_index)
{
    int word = value_asked(w, TO_VIEW, VIEW_REVEAL, -1);
    if (word >= 0 && word < tri_board_point_count(tri_game_board(game)))
        return word;
    int point = widget_at(w, w->mouse) ? -1 : stage_pick(st, w->mouse, sheet_index);
    /* A mouse that rests on the stone it has just placed asks nothing about it. */
    bool rests = point >= 0 && point == g->point && g->placed &&
                 stones_of(game)[tri_move_of(point)] != TRI_EMPTY;
    return rests ? -1 : point;
}
