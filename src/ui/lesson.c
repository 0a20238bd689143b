#include "app_state.h"

#include "memory_or_exit.h"
#include "position_internal.h"
#include "set_up.h"

#include <stdlib.h>
#include <string.h>

/* The next point of a list of names, or -1 at its end. */
static int next_point(const tri_board *board, const char **list)
{
    *list += strspn(*list, " ");
    size_t length = strcspn(*list, " ");
    const char *name = *list;
    *list += length;
    for (int point = 0; length > 0 && point < tri_board_point_count(board); point++)
        if (strlen(board->names[point]) == length && memcmp(board->names[point], name, length) == 0)
            return point;
    return -1;
}

void lesson_load(app *a)
{
    tri_error error;
    if (!lesson_script_read(&a->lesson.script, (const char *)lessons_text, &error))
        notify_trouble(a, error.message);
}

void lesson_free(lesson_run *run)
{
    tri_game_free(run->game);
    free(run->script.text);
}

const lesson_step *lesson_current_step(const lesson_run *run)
{
    return &run->script.lessons[run->index].steps[run->step];
}

bool lesson_is_done(const lesson_run *run)
{
    return run->step == run->script.lessons[run->index].step_count - 1;
}

static void set_scene(tri_game *game, const lesson_step *s, bool to_play)
{
    const tri_board *board = tri_game_board(game);
    uint8_t colours[TRI_MAX_MOVES];
    memcpy(colours, stones_of(game), sizeof colours);
    for (tri_colour colour = TRI_BLACK; colour <= TRI_WHITE; colour++) {
        const char *list = colour == TRI_BLACK ? s->black : s->white;
        for (int point; (point = next_point(board, &list)) >= 0;)
            colours[tri_move_of(point)] = (uint8_t)colour;
    }
    if (to_play)
        set_up_stones(game, colours, TRI_BLACK);
    if (*s->reply)
        tri_game_play_as(game, TRI_WHITE, tri_game_find_move(game, s->reply), NULL);
}

static void begin_step(app *a, int index)
{
    lesson_run *run = &a->lesson;
    run->step = index;
    run->misses = 0;
    run->scroll.offset = 0;
    const lesson_step *s = lesson_current_step(run);
    set_scene(run->game, s, !lesson_is_done(run));
    memset(run->targets, 0, sizeof run->targets);
    const char *list = s->mark;
    for (int point; (point = next_point(tri_game_board(run->game), &list)) >= 0;)
        run->targets[tri_move_of(point)] = true;
    list = s->face;
    int faced = next_point(tri_game_board(run->game), &list);
    if (faced >= 0 && index > 0)
        camera_face(&a->view.camera, a->view.to[faced].sphere, a->now, 0);
    if (s->view != KEEP_VIEW)
        view_set_mode(&a->view, (tri_view)s->view, a->now);
    /* Enter goes on from a lesson that is done. */
    a->widgets.focus = (widget){.action = {lesson_is_done(run) ? lesson_next : NULL, 0}};
    a->widgets.focus_shown = false;
}

void lesson_start(app *a, int index)
{
    lesson_run *run = &a->lesson;
    const lesson *l = &run->script.lessons[index];
    close_all_dialogs(a);
    explore_leave(a, 0);
    tri_game_free(run->game);
    run->game = must_have(tri_game_new(l->kind, l->size, TRI_STYLE_HEX, NULL));
    run->index = index;
    a->offer_lessons = false;
    camera_reset(&a->view.camera, a->now, 0);
    begin_step(a, 0);
    game_changed(a, CHANGE_GAME);
}

void lesson_leave(app *a, int unused)
{
    (void)unused;
    if (!a->lesson.game)
        return;
    tri_game_free(a->lesson.game);
    a->lesson.game = NULL;
    view_set_mode(&a->view, a->settings.view, a->now);
    game_changed(a, CHANGE_GAME);
}

void lesson_next(app *a, int unused)
{
    if (a->lesson.index + 1 < a->lesson.script.count)
        lesson_start(a, a->lesson.index + 1);
    else
        lesson_leave(a, unused);
}

bool lesson_accepts(const lesson_run *run, int move)
{
    const char *goal = lesson_current_step(run)->goal;
    const char *list = goal + strcspn(goal, " ");
    tri_position after = *tri_game_position(run->game);
    if (tri_position_at(&after, move) != TRI_EMPTY)
        return false;
    tri_position_set(&after, move, TRI_BLACK);
    if (strcmp(goal, "win") == 0)
        return after.winner == TRI_BLACK;
    int first = next_point(after.board, &list);
    if (strncmp(goal, "join ", 5) != 0)
        return tri_move_of(first) == move;
    int second = next_point(after.board, &list);
    return tri_position_group(&after, first) == tri_position_group(&after, second);
}

void lesson_answer(app *a, int move)
{
    lesson_run *run = &a->lesson;
    if (lesson_is_done(run)) {
        notify(a, "This lesson is done");
    } else if (lesson_accepts(run, move)) {
        tri_game_play_as(run->game, TRI_BLACK, move, NULL);
        begin_step(a, run->step + 1);
        if (lesson_is_done(run)) {
            a->settings.lessons_done |= 1 << run->index;
            a->settings_unsaved = true;
        }
        game_changed(a, CHANGE_MOVE);
    } else {
        run->misses++;
        run->scroll.offset = run->scroll.content_height; /* the task is the last paragraph */
        if (run->misses >= 2)
            for (int other = 0; other < tri_game_board(run->game)->move_count; other++)
                run->targets[other] = lesson_accepts(run, other);
    }
}
