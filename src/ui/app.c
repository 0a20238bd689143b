/* The one owner of the application's state. It hands each event to input, takes each request to
 * its receiver, and turns what has changed into motion, messages and a new frame. */
#include "app.h"

#include "access/narrator.h"
#include "access/readings.h"
#include "c_string.h"
#include "commands/file_commands.h"
#include "commands/picture_commands.h"
#include "commands/states.h"
#include "commands/view_commands.h"
#include "describe.h"
#include "dialogs/dialog_list.h"
#include "dialogs/dialog_stack.h"
#include "input/keyboard.h"
#include "input/mouse.h"
#include "live/live.h"
#include "memory_or_exit.h"
#include "preferences.h"
#include "presenter.h"
#include "screen.h"
#include "title.h"
#include "view_choice.h"

#include <stdlib.h>

struct app {
    host host;
    double now;
    char *folder;
    preferences preferences;
    session *session;

    display display;
    view view;
    view_choice view_choice;
    side_panel side_panel;
    dialog_stack dialogs;
    file_chooser files;
    notice notice;
    gesture gesture;
    keyboard keyboard;
    cursor cursor;
    widget focus_under; /* that the keyboard had given the focus when a dialog opened */
    narrator *narrator; /* NULL until a screen reader comes */
    bool was_touched;   /* from then on the controls have the size for a finger */
    bool is_finished;

    /* The last frame. */
    bool is_stale;
    command_state commands[COMMAND_COUNT];
    rect board_area;
    stage stage;
    widgets widgets;
};

static model model_of(const app *a)
{
    return (model){a->session, &a->preferences.settings, &a->display, &a->view, a->commands,
                   a->now};
}

/* --- Requests */

static request run_command(app *a, int id, change *c)
{
    const dialog *top = top_dialog(&a->dialogs);
    if (top && top->kind->is_menu)
        dialogs_close_all(&a->dialogs, &a->widgets);
    if (!a->commands[id].refusal)
        return command_of(id).request;
    change_refuse(c, a->commands[id].refusal);
    return NO_REQUEST;
}

static request escape(app *a)
{
    if (tween_running(&a->view.camera.tour, a->now))
        camera_end_tour(&a->view.camera, a->now);
    else if (session_marking(a->session)->tool != NO_TOOL)
        return REQUEST(TO_SESSION, ACT_TOOL, NO_TOOL);
    else if (!session_refusal(a->session, (action){ACT_STOP}))
        return REQUEST(TO_SESSION, ACT_STOP);
    else if (a->view.mode == TRI_VIEW_UNFOLDED)
        return REQUEST(TO_VIEW, VIEW_SHOW, TRI_VIEW_UNFOLDED);
    else if (a->display.board_only)
        a->display.board_only = false;
    else
        a->display.full_screen = false;
    return NO_REQUEST;
}

/* Returns the request that would keep what is being typed in a dialog, or none. */
static request note_typing(app *a)
{
    model m = model_of(a);
    request typed = dialogs_keep_work(&a->dialogs, &m);
    session_note_typing(a->session, typed.to == TO_SESSION ? typed.action : (action){ACT_NONE});
    return typed;
}

/* Asks first if quitting would lose work. */
static request prepare_to_quit(app *a, change *c)
{
    tri_error error;
    request typed = note_typing(a);
    if (typed.to == TO_SESSION)
        *c = session_apply(a->session, typed.action, a->now);
    if (session_store_all(a->session, &error, c))
        return REQUEST(TO_WINDOW, WINDOW_QUIT, .confirmed = true);
    change_ask(c, _("Quit without saving?"), _("Quit"), (action){WINDOW_QUIT},
               _("What is on the board would be lost. To keep it, cancel and choose Save as. %s"),
               error.message);
    return NO_REQUEST;
}

static void read_out(const app *a, reading which, change *c)
{
    model m = model_of(a);
    tri_buffer text = {0};
    if (session_mode(a->session)->id == MODE_THEOREM)
        add_slide_reading(&m, which, widget_board(&a->widgets) ? a->cursor.point : -1, &text);
    else
        add_reading(&m, which, a->cursor.point, &text);
    if (text.length > 0)
        change_say(c, "%s", tri_buffer_text(&text));
    tri_buffer_free(&text);
}

