#include "lesson_mode.h"

#include "describe.h"
#include "game_rules.h"
#include "memory_or_exit.h"
#include "modes/progress.h"
#include "position_internal.h"
#include "set_up.h"
#include "threats.h"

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

static bool has_goal(const lesson_run *run)
{
    return lesson_current_step(run)->goal != GOAL_NONE;
}

bool lesson_is_game(const lesson_run *run)
{
    return lesson_current_step(run)->goal == GOAL_GAME;
}

tri_colour lesson_side(const lesson_run *run)
{
    return lesson_current_step(run)->is_whites ? TRI_WHITE : TRI_BLACK;
}

int lesson_first_skipped(const lesson_run *run)
{
    const lesson *l = &run->script.lessons[run->index];
    for (int step = 0; step < l->step_count; step++)
        if (l->steps[step].goal != GOAL_NONE && !run->solved[step])
            return step;
    return -1;
}

/* Tiles are only another look, so the learner's choice of them stays. Y and Havannah are known
 * as tiles. */
static void new_board(mode *m, const lesson_step *s)
{
    bool is_tiled = m->game && tri_game_style(m->game) == TRI_STYLE_TILE;
    is_tiled |= !tri_kind_has_style(s->kind, TRI_STYLE_DIAMOND) &&
                tri_rules_of(s->kind)->style == TRI_STYLE_TILE;
    tri_game_free(m->game);
    m->game =
        must_have(tri_game_new(s->kind, s->size, is_tiled ? TRI_STYLE_TILE : TRI_STYLE_HEX, NULL));
}

static void place_stones(tri_game *game, const lesson_step *s, tri_colour learner)
{
    const tri_board *board = tri_game_board(game);
    uint8_t colours[TRI_MAX_MOVES] = {0};
    if (!s->clears)
        memcpy(colours, stones_of(game), sizeof colours);
    for (tri_colour colour = TRI_BLACK; colour <= TRI_WHITE; colour++) {
        const char *list = colour == TRI_BLACK ? s->black : s->white;
        for (int point; (point = next_point(board, &list)) >= 0;)
            colours[tri_move_of(point)] = (uint8_t)colour;
    }
    bool needs_turn = s->goal != GOAL_NONE && !*s->reply && tri_game_turn(game) != learner;
    if (needs_turn || s->clears || *s->black || *s->white)
        set_up_stones(game, colours, learner);
    if (*s->reply)
        tri_game_play_as(game, tri_opponent(learner), tri_game_find_move(game, s->reply), NULL);
}

/* A game that is over keeps its players' names on the cards. */
static void seat_opponent(lesson_run *run)
{
    mode *m = &run->mode;
    m->is_coached = lesson_is_game(run);
    m->takes_moves = m->is_coached || lesson_side(run) == TRI_WHITE;
    m->start = tri_game_current(m->game);
    if (tri_game_winner(m->game) == TRI_EMPTY)
        tri_game_set_seat(m->game, TRI_WHITE,
                          lesson_is_game(run) ? tri_seat_of_strength(1) : (tri_seat){TRI_HUMAN});
}

static void direct_gaze(lesson_run *run, change *c)
{
    const tri_board *board = tri_game_board(run->mode.game);
    const lesson_step *s = lesson_current_step(run);
    memset(run->targets, 0, sizeof run->targets);
    const char *list = s->mark;
    for (int point; (point = next_point(board, &list)) >= 0;)
        run->targets[tri_move_of(point)] = true;
    list = s->face;
    c->face_point = next_point(board, &list);
    list = s->lens;
    run->lens = next_point(board, &list);
    if (s->view != KEEP_VIEW)
        c->view = s->view;
    if (s->view == TRI_VIEW_NORTH || s->view == TRI_VIEW_SOUTH)
        run->apron = tri_game_rules(run->mode.game)->has_twins ? TRI_APRON_LENS : TRI_APRON_OFF;
}

static void finish(lesson_run *run, change *c)
{
    const char *folder = run->mode.env->person_folder;
    int tick = run->script.lessons[run->index].tick;
    progress learned = load_progress(folder, c);
    if (lesson_first_skipped(run) < 0)
        earn_tick(&learned, folder, tick, c);
    run->has_tick = has_tick(&learned, tick);
    progress_free(&learned);
}

