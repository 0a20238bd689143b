/* The event loop. */
#include "file_dialog.h"
#include "platform.h"
#include "reader.h"
#include "window.h"

#include <string.h>

/* Where the renderer does not wait for the screen, motion would otherwise take a whole core. */
static const double frame_seconds = 1.0 / 120;

static void measure(window *w)
{
    int width;
    int height;
    int pixels_across;
    int pixels_down;
    SDL_GetWindowSize(w->handle, &width, &height);
    SDL_GetRendererOutputSize(w->batch.renderer, &pixels_across, &pixels_down);
    w->size = v2((float)width, (float)height);
    w->density = width > 0 && pixels_across > 0 ? (float)pixels_across / (float)width : 1;
    app_resize(w->app, pixels_across, pixels_down, w->density);
}

static void follow_full_screen(window *w)
{
    bool full = w->system->is_full_screen(w->handle);
    if (full == w->seen_full_screen)
        return;
    w->state.full_screen = w->seen_full_screen = full;
    app_event(w->app, (event){.kind = EVENT_FULL_SCREEN, .on = full}, tri_clock());
}

/* A window manager may give the window the whole screen before it says why. */
static void remember_size(window *w)
{
    int width;
    int height;
    SDL_Rect display = {0};
    Uint32 flags = SDL_GetWindowFlags(w->handle);
    SDL_GetWindowSize(w->handle, &width, &height);
    SDL_GetDisplayBounds(SDL_GetWindowDisplayIndex(w->handle), &display);
    bool maximised = flags & SDL_WINDOW_MAXIMIZED;
    bool full = w->state.full_screen || w->seen_full_screen ||
                (!maximised && width == display.w && height == display.h);
    if (!full && !(flags & SDL_WINDOW_MINIMIZED))
        app_remember_window(w->app, width, height, maximised);
}

static bool window_event(window *w, const SDL_WindowEvent *e)
{
    switch (e->event) {
    case SDL_WINDOWEVENT_LEAVE:
        app_event(w->app, (event){.kind = EVENT_LEAVE}, tri_clock());
        return true;
    case SDL_WINDOWEVENT_CLOSE:
        app_event(w->app, (event){.kind = EVENT_CLOSE}, tri_clock());
        return true;
    case SDL_WINDOWEVENT_FOCUS_LOST:
        w->focus_lost = true;
        return reader_is_listening();
    case SDL_WINDOWEVENT_MOVED:
        return reader_is_listening();
    case SDL_WINDOWEVENT_SIZE_CHANGED:
    case SDL_WINDOWEVENT_MAXIMIZED:
    case SDL_WINDOWEVENT_RESTORED:
    case SDL_WINDOWEVENT_DISPLAY_CHANGED:
        measure(w);
        follow_full_screen(w);
        remember_size(w);
        screen_expose(&w->screen);
        return true;
    case SDL_WINDOWEVENT_FOCUS_GAINED: /* another window may have played on in this game */
    case SDL_WINDOWEVENT_EXPOSED:
    case SDL_WINDOWEVENT_SHOWN:
        screen_expose(&w->screen);
        return true;
    default:
        return false;
    }
}

static vec2s in_pixels(const window *w, int x, int y)
{
    return v2(((float)x + 0.5F) * w->density, ((float)y + 0.5F) * w->density);
}

static bool translate(window *w, const SDL_Event *from, event *to)
{
    switch (from->type) {
    case SDL_MOUSEMOTION:
        *to = (event){.kind = EVENT_MOVE, .at = in_pixels(w, from->motion.x, from->motion.y)};
        return true;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        *to = (event){.kind = from->type == SDL_MOUSEBUTTONDOWN ? EVENT_PRESS : EVENT_RELEASE,
                      .at = in_pixels(w, from->button.x, from->button.y),
                      .by_touch = from->button.which == SDL_TOUCH_MOUSEID,
                      .repeat = from->button.clicks % 2 == 0};
        return from->button.button == SDL_BUTTON_LEFT;
    case SDL_MOUSEWHEEL:
        *to = (event){.kind = EVENT_WHEEL, .turn = from->wheel.preciseY};
        return true;
    case SDL_DROPFILE:
        *to = (event){.kind = EVENT_DROP, .text = from->drop.file};
        return true;
    default:
        return fingers_event(&w->fingers, from, w->size, to);
    }
}