/* Returns the request that follows from this one, or none. */
static request deliver(app *a, request r, change *c)
{
    model m = model_of(a);
    picture shot;
    switch (r.to) {
    case TO_COMMAND:
        return run_command(a, r.action.kind, c);
    case TO_SESSION:
        note_typing(a);
        *c = session_apply(a->session, r.action, a->now);
        a->display.chat &= r.action.kind != ACT_REVIEW && is_live(session_live(a->session));
        break;
    case TO_VIEW:
        view_command(&a->view, session_game(a->session), r.action, a->now, c);
        if (r.action.kind == VIEW_FLIP && a->view.mode == TRI_VIEW_GLOBE)
            a->cursor.point = tri_antipode(a->cursor.point);
        break;
    case TO_CURSOR:
        focus_board(&a->widgets);
        return cursor_command(&a->cursor, &a->view, a->board_area, session_game(a->session),
                              r.action, a->now, c);
    case TO_READING:
        read_out(a, (reading)r.action.kind, c);
        break;
    case TO_WINDOW:
        if (r.action.kind == WINDOW_QUIT && !r.action.confirmed)
            return prepare_to_quit(a, c);
        window_command(&a->display, r.action, c);
        a->view.motion = m.settings->motion;
        if (r.action.kind == WINDOW_LANGUAGE)
            notice_clear(&a->notice);
        if (r.action.kind == WINDOW_CHAT)
            a->widgets.focus = (widget){.field = a->display.chat ? &a->side_panel.chat.line : NULL};
        break;
    case TO_FILES:
        return file_command(&a->files, a->session, r.action, c);
    case TO_PICTURE:
        shot = picture_of(&a->host, &a->view, scene_of(&m), m.settings);
        picture_command(&shot, r.action, c);
        break;
    case TO_NEW_DIALOG:
        /* My games must have the game on the board as it is. */
        note_typing(a);
        *c = session_autosave(a->session);
        dialogs_open(&a->dialogs, &a->widgets, &m, r, c);
        a->keyboard.typed[0] = '\0';
        break;
    case TO_DIALOG:
        return dialogs_respond(&a->dialogs, &a->widgets, &m, r.action, c);
    case TO_NOTICE:
        change_say(c, "%s", r.action.text);
        break;
    case TO_ESCAPE:
        return escape(a);
    case TO_NOBODY:
        break;
    }
    return NO_REQUEST;
}

