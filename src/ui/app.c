/* The application's start and end, and its side of the window. */
#include "app_state.h"

#include "c_string.h"
#include "documents.h"
#include "errors.h"
#include "files.h"
#include "memory_or_exit.h"
#include "play.h"
#include "style.h"

#include <stdlib.h>

static void load_settings(app *a, const launch *start)
{
    tri_error error;
    tri_settings *settings = &a->settings;
    if (!tri_settings_load(settings, a->folder, &error))
        notify_trouble(a, error.message);
    if (start->view != NOT_GIVEN)
        settings->view = (tri_view)start->view;
    if (start->scale > 0) {
        settings->window_width = (int)(settings->window_width * start->scale / settings->scale);
        settings->window_height = (int)(settings->window_height * start->scale / settings->scale);
        settings->scale = start->scale;
    }
    a->offer_lessons = !settings->lessons_offered;
    settings->lessons_offered = true;
    a->settings_unsaved = a->offer_lessons || start->view != NOT_GIVEN || start->scale > 0;
}

static tri_game *first_game(const app *a, const tri_game_options *options)
{
    tri_style style = options->style_given ? options->style : style_for_new_game(a, options->kind);
    return must_have(tri_game_new(options->kind, options->size, style, NULL));
}

static void load_game(app *a, const launch *start)
{
    tri_error error;
    const tri_game_options *options = &start->game;
    if (!tri_store_resume(a->store, &a->session, &error))
        notify_trouble(a, error.message);
    if (!a->session.game)
        a->session.game = first_game(a, options);
    game_changed(a, CHANGE_GAME);
    a->game_unsaved = false;
    if (options->kind_given || options->size_given)
        replace_game(a, (tri_document){.game = first_game(a, options)}, (sitting){0});
    else if (start->file && !open_path(a, start->file, &error))
        notify_trouble(a, error.message);
    if (options->style_given)
        set_style(a, (int)options->style);
    if (options->swap)
        tri_game_set_swap_rule(a->session.game, true);
    a->game_unsaved |= options->swap;
    for (int side = 0; side < 2; side++)
        if (start->levels[side] != NOT_GIVEN) {
            a->session.levels[side] = start->levels[side];
            game_changed(a, CHANGE_JUMP);
        }
}

app *app_new(const host *system, const launch *start, double now)
{
    app *a = must_have(calloc(1, sizeof *a));
    a->host = *system;
    a->now = now;
    a->widgets.host = &a->host;
    a->widgets.mouse = v2(-1, -1);
    a->folder = must_have(tri_copy_text(start->folder));
    a->store = must_have(tri_store_open(a->folder));
    computer_start(a);
    lesson_load(a);
    load_settings(a, start);
    app_resize(a, a->settings.window_width, a->settings.window_height, 1);
    view_start(&a->view, a->settings.view, a->settings.motion);
    load_game(a, start);
    view_settle(&a->view, now);
    computer_rethink(a);
    return a;
}

void app_free(app *a)
{
    review_close(a, 0);
    computer_free(&a->computer);
    dialogs_free(&a->dialogs);
    lesson_free(&a->lesson);
    tri_game_free(a->explore.game);
    tri_game_free(a->explore.earlier);
    tri_document_clear(&a->session);
    tri_store_close(a->store);
    widgets_free(&a->widgets);
    tri_buffer_free(&a->notice);
    free(a->move_list.rows);
    free(a->folder);
    free(a);
}

tri_game *shown_game(const app *a)
{
    return a->lesson.game ? a->lesson.game : a->explore.game ? a->explore.game : a->session.game;
}

bool shows_own_game(const app *a)
{
    return shown_game(a) == a->session.game;
}

void app_resize(app *a, int width, int height, float density)
{
    a->pixels = v2(fmaxf(1, (float)width), fmaxf(1, (float)height));
    a->density = density;
    a->frame_is_stale = true;
}

float app_largest_scale(const app *a)
{
    return fminf(a->pixels.x / MIN_WIDTH, a->pixels.y / MIN_HEIGHT) / a->density;
}

float app_scale(const app *a)
{
    return a->density * fminf((float)a->settings.scale, app_largest_scale(a));
}

void app_remember_window(app *a, int width, int height, bool maximised)
{
    tri_settings *settings = &a->settings;
    a->settings_unsaved |= settings->maximised != maximised;
    settings->maximised = maximised;
    if (maximised)
        return;
    a->settings_unsaved |= settings->window_width != width || settings->window_height != height;
    settings->window_width = width;
    settings->window_height = height;
}

const tri_settings *app_settings(const app *a)
{
    return &a->settings;
}

void app_window_state(const app *a, window_state *state)
{
    *state = (window_state){.full_screen = a->full_screen, .quit = a->quit};
    const char *name = a->lesson.game    ? "Lesson"
                       : a->explore.game ? "Explore"
                       : a->session.path ? tri_path_name(a->session.path)
                                         : "";
    snprintf(state->title, sizeof state->title, "Tri: %s%s%s", game_headline(shown_game(a)),
             *name ? " - " : "", name);
    tri_drop_cut_character(state->title);
}

double app_patience(const app *a)
{
    return view_moving(&a->view, a->now) ? 0 : computer_patience(a);
}

bool app_save(app *a)
{
    tri_error error;
    const char *failed = NULL;
    /* After a failure the next change tries again. */
    if (a->settings_unsaved && !tri_settings_save(&a->settings, a->folder, &error))
        failed = "The settings were not saved";
    if (!explore_save(a, &error))
        failed = "The painting was not saved";
    if (a->game_unsaved && !tri_store_autosave(a->store, &a->session, &error))
        failed = "The autosave failed";
    a->settings_unsaved = a->game_unsaved = false;
    if (failed) {
        tri_set_error(&error, "%s. %s", failed, error.message);
        notify_trouble(a, error.message);
    }
    return failed != NULL;
}

void app_finish(app *a)
{
    keep_open_comment(a);
    app_save(a);
}
