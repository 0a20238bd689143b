#include "window.h"

#include "c_string.h"
#include "data_folder.h"
#include "errors.h"
#include "file_dialog.h"
#include "live/live.h"
#include "memory_or_exit.h"
#include "platform.h"
#include "reader.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

static char *get_clipboard(void *context, tri_error *error)
{
    return ((const window *)context)->system->paste(error);
}

static bool set_clipboard(void *context, const clipping *what, tri_error *error)
{
    return ((const window *)context)->system->copy(what, error);
}

static void wake(void *context)
{
    SDL_Event news = {.type = ((const window *)context)->wake_event};
    SDL_PushEvent(&news);
}

static void choose_file(void *context, const file_query *query)
{
    window *w = context;
    w->focus_lost = !SDL_GetKeyboardFocus();
    open_file_dialog(w->handle, query, w->dialog_event);
}

static void play_sound(void *context, sound_kind kind)
{
    speaker_play(&((window *)context)->speaker, kind);
}

static bool start_video(tri_error *error)
{
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
    SDL_SetHint(SDL_HINT_IME_SUPPORT_EXTENDED_TEXT, "1");
    SDL_SetHint(SDL_HINT_QUIT_ON_LAST_WINDOW_CLOSE, "0");
    const char *asked = SDL_getenv("SDL_VIDEODRIVER");
    const char *no_display = _("there is no display to open a window on");
    platform_set_hints();
    /* Video alone: with a joystick open, SDL would poll where it should sleep. */
    if (SDL_Init(SDL_INIT_VIDEO) != 0)
        return TRI_FAIL(error, "%s (%s)", no_display, SDL_GetError());
    /* SDL falls back on drivers that show nothing, and the program would seem to hang. */
    const char *driver = SDL_GetCurrentVideoDriver();
    if (!asked && (strcmp(driver, "offscreen") == 0 || strcmp(driver, "dummy") == 0))
        return TRI_FAIL(error, "%s", no_display);
    return true;
}

static void finish(void *context)
{
    app_finish(((window *)context)->app);
}

static bool create_window(window *w, tri_error *error)
{
    const tri_settings *settings = app_settings(w->app);
    /* The window's frame needs room too, and its size is not known until it is shown. */
    enum { FRAME_WIDTH = 16, FRAME_HEIGHT = 64 };
    SDL_Rect usable = {0, 0, INT_MAX, INT_MAX};
    SDL_GetDisplayUsableBounds(0, &usable);
    int width = SDL_min(settings->window_width, usable.w - FRAME_WIDTH);
    int height = SDL_min(settings->window_height, usable.h - FRAME_HEIGHT);
    Uint32 flags = SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI | SDL_WINDOW_HIDDEN |
                   (settings->maximised ? SDL_WINDOW_MAXIMIZED : 0);
    w->handle = SDL_CreateWindow("Tri", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                 SDL_max(MIN_WIDTH, width), SDL_max(MIN_HEIGHT, height), flags);
    if (w->handle)
        w->batch.renderer = SDL_CreateRenderer(w->handle, -1, SDL_RENDERER_PRESENTVSYNC);
    if (!w->batch.renderer)
        return TRI_FAIL(error, _("the window could not be opened (%s)"), SDL_GetError());
    w->system = platform_adopt(w->handle, finish, w);
    typing_start(&w->typing, w->app, w->system);
    SDL_ShowWindow(w->handle);
    return true;
}

char *window_data_folder(void)
{
    char *folder = tri_data_folder();
    return folder ? folder : must_have(tri_copy_text(".local/share/tri"));
}

static bool print_invitation(const app *a, tri_error *error)
{
    const meeting *m = &session_live(app_session(a))->meeting;
    if (!m->channel)
        return TRI_FAIL(error, "%s",
                        app_trouble(a) ? app_trouble(a) : _("no game could be hosted"));
    puts(write_invitation(&m->file.invitation).text);
    fflush(stdout);
    return true;
}

bool window_open(window *w, launch start, tri_error *error)
{
    *w = (window){.density = 1};
    if (!start_video(error))
        return false;
    w->wake_event = SDL_RegisterEvents(1);
    w->dialog_event = SDL_RegisterEvents(1);
    if (!painter_open(&w->painter, error))
        return false;
    char *own_folder = start.folder ? NULL : window_data_folder();
    if (own_folder)
        start.folder = own_folder;
    host system = painter_host(&w->painter);
    system.context = w;
    system.get_clipboard = get_clipboard;
    system.set_clipboard = set_clipboard;
    system.wake = wake;
    system.traits = platform_traits();
    system.wishes = platform_wishes;
    system.play_sound = play_sound;
    system.choose_file = open_file_dialog ? choose_file : NULL;
    w->app = w->painter.app = app_new(&system, &start, tri_clock());
    free(own_folder);
    return (!start.play.host || print_invitation(w->app, error)) && create_window(w, error);
}

void window_close(window *w)
{
    reader_close();
    if (w->system && w->system->close)
        w->system->close();
    typing_free(&w->typing);
    tri_buffer_free(&w->dropped);
    if (w->app)
        app_free(w->app);
    speaker_close(&w->speaker);
    painter_close(&w->painter);
    screen_free(&w->screen);
    batch_free(&w->batch);
    if (w->batch.renderer)
        SDL_DestroyRenderer(w->batch.renderer);
    if (w->handle)
        SDL_DestroyWindow(w->handle);
    SDL_Quit();
}

void window_draw(window *w, double now)
{
    batch *b = &w->batch;
    const draw_list *list = app_frame(w->app, now);
    rgba ground = app_widgets(w->app)->theme->window;
    if (!screen_paint(&w->screen, &w->painter, b, list, app_scale(w->app), ground))
        return;
    SDL_RenderPresent(b->renderer);
    platform_frame_drawn(ground);
    w->frames++;
}