/* A dialog that the player closed has had the focus, and one that failed to start has not. */
static void take_file(window *w, const SDL_UserEvent *e)
{
    bool shown = e->code == DIALOG_ANSWERED || (e->code == DIALOG_BROKEN_OFF && w->focus_lost);
    app_event(w->app,
              (event){.kind = shown ? EVENT_FILE_CHOSEN : EVENT_NO_FILE_DIALOG, .text = e->data1},
              tri_clock());
    SDL_free(e->data1);
}

static void take_from_reader(window *w, event *asked)
{
    app_event(w->app, *asked, tri_clock());
    SDL_free(asked);
}

/* SDL gives the text line by line. NULL ends it. */
static void take_dropped_text(window *w, const char *line)
{
    if (line) {
        tri_buffer_print(&w->dropped, "%s\n", line);
    } else if (w->dropped.length > 0) {
        app_event(w->app, (event){.kind = EVENT_DROP_TEXT, .text = w->dropped.bytes}, tri_clock());
        tri_buffer_free(&w->dropped);
    }
}

/* True if a frame is due. */
static bool handle(window *w, const SDL_Event *e)
{
    bool typed = typing_event(&w->typing, e);
    event translated;
    bool is_input = translate(w, e, &translated);
    if (is_input)
        app_event(w->app, translated, tri_clock());
    if (e->type == SDL_DROPTEXT || e->type == SDL_DROPCOMPLETE)
        take_dropped_text(w, e->type == SDL_DROPTEXT ? e->drop.file : NULL);
    if (e->type == SDL_DROPFILE || e->type == SDL_DROPTEXT)
        SDL_free(e->drop.file);
    if (e->type == w->dialog_event)
        take_file(w, &e->user);
    else if (e->type == READER_EVENT)
        take_from_reader(w, e->user.data1);
    if (e->type == SDL_QUIT)
        w->state.quit = true;
    if (e->type == SDL_RENDER_DEVICE_RESET) {
        batch_drop_texture(&w->batch);
        run_cache_empty_atlas(w->painter.runs);
    }
    bool lost = e->type == SDL_RENDER_DEVICE_RESET || e->type == SDL_RENDER_TARGETS_RESET;
    if (lost)
        screen_forget(&w->screen);
    if (e->type == SDL_WINDOWEVENT)
        return window_event(w, &e->window) || typed;
    return typed || is_input || e->type == SDL_DROPCOMPLETE || e->type >= SDL_USEREVENT || lost;
}

static void apply_state(window *w)
{
    window_state wanted;
    app_window_state(w->app, &wanted);
    wanted.quit |= w->state.quit;
    if (strcmp(wanted.title, w->state.title) != 0)
        SDL_SetWindowTitle(w->handle, wanted.title);
    if (*wanted.trouble && strcmp(wanted.trouble, w->state.trouble) != 0)
        fprintf(stderr, "tri: %s\n", wanted.trouble);
    if (wanted.full_screen != w->state.full_screen)
        w->system->set_full_screen(w->handle, wanted.full_screen);
    typing_follow_focus(&w->typing, w->density);
    w->state = wanted;
}

/* The picture comes before the disk, so that a slow one never delays a move; the title comes
 * after it, so that what the title says has been saved. */
static void update(window *w)
{
    bool visible = !(SDL_GetWindowFlags(w->handle) & SDL_WINDOW_MINIMIZED);
    typing_pause(&w->typing);
    app_wake(w->app, tri_clock());
    if (visible)
        window_draw(w, tri_clock());
    if (app_save(w->app) && visible)
        window_draw(w, tri_clock());
    if (reader_is_listening())
        reader_show(app_access(w->app));
    apply_state(w);
}

/* Sleeps until an event changes something or the time is up, and handles all that is waiting. */
static void wait_for_change(window *w, double deadline)
{
    bool changed = false;
    while (!w->state.quit) {
        double left = changed ? 0 : fmax(0, deadline - tri_clock());
        SDL_Event e;
        if (platform_await_event(&e, left))
            changed |= handle(w, &e);
        else if (left < INFINITY)
            return;
    }
}

void window_run(window *w)
{
    measure(w);
    reader_open(w->handle);
    while (!w->state.quit) {
        double start = tri_clock();
        update(w);
        wait_for_change(w, start + fmax(frame_seconds, app_time_to_next_frame(w->app)));
    }
    app_finish(w->app);
}