/* `how` is what has led from the step before. */
static void begin_step(lesson_run *run, int index, position_change how, change *c)
{
    run->step = index;
    run->misses = 0;
    run->mode.diagram = NULL;
    run->answers[index] = TRI_NO_MOVE;
    const lesson_step *s = lesson_current_step(run);
    if (s->size)
        new_board(&run->mode, s);
    place_stones(run->mode.game, s, lesson_side(run));
    if (s->turns_diamond)
        tri_game_set_style(run->mode.game, TRI_STYLE_DIAMOND, NULL);
    seat_opponent(run);
    direct_gaze(run, c);
    c->position = s->size     ? POSITION_REPLACED
                  : s->clears ? POSITION_JUMPED
                  : *s->reply ? POSITION_MOVED
                              : how;
    if (lesson_is_done(run))
        finish(run, c);
    c->next = (action){has_goal(run) ? ACT_NONE : LESSON_NEXT};
}

static void pass_step(lesson_run *run, int move, change *c)
{
    run->answers[run->step] = move;
    if (move != TRI_NO_MOVE)
        tri_game_play_as(run->mode.game, lesson_side(run), move, NULL);
    begin_step(run, run->step + 1, move == TRI_NO_MOVE ? POSITION_JUMPED : POSITION_MOVED, c);
}

/* The steps before it are passed again, with the moves that the learner chose. */
static void go_back_to(lesson_run *run, int step, change *c)
{
    int answers[MAX_STEPS];
    memcpy(answers, run->answers, sizeof answers);
    begin_step(run, 0, POSITION_REPLACED, c);
    while (run->step < step)
        pass_step(run, answers[run->step], c);
    c->position = POSITION_REPLACED;
}

static void enter(mode *m, const tri_game *in_progress, int index, change *c)
{
    (void)in_progress;
    lesson_run *run = (lesson_run *)m;
    lesson_script_load(&run->script);
    m->targets = run->targets;
    m->apron = &run->apron;
    m->lens = &run->lens;
    run->index = index;
    c->reset_globe = true;
    begin_step(run, 0, POSITION_REPLACED, c);
}

static void leave(mode *m)
{
    tri_game_free(m->game);
    free(((lesson_run *)m)->script.text);
}

static bool names_move(const tri_board *board, const char *list, int move)
{
    for (int point; (point = next_point(board, &list)) >= 0;)
        if (tri_move_of(point) == move)
            return true;
    return false;
}

static bool joins(const tri_position *position, const char *list)
{
    int first = next_point(position->board, &list);
    int second = next_point(position->board, &list);
    return tri_position_group(position, first) == tri_position_group(position, second);
}

bool lesson_accepts(const lesson_run *run, int move)
{
    const lesson_step *s = lesson_current_step(run);
    tri_colour learner = lesson_side(run);
    tri_position after = *tri_game_position(run->mode.game);
    int wins[TRI_MAX_MOVES];
    if (move == TRI_SWAP)
        return s->goal == GOAL_SWAP;
    if (tri_position_at(&after, move) != TRI_EMPTY)
        return false;
    tri_position_set(&after, move, learner);
    switch (s->goal) {
    case GOAL_PLAY:
    case GOAL_SOLVE:
        return names_move(after.board, s->answers, move);
    case GOAL_JOIN:
        return joins(&after, s->answers);
    case GOAL_WIN:
        return after.winner == learner;
    case GOAL_BLOCK:
        return tri_immediate_wins(&after, tri_opponent(learner), wins) == 0;
    case GOAL_FORK:
        return tri_immediate_wins(&after, learner, wins) >= 2;
    default:
        return s->goal == GOAL_GAME;
    }
}

/* Where the step is about who wins, or asks for a good move that no ring gives away, the learner
 * can play the wrong move out, and see it answered. */
static void show_miss(lesson_run *run, int move)
{
    const lesson_step *s = lesson_current_step(run);
    bool loses = s->goal == GOAL_SOLVE || s->goal == GOAL_BLOCK;
    bool is_judgement =
        s->goal == GOAL_PLAY && !*s->mark && tri_game_rules(run->mode.game)->has_coach;
    run->miss = (diagram){0};
    run->mode.diagram = &run->miss;
    mark_mistake(&run->miss, lesson_side(run), move);
    if (move >= 0 && (loses || is_judgement || s->goal == GOAL_FORK))
        run->miss.offered[0] = (sequence){lesson_side(run),
                                          1,
                                          {(int16_t)move},
                                          loses ? tri_opponent(lesson_side(run)) : TRI_EMPTY};
}

/* A right move is played, and the lesson goes on. After two wrong ones the right are marked. */
static void answer(lesson_run *run, int move, change *c)
{
    if (lesson_accepts(run, move)) {
        run->solved[run->step] = true;
        run->skipped[run->step] = false;
        pass_step(run, move, c);
        return;
    }
    show_miss(run, move);
    if (++run->misses >= 2)
        for (int other = 0; other < tri_game_board(run->mode.game)->move_count; other++)
            run->targets[other] = lesson_accepts(run, other);
}

