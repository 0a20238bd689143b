#include "driver.h"

static char *get_clipboard(void *context)
{
    const driver *d = context;
    return d->clipboard ? tri_copy_text(d->clipboard) : NULL;
}

static bool set_clipboard(void *context, const char *text)
{
    driver *d = context;
    free(d->clipboard);
    d->clipboard = tri_copy_text(text);
    return true;
}

launch plain_launch(void)
{
    return (launch){.folder = "store",
                    .game = {TRI_KIND_TRI, 7, TRI_STYLE_HEX},
                    .view = NOT_GIVEN,
                    .levels = {NOT_GIVEN, NOT_GIVEN},
                    .scale = NOT_GIVEN};
}

launch launch_game(tri_kind kind, int size, tri_style style)
{
    launch start = plain_launch();
    start.game = (tri_game_options){kind, size, style, false, true, true, true};
    return start;
}

driver *start_driver(launch start)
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

vec2s place_of_text(driver *d, const char *text)
{
    const draw_list *list = settle(d);
    for (int i = list->shape_count - 1; i >= 0; i--) {
        const shape *item = &list->shapes[i];
        if (item->kind == SHAPE_TEXT && strcmp(list->text + item->first, text) == 0)
            return glms_vec2_scale(v2(item->at.x + 3, item->at.y), app_scale(d->app));
    }
    fail_msg("the window has no text \"%s\"", text);
    return v2(0, 0);
}

vec2s place_of_point(driver *d, const char *name)
{
    settle(d);
    const stage *st = &d->app->stage;
    int point = point_named(tri_game_board(shown_game(d->app)), name);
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
    click_text(d, "Menu");
    click_text(d, entry);
}

bool shows(driver *d, const char *part)
{
    const draw_list *list = settle(d);
    tri_buffer all = {0};
    for (int i = 0; i < list->shape_count; i++)
        if (list->shapes[i].kind == SHAPE_TEXT)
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

int count_stones(const tri_game *game)
{
    int count = 0;
    for (int move = 0; move < tri_board_move_count(tri_game_board(game)); move++)
        count += tri_position_at(tri_game_position(game), move) != TRI_EMPTY;
    return count;
}

void await_computer(driver *d)
{
    const computer *c = &d->app->computer;
    while (c->thinking || c->errand != ERRAND_NONE) {
        tri_engine_wait(c->thinking ? c->player : c->adviser, -1);
        d->now += 1;
        app_wake(d->app, d->now);
    }
}
