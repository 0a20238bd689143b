#include "driver.h"

static char *get_clipboard(void *context, tri_error *error)
{
    const driver *d = context;
    if (!d->clipboard)
        tri_set_error(error, "It holds no text");
    return d->clipboard ? tri_copy_text(d->clipboard) : NULL;
}

static bool set_clipboard(void *context, const clipping *what, tri_error *error)
{
    driver *d = context;
    if (!what->text)
        return TRI_FAIL(error, "This clipboard takes only text");
    free(d->clipboard);
    d->clipboard = tri_copy_text(what->text);
    return true;
}

launch plain_launch(void)
{
    return (launch){"store", {.game = {TRI_KIND_TRI, 7, TRI_STYLE_HEX}}, NO_LOOK_OPTIONS};
}

void give_seat(launch *start, tri_colour colour, int level)
{
    start->play.seats[colour == TRI_WHITE] = tri_seat_of_level(level);
    start->play.seat_given[colour == TRI_WHITE] = true;
}

launch launch_game(tri_kind kind, int size, tri_style style)
{
    launch start = plain_launch();
    start.play.game = (tri_game_options){kind, size, style, false, true, true, true};
    return start;
}

driver *start_driver(launch start)
{
    return start_driver_on((host_traits){0}, start);
}

driver *start_driver_on(host_traits platform, launch start)
{
    /* The file browser starts at home. */
    char *here = tri_current_folder();
    setenv("HOME", here, 1);
    free(here);
    driver *d = calloc(1, sizeof *d);
    assert_non_null(d);
    assert_true(painter_open(&d->painter, NULL));
    host system = painter_host(&d->painter);
    system.context = d;
    system.traits = platform;
    system.get_clipboard = get_clipboard;
    system.set_clipboard = set_clipboard;
    d->app = d->painter.app = app_new(&system, &start, 0);
    app_resize(d->app, 1280, 800, 1);
    return d;
}

void stop_driver(driver *d)
{
    app_finish(d->app);
    app_free(d->app);
    painter_close(&d->painter);
    free(d->clipboard);
    free(d);
}

const draw_list *settle(driver *d)
{
    d->now += 10;
    return app_frame(d->app, d->now);
}

void send_event(driver *d, event e)
{
    d->now += 0.01;
    app_event(d->app, e, d->now);
}

void press_key(driver *d, int code)
{
    send_event(d, (event){.kind = EVENT_KEY, .key = code});
}

void type_text(driver *d, const char *text)
{
    send_event(d, (event){.kind = EVENT_TEXT, .text = text});
}

void type_moves(driver *d, const char *moves)
{
    char name[16];
    while (next_name(&moves, name, sizeof name)) {
        type_text(d, name);
        press_key(d, KEY_ENTER);
    }
}

void hover(driver *d, vec2s at)
{
    send_event(d, (event){.kind = EVENT_MOVE, .at = at});
}

void click_at(driver *d, vec2s at)
{
    hover(d, at);
    send_event(d, (event){.kind = EVENT_PRESS, .at = at});
    send_event(d, (event){.kind = EVENT_RELEASE, .at = at});
}

static const shape *topmost_text(const draw_list *list, const char *text)
{
    for (int i = list->shape_count - 1; i >= 0; i--)
        if (list->shapes[i].kind == SHAPE_TEXT &&
            strcmp(list->text + list->shapes[i].first, _(text)) == 0)
            return &list->shapes[i];
    return NULL;
}

const widget *widget_named(driver *d, const char *name)
{
    settle(d);
    const widgets *w = widgets_of(d);
    for (int i = w->count - 1; i >= 0; i--) {
        const widget *item = &w->items[i];
        bool is_shown = is_text(item) ? !item->covered && !item->dropped
                                      : is_reachable(item) && !item->scroller;
        if (is_shown && item->name && strcmp(item->name, _(name)) == 0)
            return item;
    }
    return NULL;
}

/* It scrolls there, as a player would. */
static vec2s place_of_widget(driver *d, const widget *item)
{
    ptrdiff_t index = item - widgets_of(d)->items;
    if (!rect_holds(item->sight, rect_centre(item->box))) {
        scroll_to(widgets_of(d), item);
        settle(d);
    }
    return glms_vec2_scale(rect_centre(widgets_of(d)->items[index].box), app_scale(d->app));
}

