/* Rated games: the rating on each kind of board, its history, and the next opponent. */
#include "count.h"
#include "dialog_list.h"
#include "known_people.h"
#include "rating.h"
#include "rules.h"

#include <stdlib.h>

enum { MOST_PLOTTED = 200 };

typedef struct ladder {
    dialog dialog;
    rating_history history;
    terms next;
} ladder;

static void choose_kind(ladder *self, const model *m, tri_kind kind)
{
    tri_store store;
    tri_error error = {""};
    tri_store_start(&store, session_mode(m->session)->env->folder);
    free(self->history.games);
    bool sound =
        tri_store_ratings(&store, tri_person_id(m->settings->person), kind, &self->history, &error);
    self->next = rated_terms(&self->history, kind, m->settings);
    set_text(&self->dialog.problem, sound ? "" : error.message);
}

static void open_ladder(dialog *d, const model *m, request r, change *c)
{
    (void)r, (void)c;
    tri_kind kind = tri_game_kind(session_match(m->session)->game);
    choose_kind((ladder *)d, m, tri_rules_of(kind)->has_ladder ? kind : TRI_DEFAULT_KIND);
}

static request respond(dialog *d, const model *m, action act)
{
    ladder *self = (ladder *)d;
    if (act.kind == DIALOG_CONTROL)
        choose_kind(self, m, (tri_kind)act.value);
    return act.kind == DIALOG_ACCEPT ? dialog_result((action){ACT_NEW_GAME, .setup = &self->next})
                                     : NO_REQUEST;
}

static float rating_at(const rating_history *history, int index)
{
    return (float)(index < 0 ? FIRST_RATING : history->games[index].rating);
}

/* A line for each strength in range, and a dot for each game: filled for a win. */
static void paint_graph(widgets *w, const widget *self)
{
    const rating_history *history = self->data;
    int first = history->count > MOST_PLOTTED ? history->count - MOST_PLOTTED : -1;
    float low = rating_at(history, first) - 180;
    float high = low + 360;
    for (int i = first; i < history->count; i++) {
        low = fminf(low, rating_at(history, i) - 60);
        high = fmaxf(high, rating_at(history, i) + 60);
    }
    rect plot = rect_inset(self->box, 12, 12);
    char text[64];
    tri_format(text, sizeof text, _("Strength %d"), TRI_MAX_STRENGTH);
    plot.w -= text_width(w, (pen){FONT_SANS, 12}, text, SIZE_MAX) + 10;
    float last_y = INFINITY;
    for (int strength = TRI_MIN_STRENGTH; strength <= TRI_MAX_STRENGTH; strength++) {
        float y = plot.y + plot.h * (high - (float)rating_of_strength(strength)) / (high - low);
        if (y < plot.y || y > plot.y + plot.h || last_y - y < 16)
            continue;

        tri_format(text, sizeof text, _("Strength %d"), strength);
        draw_box(&w->list, (rect){plot.x, y, plot.w, 1}, 0, w->theme->button);
        draw_text(&w->list, v2(plot.x + plot.w + 10, y), ALIGN_LEFT,
                  (pen){FONT_SANS, 12, w->theme->dim}, text);
        last_y = y;
    }
    vec2s points[MOST_PLOTTED + 1];
    int count = history->count - first;
    for (int i = 0; i < count; i++)
        points[i] = v2(plot.x + plot.w * (float)i / fmaxf(10, (float)count - 1),
                       plot.y + plot.h * (high - rating_at(history, first + i)) / (high - low));
    draw_line(&w->list, points, count, 2, w->theme->win);
    for (int i = 0; i < count && count < 60; i++) {
        draw_disc(&w->list, points[i], 4, w->theme->win);
        if (first + i >= 0 && !history->games[first + i].won)
            draw_disc(&w->list, points[i], 2.4F, w->theme->window);
    }
}

static const char *describe_next(widgets *w, const terms *next)
{
    bool white = next->seats[1].player == TRI_HUMAN;
    return tree_text(
        w,
        next->swap
            ? (white
                   ? _("Next: you play White against strength %d, on size %d, with the swap rule.")
                   : _("Next: you play Black against strength %d, on size %d, with the swap rule."))
            : (white ? _("Next: you play White against strength %d, on size %d.")
                     : _("Next: you play Black against strength %d, on size %d.")),
        next->seats[!white].strength, next->size);
}

static void build(dialog *d, widgets *w, const model *m)
{
    static const request back = {TO_NEW_DIALOG, {DIALOG_RATED}};
    const ladder *self = (ladder *)d;
    const rating_history *history = &self->history;
    const char *kinds[TRI_GAME_COUNT];
    int values[TRI_GAME_COUNT];
    int count = 0;
    for (int kind = 0; kind < TRI_GAME_COUNT; kind++)
        if (tri_rules_of((tri_kind)kind)->has_ladder) {
            kinds[count] = tri_kind_title((tri_kind)kind);
            values[count++] = kind;
        }
    int wins = 0;
    for (int i = 0; i < history->count; i++)
        wins += history->games[i].won;
    const char *rating = tree_text(w, _("Your rating: %d"), current_rating(history));
    open_dialog(d, w, 560, _("Rated games"));
    add_learner(w, m, &back);
    add_choices(w, REQUEST(TO_DIALOG, DIALOG_CONTROL, (int)self->next.kind), kinds, values, count);
    IN_WRAP (w, .gap = 8) {
        add_heading(w, heading_text(w), rating)->grow = 1;
        add_text(w, small_text(w),
                 /* TRANSLATORS: Rated games. */
                 history->count
                     ? tree_text(w, P_("%d won of %d", "%d won of %d", wins), wins, history->count)
                     : _("No games yet"));
    }
    add_widget(w, (widget){ROLE_PICTURE, rating, .ground = w->theme->window, .corner = 8,
                           .paint = paint_graph, .data = history, .size = {{520, 240}},
                           .least.y = 100});
    add_text(w, body_text(w), describe_next(w, &self->next));
    add_text(w, small_text(w), _("There are no hints, no Undo and no change to Diamond."));
    end_dialog(d, w, C_("a game", "Start"));
}

static void close_ladder(dialog *d)
{
    free(((ladder *)d)->history.games);
}

const dialog_kind rated_dialog = {sizeof(ladder), open_ladder,           build,
                                  respond,        .close = close_ladder, .accepts = true};
