#include "lesson_mode.h"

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

const lesson_step *lesson_current_step(const lesson_run *run)
{
    return &run->script.lessons[run->index].steps[run->step];
}

bool lesson_is_done(const lesson_run *run)
{
    return run->step == run->script.lessons[run->index].step_count - 1;
}

static void place_stones(tri_game *game, const lesson_step *s, bool to_play)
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

static void begin_step(lesson_run *run, int index, change *c)
{
    const tri_board *board = tri_game_board(run->mode.game);
    run->step = index;
    run->misses = 0;
    const lesson_step *s = lesson_current_step(run);
    place_stones(run->mode.game, s, !lesson_is_done(run));
    memset(run->targets, 0, sizeof run->targets);
    const char *list = s->mark;
    for (int point; (point = next_point(board, &list)) >= 0;)
        run->targets[tri_move_of(point)] = true;
    list = s->face;
    c->face_point = index > 0 ? next_point(board, &list) : -1;
    c->view = s->view;
    if (lesson_is_done(run)) {
        run->mode.env->settings->lessons_done |= 1 << run->index;
        c->next = (action){LESSON_NEXT};
    }
}

static void enter(mode *m, const tri_game *in_progress, int index, change *c)
{
    (void)in_progress;
    lesson_run *run = (lesson_run *)m;
    lesson_script_load(&run->script);
    const lesson *l = &run->script.lessons[index];
    m->game = must_have(tri_game_new(l->kind, l->size, TRI_STYLE_HEX, NULL));
    m->targets = run->targets;
    run->index = index;
    c->reset_globe = true;
    begin_step(run, 0, c);
}

static void leave(mode *m)
{
    tri_game_free(m->game);
    free(((lesson_run *)m)->script.text);
}

bool lesson_accepts(const lesson_run *run, int move)
{
    const char *goal = lesson_current_step(run)->goal;
    const char *list = goal + strcspn(goal, " ");
    tri_position after = *tri_game_position(run->mode.game);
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

/* A right move is played, and the lesson goes on. After two wrong ones the right are marked. */
static void answer(lesson_run *run, int move, change *c)
{
    if (lesson_accepts(run, move)) {
        tri_game_play_as(run->mode.game, TRI_BLACK, move, NULL);
        begin_step(run, run->step + 1, c);
        c->position = POSITION_MOVED;
    } else if (++run->misses >= 2) {
        for (int other = 0; other < tri_game_board(run->mode.game)->move_count; other++)
            run->targets[other] = lesson_accepts(run, other);
    }
}

static action apply(mode *m, action act, change *c)
{
    lesson_run *run = (lesson_run *)m;
    if (act.kind != ACT_CHOOSE)
        return (action){ACT_ENTER, run->index + 1,
                        run->index + 1 < run->script.count ? MODE_LESSON : MODE_GAME};
    answer(run, tri_move_of(act.value), c);
    return (action){ACT_NONE};
}

static const char *refusal(const mode *m, action act)
{
    bool done = lesson_is_done((const lesson_run *)m);
    switch (act.kind) {
    case ACT_CHOOSE:
        return done ? "This lesson is done" : NULL;
    case LESSON_NEXT:
        return done ? NULL : "First make the move that the lesson asks for";
    case ACT_STEP:
    case ACT_STEP_TO_END:
    case ACT_UNDO:
        return "A lesson takes only right moves; Again starts it over";
    case ACT_STYLE:
        return act.value == TRI_STYLE_DIAMOND ? "Diamond links other points than the lesson needs"
                                              : NULL;
    default:
        return NULL;
    }
}

static tri_colour colour_to_play(const mode *m)
{
    return lesson_is_done((const lesson_run *)m) ? TRI_EMPTY : TRI_BLACK;
}

const mode_kind lesson_mode = {.size = sizeof(lesson_run),
                               .title = "Lesson",
                               .leave_first = "Leave the lesson first",
                               .directs = true,
                               .enter = enter,
                               .leave = leave,
                               .refusal = refusal,
                               .apply = apply,
                               .colour_to_play = colour_to_play};