vec2s place_of_text(driver *d, const char *text)
{
    const widget *named = widget_named(d, text);
    if (named)
        return place_of_widget(d, named);
    const shape *item = topmost_text(settle(d), text);
    if (!item)
        fail_msg("the window has no text \"%s\"", text);
    return item ? glms_vec2_scale(v2(item->at.x + 3, item->at.y), app_scale(d->app)) : v2(0, 0);
}

vec2s place_of_point(driver *d, const char *name)
{
    settle(d);
    const stage *st = stage_of(d);
    int point = point_named(tri_game_board(shown_game(d)), name);
    for (int i = st->sheet_count - 1; i >= 0; i--) {
        projected seen = sheet_point(&st->sheets[i], point);
        if (seen.facing > 0)
            return glms_vec2_scale(seen.at, app_scale(d->app));
    }
    fail_msg("the point %s is out of sight", name);
    return v2(0, 0);
}

void click_text(driver *d, const char *text)
{
    click_at(d, place_of_text(d, text));
}

void click_point(driver *d, const char *name)
{
    click_at(d, place_of_point(d, name));
}

void use_menu(driver *d, const char *entry)
{
    static const char *const groups[] = {"Game", "File", NC_("menu", "View"), "Learn",
                                         NC_("menu: games between two machines", "Friend")};
    click_text(d, "Menu");
    for (int i = 1; i < TRI_COUNT(groups) && !widget_named(d, entry); i++)
        click_text(d, groups[i]);
    click_text(d, entry);
}

void start_lessons(driver *d)
{
    click_text(d, "Learn");
    click_request(d, REQUEST(TO_SESSION, ACT_ENTER, 0, MODE_LESSON));
}

void switch_setting(driver *d, const char *name)
{
    use_menu(d, "Settings");
    click_text(d, name);
    click_text(d, "Close");
}

bool shows(driver *d, const char *part)
{
    const draw_list *list = settle(d);
    tri_buffer all = {0};
    for (int i = 0; i < list->shape_count; i++)
        if (list->shapes[i].kind == SHAPE_TEXT && list->shapes[i].face != FONT_ICONS)
            tri_buffer_print(&all, "%s ", list->text + list->shapes[i].first);
    bool found = strstr(tri_buffer_text(&all), part) != NULL;
    tri_buffer_free(&all);
    return found;
}

void assert_title(const driver *d, const char *part)
{
    window_state state;
    app_window_state(d->app, &state);
    assert_mentions(state.title, part);
}

void click_request(driver *d, request r)
{
    settle(d);
    for (int i = 0; i < widgets_of(d)->count; i++)
        if (is_reachable(&widgets_of(d)->items[i]) &&
            same_widget(
                &widgets_of(d)->items[i],
                &(widget){.request = r, .mouse_only = widgets_of(d)->items[i].mouse_only})) {
            click_at(d, place_of_widget(d, &widgets_of(d)->items[i]));
            return;
        }
    fail_msg("no widget offers the request %d to %d", r.action.kind, r.to);
}

void drag(driver *d, const vec2s *path, int count)
{
    send_event(d, (event){.kind = EVENT_PRESS, .at = path[0]});
    for (int i = 1; i < count; i++)
        hover(d, path[i]);
    send_event(d, (event){.kind = EVENT_RELEASE, .at = path[count - 1]});
}

void drop_path(driver *d, const char *path)
{
    send_event(d, (event){.kind = EVENT_DROP, .text = path});
}

void drop_game(driver *d, tri_game *game)
{
    assert_true(tri_sgf_save(game, "dropped.sgf", NULL));
    tri_game_free(game);
    drop_path(d, "dropped.sgf");
}

const tri_game *own_game(const driver *d)
{
    return session_match(app_session(d->app))->game;
}

const tri_game *shown_game(const driver *d)
{
    return session_game(app_session(d->app));
}

const stage *stage_of(const driver *d)
{
    return app_stage(d->app);
}

const widgets *widgets_of(const driver *d)
{
    return app_widgets(d->app);
}

void await_computer(driver *d)
{
    while (session_wait(app_session(d->app)))
        app_wake(d->app, d->now += 1);
}