/* Shows what a request has changed. Returns the request that this calls for, or none. */
static request show_change(app *a, request r, change *c)
{
    a->is_stale = true;
    file_request_done(&a->files, r, c);
    if (c->failed && r.ends_dialog && a->dialogs.open) {
        set_text(&a->dialogs.open->problem, c->message);
        a->dialogs.open->offers = c->offers;
    } else {
        notice_show(&a->notice, c);
    }
    /* The session keeps a node for as long as a dialog has unsaved text for it. */
    model m = model_of(a);
    bool may_lose_node = c->deleted && a->dialogs.open && a->dialogs.open->kind->is_docked &&
                         dialogs_keep_work(&a->dialogs, &m).to == TO_NOBODY;
    if ((r.ends_dialog && !c->failed && !(r.returns_to && c->question.title)) ||
        c->position == POSITION_REPLACED || may_lose_node)
        dialogs_close_all(&a->dialogs, &a->widgets);
    if (c->position == POSITION_REPLACED) {
        a->keyboard.typed[0] = '\0';
        a->gesture.on_board = false;
        a->focus_under = (widget){0};
        display_follow_mode(&a->display, session_mode(a->session));
        /* A rematch may begin while the player is typing a line of chat. */
        if (a->widgets.focus.field != &a->side_panel.chat.line)
            a->widgets.focus = (widget){0};
    }
    side_panel_follow(&a->side_panel, c);
    if (c->next.kind != ACT_NONE) {
        a->widgets.focus = (widget){.request = {TO_SESSION, c->next}};
        a->widgets.focus_shown = false;
    }
    /* The globe does not turn away under a hand that holds it. */
    if (a->gesture.down)
        c->reveal_move = -1;
    choose_view(&a->view_choice, a->view.mode, session_mode(a->session), r.to == TO_VIEW, c);
    present_change(&a->view, a->session, c, a->now);
    cursor_follow(&a->cursor, &a->view, session_game(a->session), c);
    if (a->narrator)
        narrator_follow(a->narrator, &m, r, c);
    if (c->position == POSITION_MOVED && a->preferences.settings.sounds)
        sound_move(&a->host, session_game(a->session));
    if (c->alarm && a->preferences.settings.sounds && a->host.play_sound)
        a->host.play_sound(a->host.context,
                           c->alarm == ALARM_LOW_TIME ? SOUND_LOW_TIME : SOUND_WIN);
    view_set_apron(&a->view, *a->display.apron, a->now);
    if (c->question.title)
        dialogs_ask(&a->dialogs, &a->widgets, &c->question, r);
    if (c->invitation)
        return REQUEST(TO_NEW_DIALOG, DIALOG_JOIN, .text = c->invitation);
    if (c->needs_handicap)
        return REQUEST(TO_NEW_DIALOG, DIALOG_REMATCH);
    if (c->needs_swap_rule)
        return REQUEST(TO_NEW_DIALOG, DIALOG_SWAP_RULE);
    if (r.returns_to && !c->failed && !c->question.title)
        return *r.returns_to;
    if (c->needs_game)
        return REQUEST(TO_NEW_DIALOG, DIALOG_GAMES, CHOOSE_FOR_LINK);
    if (c->needs_name)
        return REQUEST(TO_FILES, FILE_ASK_FOR_COPY);
    return c->games ? REQUEST(TO_NEW_DIALOG, DIALOG_COLLECTION, .games = c->games) : NO_REQUEST;
}

/* A dialog that hides the board holds the clock. */
static request follow_cover(app *a)
{
    const dialog *top = top_dialog(&a->dialogs);
    bool covered = a->is_finished || (top && !top->kind->is_menu && !top->kind->is_docked);
    return covered == session_is_on(a->session, (action){ACT_COVER})
               ? NO_REQUEST
               : REQUEST(TO_SESSION, ACT_COVER, covered);
}

static void perform(app *a, request r)
{
    widgets *w = &a->widgets;
    while (r.to != TO_NOBODY) {
        change c = no_change();
        bool was_covered = top_dialog(&a->dialogs) != NULL;
        if (!was_covered)
            a->focus_under = w->focus_shown ? w->focus : (widget){0};
        request next = deliver(a, r, &c);
        request called_for = show_change(a, r, &c);
        if (was_covered && !top_dialog(&a->dialogs) && is_widget(&a->focus_under) &&
            c.next.kind == ACT_NONE) {
            w->focus = a->focus_under;
            w->focus_shown = true;
        }
        r = next.to ? next : called_for.to ? called_for : follow_cover(a);
    }
}

static void keep_work(app *a)
{
    model m = model_of(a);
    perform(a, dialogs_keep_work(&a->dialogs, &m));
}

/* --- Events */

static frame_seen frame_of(const app *a, const model *m)
{
    return (frame_seen){
        m,          &a->widgets,  &a->stage,
        &a->cursor, app_scale(a), !view_moving(&a->view, a->now) && !a->gesture.down};
}

static void read_node_event(app *a, const event *e, requests *out)
{
    model m = model_of(a);
    access_tree present = {0};
    gather_nodes(&present, a->narrator ? &a->narrator->tree : &(access_tree){0}, frame_of(a, &m));
    node_event(&present, &a->widgets, e, out);
    access_free(&present);
}