/* A move of either player in the game. Only Black's win ends the step. */
static void play(lesson_run *run, int move, change *c)
{
    tri_error error;
    if (!tri_game_play(run->mode.game, move, &error)) {
        change_refuse(c, error.message);
        return;
    }
    c->position = POSITION_MOVED;
    if (tri_game_winner(run->mode.game) == TRI_BLACK) {
        run->solved[run->step] = true;
        begin_step(run, run->step + 1, POSITION_MOVED, c);
    }
}

static void skip(lesson_run *run, change *c)
{
    if (lesson_is_game(run)) {
        pass_step(run, TRI_NO_MOVE, c);
        c->view = KEEP_VIEW;
        return;
    }
    int move = lesson_accepts(run, TRI_SWAP) ? TRI_SWAP : 0;
    while (!lesson_accepts(run, move))
        move++;
    run->skipped[run->step] = true;
    pass_step(run, move, c);
}

static action apply(mode *m, action act, change *c)
{
    lesson_run *run = (lesson_run *)m;
    switch (act.kind) {
    case LESSON_NEXT:
        if (lesson_is_done(run))
            return (action){ACT_ENTER, run->index + 1,
                            run->index + 1 < run->script.count ? MODE_LESSON : MODE_GAME};
        pass_step(run, TRI_NO_MOVE, c);
        break;
    case LESSON_SKIP:
        skip(run, c);
        break;
    case LESSON_BACK:
        go_back_to(run, run->step - 1, c);
        break;
    case LESSON_MAKE_UP:
        go_back_to(run, lesson_first_skipped(run), c);
        break;
    case ACT_PLAY:
        if (lesson_is_game(run))
            play(run, act.value, c);
        else
            answer(run, act.value, c);
        break;
    default:
        if (lesson_is_game(run))
            return (action){ACT_PLAY, tri_move_of(act.value)};
        if (stones_of(m->game)[tri_move_of(act.value)] != TRI_EMPTY)
            say_occupied(c, m->game, act.value);
        else
            answer(run, tri_move_of(act.value), c);
    }
    return (action){ACT_NONE};
}

static const char *refusal(const mode *m, action act)
{
    const lesson_run *run = (const lesson_run *)m;
    bool game = lesson_is_game(run);
    switch (act.kind) {
    case ACT_PLAY:
        if (!game)
            return act.value == TRI_SWAP ? NULL : _("First make the move that the lesson asks for");
        return act.value < 0 ? _("Again starts this game over") : NULL;
    case ACT_CHOOSE:
        if (game && tri_game_winner(m->game) != TRI_EMPTY)
            return _("The game is over: Undo takes back a move, and Again starts over");
        /* fall through */
    case LESSON_SKIP:
        return has_goal(run)         ? NULL
               : lesson_is_done(run) ? _("This lesson is done")
                                     : _("This step asks for no move: Next goes on");
    case LESSON_NEXT:
        return game            ? _("First win this game, or skip it")
               : has_goal(run) ? _("First make the move that the lesson asks for")
                               : NULL;
    case LESSON_BACK:
        return run->step > 0 ? NULL : _("This is the lesson's first step");
    case LESSON_MAKE_UP:
        return lesson_is_done(run) && lesson_first_skipped(run) >= 0 ? NULL : "";
    case ACT_STEP:
    case ACT_STEP_TO_END:
    case ACT_UNDO:
        if (game)
            return act.kind == ACT_UNDO && act.value < 0 ? NULL : _("Here there is only Undo");
        return _("In a lesson, Back goes to the step before");
    case ACT_STYLE:
        return (act.value == TRI_STYLE_DIAMOND) != (tri_game_style(m->game) == TRI_STYLE_DIAMOND)
                   ? _("That style links other points than the lesson needs")
                   : NULL;
    default:
        return NULL;
    }
}

static tri_colour colour_to_play(const mode *m)
{
    const lesson_run *run = (const lesson_run *)m;
    if (!has_goal(run) || tri_game_winner(m->game) != TRI_EMPTY)
        return TRI_EMPTY;
    return lesson_is_game(run) ? tri_game_turn(m->game) : lesson_side(run);
}

const mode_kind lesson_mode = {.size = sizeof(lesson_run),
                               .title = N_("Lesson"),
                               .leave_first = N_("Leave the lesson first"),
                               .directs = true,
                               .enter = enter,
                               .leave = leave,
                               .refusal = refusal,
                               .apply = apply,
                               .colour_to_play = colour_to_play};
