/* The event loop. */
#include "file_dialog.h"
#include "keys.h"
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
    w->density = width > 0 && pixels_across > 0 ? (float)pixels_across / (float)width : 1;
    app_resize(w->app, pixels_across, pixels_down, w->density);
}

static void remember_size(window *w)
{
    int width;
    int height;
    Uint32 flags = SDL_GetWindowFlags(w->handle);
    SDL_GetWindowSize(w->handle, &width, &height);
    if (!w->state.full_screen && !(flags & (SDL_WINDOW_FULLSCREEN | SDL_WINDOW_MINIMIZED)))
        app_remember_window(w->app, width, height, flags & SDL_WINDOW_MAXIMIZED);
}

static bool window_event(window *w, const SDL_WindowEvent *e)
{
    switch (e->event) {
    case SDL_WINDOWEVENT_LEAVE:
        app_event(w->app, (event){.kind = EVENT_LEAVE}, tri_clock());
        return true;
    case SDL_WINDOWEVENT_FOCUS_LOST:
        w->focus_lost = true;
        return false;
    case SDL_WINDOWEVENT_SIZE_CHANGED:
    case SDL_WINDOWEVENT_MAXIMIZED:
    case SDL_WINDOWEVENT_RESTORED:
    case SDL_WINDOWEVENT_DISPLAY_CHANGED:
        measure(w);
        remember_size(w);
        return true;
    default:
        return e->event == SDL_WINDOWEVENT_EXPOSED || e->event == SDL_WINDOWEVENT_SHOWN;
    }
}

static vec2s in_pixels(const window *w, int x, int y)
{
    return v2(((float)x + 0.5F) * w->density, ((float)y + 0.5F) * w->density);
}

static bool translate(const window *w, const SDL_Event *from, event *to)
{
    switch (from->type) {
    case SDL_MOUSEMOTION:
        *to = (event){.kind = EVENT_MOVE, .at = in_pixels(w, from->motion.x, from->motion.y)};
        return true;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        *to = (event){.kind = from->type == SDL_MOUSEBUTTONDOWN ? EVENT_PRESS : EVENT_RELEASE,
                      .at = in_pixels(w, from->button.x, from->button.y),
                      .repeat = from->button.clicks % 2 == 0};
        return from->button.button == SDL_BUTTON_LEFT;
    case SDL_MOUSEWHEEL:
        *to = (event){.kind = EVENT_WHEEL, .turn = from->wheel.preciseY};
        return true;
    case SDL_KEYDOWN:
        *to = (event){
            .kind = EVENT_KEY, .key = translate_key(from->key.keysym), .repeat = from->key.repeat};
        return true;
    case SDL_TEXTINPUT:
        *to = (event){.kind = EVENT_TEXT, .text = from->text.text};
        return !w->in_shortcut;
    case SDL_DROPFILE:
        *to = (event){.kind = EVENT_DROP, .text = from->drop.file};
        return true;
    default:
        return false;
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

/* True if a frame is due. */
static bool handle(window *w, const SDL_Event *e)
{
    if (e->type == SDL_KEYDOWN || e->type == SDL_KEYUP)
        w->in_shortcut = e->type == SDL_KEYDOWN && is_shortcut(e->key.keysym);
    event translated;
    bool is_input = translate(w, e, &translated);
    if (is_input)
        app_event(w->app, translated, tri_clock());
    if (e->type == SDL_DROPFILE || e->type == SDL_DROPTEXT)
        SDL_free(e->drop.file);
    if (e->type == w->dialog_event)
        take_file(w, &e->user);
    if (e->type == SDL_QUIT)
        w->state.quit = true;
    if (e->type == SDL_RENDER_DEVICE_RESET) {
        batch_drop_texture(&w->batch);
        run_cache_empty_atlas(w->painter.runs);
    }
    if (e->type == SDL_WINDOWEVENT)
        return window_event(w, &e->window);
    return is_input || e->type >= SDL_USEREVENT || e->type == SDL_RENDER_DEVICE_RESET;
}

static void apply_state(window *w)
{
    window_state wanted;
    app_window_state(w->app, &wanted);
    wanted.quit |= w->state.quit;
    if (strcmp(wanted.title, w->state.title) != 0)
        SDL_SetWindowTitle(w->handle, wanted.title);
    if (wanted.full_screen != w->state.full_screen)
        SDL_SetWindowFullscreen(w->handle, wanted.full_screen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    w->state = wanted;
}

/* The picture comes before the disk, so that a slow one never delays a move; the title comes
 * after it, so that what the title says has been saved. */
static void update(window *w)
{
    bool visible = !(SDL_GetWindowFlags(w->handle) & SDL_WINDOW_MINIMIZED);
    app_wake(w->app, tri_clock());
    if (visible)
        window_draw(w, tri_clock());
    if (app_save(w->app) && visible)
        window_draw(w, tri_clock());
    apply_state(w);
}

/* Sleeps until an event changes something or the time is up, and handles all that is waiting. */
static void wait_for_change(window *w, double deadline)
{
    bool changed = false;
    while (!w->state.quit) {
        double left = changed ? 0 : fmax(0, deadline - tri_clock());
        SDL_Event e;
        if (isinf(left) ? SDL_WaitEvent(&e) : SDL_WaitEventTimeout(&e, (int)ceil(left * 1000)))
            changed |= handle(w, &e);
        else if (!isinf(left))
            return;
    }
}

void window_run(window *w)
{
    measure(w);
    while (!w->state.quit) {
        double start = tri_clock();
        update(w);
        wait_for_change(w, start + fmax(frame_seconds, app_time_to_next_frame(w->app)));
    }
    app_finish(w->app);
}