static void read_event(app *a, const event *e, requests *out)
{
    const dialog *top = top_dialog(&a->dialogs);
    mouse_board board = {&a->view, &a->stage, session_mode(a->session), a->now};
    switch (e->kind) {
    case EVENT_KEY:
        key_down(&a->keyboard, &a->widgets, top, e, out);
        break;
    case EVENT_COMPOSE:
        text_composed(&a->widgets, e->text);
        break;
    case EVENT_FULL_SCREEN:
        a->display.full_screen = e->on;
        break;
    case EVENT_CLOSE:
        requests_add(out, REQUEST(TO_WINDOW, WINDOW_QUIT));
        break;
    case EVENT_TEXT:
        text_typed(&a->keyboard, &a->widgets, top, e->text, out);
        break;
    case EVENT_DROP_TEXT:
        keep_work(a);
        out->clears_notice = true;
        requests_add(out, REQUEST(TO_SESSION, ACT_OPEN_TEXT, FROM_ELSEWHERE, .text = e->text));
        break;
    case EVENT_DROP:
    case EVENT_FILE_CHOSEN:
    case EVENT_NO_FILE_DIALOG:
        /* These come from outside, and may close a dialog. */
        if (e->text || e->kind == EVENT_NO_FILE_DIALOG)
            keep_work(a);
        out->clears_notice = e->text != NULL;
        requests_add(out, e->kind == EVENT_DROP
                              ? REQUEST(TO_SESSION, ACT_OPEN_FILE, .text = e->text)
                          : e->kind == EVENT_FILE_CHOSEN
                              ? REQUEST(TO_FILES, FILE_CHOSEN, true, .text = e->text)
                              : REQUEST(TO_FILES, FILE_BROWSE));
        break;
    case EVENT_NODE_FOCUS:
    case EVENT_NODE_PRESS:
    case EVENT_NODE_EDIT:
        read_node_event(a, e, out);
        break;
    default:
        a->cursor.asks = false;
        mouse_event(&a->gesture, &a->widgets, board, top, e, out);
    }
}

/* The cursor comes into sight as the board gets the focus, and goes to a name that is typed. */
static void follow_keys(app *a, const event *e, bool was_on_board)
{
    int named = named_point(tri_game_board(session_game(a->session)), a->keyboard.typed);
    if (is_board(&a->widgets.focus) && !top_dialog(&a->dialogs) &&
        (!was_on_board ||
         (e->kind == EVENT_TEXT && cursor_can_reach(session_game(a->session), named))))
        perform(a, REQUEST(TO_CURSOR, CURSOR_GO_TO, named));
}

void app_event(app *a, event e, double now)
{
    a->now = now;
    e.at = glms_vec2_divs(e.at, app_scale(a));
    a->is_stale |= interrupt_intro(&a->view, e.kind, now);
    /* The widgets are those of the last frame, and an earlier event may have outdated it. */
    if (a->is_stale)
        app_frame(a, now);
    a->widgets.mouse_rests = e.kind != EVENT_MOVE;
    requests asked = {0};
    bool was_on_board = is_board(&a->widgets.focus);
    read_event(a, &e, &asked);
    a->cursor.is_used &= !asked.leaves_board;
    if (asked.count == 0)
        follow_keys(a, &e, was_on_board);
    if (asked.clears_notice)
        notice_clear(&a->notice);
    if (asked.clears_typing)
        a->keyboard.typed[0] = '\0';
    for (int i = 0; i < asked.count; i++)
        perform(a, asked.items[i]);
    a->was_touched |= e.kind == EVENT_RELEASE && e.by_touch;
    a->is_stale |= e.kind != EVENT_MOVE;
}

void app_request(app *a, request r)
{
    app_frame(a, a->now);
    perform(a, r);
}

void app_wake(app *a, double now)
{
    a->now = now;
    perform(a, REQUEST(TO_SESSION, ACT_POLL));
}

/* --- Frames */

static const cursor *shown_cursor(const app *a)
{
    return is_board(&a->widgets.focus) ? &a->cursor : NULL;
}

/* The point that the player asks about, by mouse, by keys or through a word; or -1. */
static int pointed_point(const app *a, int *sheet_index)
{
    const tri_game *game = session_game(a->session);
    *sheet_index = a->keyboard.typed[0] ? 1 : -1;
    const dialog *top = top_dialog(&a->dialogs);
    if ((top && !top->kind->is_docked) || a->now < a->view.intro_end ||
        (a->gesture.down && a->gesture.dragged && !a->gesture.points) ||
        shows_finish(&a->view, session_mode(a->session)) || session_is_paused(a->session))
        return -1;
    if (shown_cursor(a) && a->cursor.asks && !a->keyboard.typed[0]) {
        *sheet_index = sheet_showing(&a->stage, a->cursor.point, a->cursor.at);
        return a->cursor.point;
    }
    return a->keyboard.typed[0]
               ? named_point(tri_game_board(game), a->keyboard.typed)
               : mouse_point(&a->gesture, &a->widgets, &a->stage, game, sheet_index);
}

static scene pointed_scene(const app *a, const model *m, inquiry *asked)
{
    scene sc = scene_of(m);
    sc.pointed = pointed_point(a, &sc.pointed_sheet);
    *asked = (inquiry){a->keyboard.typed, sc.pointed, mouse_way(&a->widgets)};
    sc.coordinates |= shown_cursor(a) != NULL;
    sc.preview = session_colour_to_play(a->session);
    sc.awaits_tap = mouse_awaits_tap(&a->gesture, sc.pointed);
    if (asked->way != TRI_EMPTY && !tri_game_is_over(sc.game))
        single_out_way(&sc, a->session, asked->way);
    single_out_line(&sc, a->session, sc.pointed);
    single_out_candidate(&sc, a->session, mouse_candidate(&a->widgets));
    return sc;
}

static void aim_lens(app *a)
{
    int named = named_point(tri_game_board(session_game(a->session)), a->keyboard.typed);
    if (named < 0 && shown_cursor(a))
        named = a->cursor.point;
    view_aim_lens(&a->view, &a->stage,
                  mouse_on_board(&a->gesture, &a->widgets, top_dialog(&a->dialogs)), named, a->now);
}

/* What is pointed at, and so the tree, depends on the last layout. When that has changed, the tree
 * is built again. */
const draw_list *app_frame(app *a, double now)
{
    enum { MOST_ROUNDS = 4 };
    widgets *w = &a->widgets;
    a->now = now;
    a->is_stale = false;
    find_command_states(a->commands, a->session, &a->view, &a->display, a->host.traits);
    model m = model_of(a);
    rect window = {0, 0, a->display.pixels.x / app_scale(a), a->display.pixels.y / app_scale(a)};
    scene sc;
    screen shown = {&m,  &a->stage,      &sc,         &a->notice,
                    {0}, &a->side_panel, &a->dialogs, &a->board_area};
    w->is_heard = a->narrator != NULL;
    w->for_finger = a->host.traits.has_touch || a->was_touched || window.w < 500;
    a->board_area = a->board_area.w > 0 ? a->board_area : window;
    for (int round = 0; round == 0 || (w->is_unsettled && round < MOST_ROUNDS); round++) {
        view_stage(&a->view, a->board_area, now, &a->stage);
        aim_lens(a);
        sc = pointed_scene(a, &m, &shown.asked);
        shown.cursor = shown_cursor(a);
        w->theme = sc.theme;
        widgets_begin(w, window);
        build_screen(w, &shown);
        widgets_lay_out(w);
        if (!top_dialog(&a->dialogs))
            cursor_lead_back(&a->cursor, w);
    }
    widgets_paint(w);
    return &w->list;
}

const access_tree *app_access(app *a)
{
    if (a->is_stale)
        app_frame(a, a->now);
    if (!a->narrator)
        a->narrator = must_have(calloc(1, sizeof *a->narrator));
    model m = model_of(a);
    return narrator_tell(a->narrator, frame_of(a, &m), &a->notice);
}

/* While the computer thinks, the dots on its card need a few frames a second. */
double app_time_to_next_frame(const app *a)
{
    if (view_moving(&a->view, a->now))
        return 0;
    return fmin(session_time_to_poll(a->session, a->now),
                session_is_thinking(a->session) ? 0.3 : INFINITY);
}

/* --- Start and end */

/* The command line comes before them. */
static void grant_wishes(tri_settings *settings, system_wishes wishes, const look_options *look)
{
    if (look->theme == NOT_GIVEN && (wishes.high_contrast || wishes.light))
        settings->theme = wishes.high_contrast ? TRI_THEME_CONTRAST : TRI_THEME_LIGHT;
    settings->motion &= !wishes.less_motion;
}

app *app_new(const host *system, const launch *start, double now)
{
    app *a = must_have(calloc(1, sizeof *a));
    tri_settings *settings = &a->preferences.settings;
    change c = no_change();
    a->host = *system;
    a->now = now;
    a->folder = must_have(tri_copy_text(start->folder));
    a->widgets = (widgets){.host = &a->host, .mouse = v2(-1, -1)};
    a->files = (file_chooser){&a->host, settings};
    a->display.settings = settings;
    a->cursor.point = -1;
    preferences_load(&a->preferences, a->folder, &start->look, &c);
    if (a->preferences.is_first_start && system->wishes)
        grant_wishes(settings, system->wishes(), &start->look);
    settings->lessons_offered = true;
    app_resize(a, settings->window_width, settings->window_height, 1);
    view_start(&a->view, settings->view, settings->motion);
    environment env = {a->folder,          settings,     {start->seed},
                       start->simulations, system->wake, system->context};
    env.has_network = start->has_network;
    a->session = session_new(env, &start->play, now, &c);
    display_follow_mode(&a->display, session_mode(a->session));
    if (start->look.apron != NOT_GIVEN)
        *a->display.apron = (tri_apron)start->look.apron;

    perform(a, show_change(a, (request){TO_SESSION}, &c));
    if (start->look.view != NOT_GIVEN && start->look.view != (int)a->view.mode)
        perform(a, REQUEST(TO_VIEW, VIEW_SHOW, start->look.view));
    view_settle(&a->view, now);
    if (a->preferences.is_first_start && start->look.view == NOT_GIVEN)
        begin_intro(&a->view, session_game(a->session), &start->play, now);
    return a;
}

bool app_save(app *a)
{
    note_typing(a);
    change c = session_autosave(a->session);
    preferences_save(&a->preferences, a->folder, &c);
    bool has_news = c.message_kind != MESSAGE_NONE || c.position || c.deleted || c.has_scored;
    if (has_news)
        perform(a, show_change(a, (request){TO_SESSION}, &c));
    return has_news;
}

void app_finish(app *a)
{
    keep_work(a);
    a->is_finished = true;
    perform(a, follow_cover(a));
    app_save(a);
}

void app_free(app *a)
{
    dialogs_close_all(&a->dialogs, &a->widgets);
    session_free(a->session);
    file_chooser_free(&a->files);
    side_panel_free(&a->side_panel);
    widgets_free(&a->widgets);
    if (a->narrator)
        narrator_free(a->narrator);
    free(a->narrator);
    tri_buffer_free(&a->notice.text);
    free(a->folder);
    free(a);
}

/* --- The window */

void app_resize(app *a, int width, int height, float density)
{
    a->display.pixels = v2(fmaxf(1, (float)width), fmaxf(1, (float)height));
    a->display.density = density;
    a->is_stale = true;
}

float app_scale(const app *a)
{
    return display_scale(&a->display);
}

void app_remember_window(app *a, int width, int height, bool maximised)
{
    tri_settings *settings = &a->preferences.settings;
    settings->maximised = maximised;
    settings->window_width = maximised ? settings->window_width : width;
    settings->window_height = maximised ? settings->window_height : height;
}

void app_window_state(const app *a, window_state *state)
{
    *state = (window_state){.full_screen = a->display.full_screen, .quit = a->display.quit};
    tri_buffer title = {0};
    describe_window(a->session, &title);
    tri_format(state->title, sizeof state->title, "%s", tri_buffer_text(&title));

    tri_buffer_free(&title);
    tri_buffer live = {0};
    if (is_live(session_live(a->session)) && describe_live(session_live(a->session), &live))
        tri_format(state->trouble, sizeof state->trouble, "%s", tri_buffer_text(&live));
    tri_buffer_free(&live);
}

const char *app_trouble(const app *a)
{
    return notice_trouble(&a->notice);
}

const tri_settings *app_settings(const app *a)
{
    return &a->preferences.settings;
}

const dialog *app_dialog(const app *a)
{
    return top_dialog(&a->dialogs);
}

const session *app_session(const app *a)
{
    return a->session;
}

const stage *app_stage(const app *a)
{
    return &a->stage;
}

const widgets *app_widgets(const app *a)
{
    return &a->widgets;
}
