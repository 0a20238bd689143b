#include "timekeeper.h"

#include "memory_or_exit.h"
#include "node.h"
#include "result.h"

#include <string.h>

/* A running clock is noted this often, so a kill gives back at most so many seconds. */
static const double noting_seconds = 3;

/* The last move or set-up up to this node, or the root. */
static tri_node *step_at(tri_node *node)
{
    while (node->parent && node->move == TRI_NO_MOVE && !tri_node_is_set_up(node))
        node = node->parent;
    return node;
}

static bool is_at_end(const timekeeper *k, const tri_game *game)
{
    return step_at(tri_game_current(game)) == k->step;
}

static bool follows_a_move(const tri_node *node)
{
    while (node && !tri_node_is_turn(node))
        node = node->parent;
    return node != NULL;
}

static tri_colour mover_after(const tri_node *node)
{
    while (node->parent && node->turn == TRI_EMPTY && !tri_node_is_turn(node))
        node = node->parent;
    if (node->turn != TRI_EMPTY)
        return (tri_colour)node->turn;
    if (!node->parent)
        return TRI_BLACK;
    return node->move == TRI_SWAP_SIDES ? tri_node_colour(node)
                                        : tri_opponent(tri_node_colour(node));
}

static double recorded_time(const timekeeper *k, const tri_node *node, tri_colour colour)
{
    tri_time_left left;
    return tri_time_left_at(node, colour, &left) ? left.seconds : k->clock.control.main;
}

static void note(tri_node *node, tri_colour colour, double seconds)
{
    must_have(tri_node_set_time_left(node, colour, seconds, NULL) ? node : NULL);
}

/* The time of a turn that is not over stands in the node of the move before. */
static void note_running(timekeeper *k, double now)
{
    note(k->step, k->clock.running, clock_left(&k->clock, k->clock.running, now));
    k->noted_at = now;
}

void give_clock(timekeeper *k, tri_document *document, tri_time_control control)
{
    tri_game *game = document->game;
    tri_time_control old = tri_game_time_control(game);
    tri_node *step = tri_game_last_step(game);
    *k = (timekeeper){0};
    document->is_timed = control.main > 0;
    document->is_study &= !document->is_timed;
    if (old.main == control.main && old.increment == control.increment)
        return;
    /* The times of the moves that were played keep their time control. */
    if (document->is_timed || !follows_a_move(step))
        must_have(tri_game_set_time_control(game, control, NULL) ? game : NULL);
    if (document->is_timed && follows_a_move(step)) {
        note(step, TRI_BLACK, control.main);
        note(step, TRI_WHITE, control.main);
    }
}

static void lose_on_time(timekeeper *k, tri_game *game, double now, change *c)
{
    tri_colour loser = k->clock.running;
    note_running(k, now);
    clock_run(&k->clock, TRI_EMPTY, now);
    const char *result = loser == TRI_BLACK ? "W+Time" : "B+Time";
    must_have(tri_game_state_result(game, result, NULL) ? game : NULL);
    if (!is_at_end(k, game))
        tri_game_go_to(game, k->step);
    k->in_play = false;
    c->alarm = ALARM_OUT_OF_TIME;
    change_say(c, loser == TRI_BLACK ? _("Black has run out of time")
                                     : _("White has run out of time"));
}

bool timekeeper_watch(timekeeper *k, tri_game *game, double now, change *c)
{
    tri_colour colour = k->clock.running;
    if (colour == TRI_EMPTY)
        return false;
    double left = clock_left(&k->clock, colour, now);
    if (left <= 0 && !k->kept_elsewhere) {
        lose_on_time(k, game, now, c);
        return true;
    }
    bool low = is_low_on_time(k->clock.control, left);
    if (low && !k->warned && tri_game_seat(game, colour).player == TRI_HUMAN)
        c->alarm = ALARM_LOW_TIME;
    k->warned = low;
    if (k->kept_elsewhere || now - k->noted_at < noting_seconds)
        return false;
    note_running(k, now);
    return true;
}

void timekeeper_move(timekeeper *k, tri_game *game, double now)
{
    if (!k->in_play || k->kept_elsewhere)
        return;
    tri_node *node = tri_game_current(game);
    tri_node *before = step_at(node->parent);
    tri_colour colour = tri_node_colour(node);
    tri_time_left noted;
    double left =
        before == k->step ? clock_left(&k->clock, colour, now) : recorded_time(k, before, colour);
    if (tri_node_is_turn(node) && follows_a_move(before))
        left += k->clock.control.increment;
    /* A move that is played again after Undo keeps its time. */
    if (before == k->step || !tri_time_left_at(node, colour, &noted))
        note(node, colour, left);
    if (tri_node_colour(before) != colour)
        note(before, colour, -1);
    clock_run(&k->clock, TRI_EMPTY, now);
    k->step = NULL;
    k->started = k->taken_back = true;
}

void timekeeper_follow(timekeeper *k, const tri_document *document, double now)
{
    const tri_game *game = document->game;
    k->clock.control = document->is_timed ? tri_game_time_control(game) : (tri_time_control){0};
    k->in_play = k->clock.control.main > 0 && !*tri_sgf_result(game);
    k->paused &= k->in_play;
    tri_node *step = k->in_play ? tri_game_last_step(game) : NULL;
    bool is_shown = k->kept_elsewhere && k->started && step;
    if (!is_shown && (step != k->step || !follows_a_move(step))) {
        clock_run(&k->clock, TRI_EMPTY, now);
        if (step)
            clock_set(
                &k->clock,
                (double[]){recorded_time(k, step, TRI_BLACK), recorded_time(k, step, TRI_WHITE)},
                now);
    }
    k->step = step;
    k->taken_back &= !k->kept_elsewhere && !is_at_end(k, game);
}

/* The computer is not charged while it is kept from thinking. */
static tri_colour side_to_run(const timekeeper *k, const tri_game *game,
                              clock_conditions conditions)
{
    if (!k->in_play || k->paused || !follows_a_move(k->step))
        return TRI_EMPTY;
    tri_colour mover = mover_after(k->step);
    bool can_move = tri_game_seat(game, mover).player == TRI_HUMAN ||
                    (conditions.thinking && is_at_end(k, game));
    bool runs = k->started && !k->taken_back && !conditions.out_of_sight && can_move;
    return runs ? mover : TRI_EMPTY;
}

bool timekeeper_run(timekeeper *k, tri_game *game, clock_conditions conditions, double now)
{
    tri_colour side = side_to_run(k, game, conditions);
    bool stops = k->clock.running != TRI_EMPTY;
    if (side == k->clock.running || k->kept_elsewhere)
        return false;
    if (stops)
        note_running(k, now);
    clock_run(&k->clock, side, now);
    if (side == TRI_EMPTY)
        return stops;
    k->noted_at = now;
    k->warned = is_low_on_time(k->clock.control, clock_left(&k->clock, side, now));
    /* Tri's engine stops when its budget ends. Any delay after that is the window's. */
    if (tri_game_seat(game, side).player == TRI_ENGINE_PLAYER)
        k->clock.until = now + clock_budget(&k->clock, game, now);
    return stops;
}

void timekeeper_show(timekeeper *k, const double left[2], tri_colour running, double now)
{
    clock_run(&k->clock, running, now);
    clock_set(&k->clock, left, now);
    k->started = true;
    k->warned = is_low_on_time(k->clock.control, clock_left(&k->clock, running, now));
}

tri_colour timekeeper_mover(const timekeeper *k)
{
    return mover_after(k->step);
}

bool timekeeper_would_pause(const timekeeper *k)
{
    return !k->paused && (k->started || !follows_a_move(k->step)) && k->in_play;
}

void timekeeper_toggle(timekeeper *k, tri_document *document)
{
    k->paused = timekeeper_would_pause(k);
    k->started = document->is_timed = true;
    document->is_study = false;
}

static const char *pause_refusal(const timekeeper *k, const tri_game *game)
{
    if (k->kept_elsewhere)
        return _("A game between two machines cannot be paused");
    if (k->in_play && !k->paused && !follows_a_move(k->step))
        return _("The clock starts with the first move");
    if (k->in_play)
        return k->taken_back ? _("The clock starts again with the next new move") : NULL;
    if (tri_game_time_control(game).main == 0)
        return _("This game has no clock that can run; New game sets one");
    return *tri_sgf_result(game) ? _("The game is over") : NULL;
}

static bool needs_the_board(action act)
{
    switch (act.kind) {
    case ACT_CHOOSE:
    case ACT_MARK:
    case ACT_STYLE:
    case ACT_STEP:
    case ACT_STEP_TO_END:
    case ACT_UNDO:
    case ACT_GO_TO:
    case ACT_GO_TO_ROW:
    case ACT_VARIATION:
    case ACT_PROMOTE:
    case ACT_DELETE:
    case ACT_MOVE_NOW:
    case ACT_HINT:
    case ACT_ANALYSE:
    case ACT_REVIEW:
    case ACT_TOGGLE_MODE:
        return true;
    default:
        return act.kind == ACT_PLAY && act.value != TRI_RESIGN;
    }
}

bool is_time_up(const timekeeper *k, const tri_document *document)
{
    return document->is_timed && !k->in_play &&
           strstr(tri_game_stated_result(document->game), "+Time");
}

const char *timekeeper_refusal(const timekeeper *k, const tri_document *document, action act)
{
    if (act.kind == ACT_PAUSE)
        return pause_refusal(k, document->game);
    if (act.kind == ACT_DROP_CLOCK && k->kept_elsewhere)
        return _("A game between two machines keeps its clock");
    if (act.kind == ACT_DROP_CLOCK)
        return document->is_timed ? NULL : _("This game is not played on a clock");
    if (k->paused && needs_the_board(act))
        return _("The game is paused: resume it first");
    bool moves = act.kind == ACT_PLAY || act.kind == ACT_CHOOSE || act.kind == ACT_HINT;
    return moves && is_time_up(k, document)
               ? _("Time is up: start a rematch, or choose Menu, Game, Play without the clock")
               : NULL;
}

bool time_to_show(const timekeeper *k, const tri_game *game, tri_colour colour, double now,
                  tri_time_left *left)
{
    if (!k->in_play || k->taken_back)
        return tri_time_left_at(tri_game_current(game), colour, left);
    *left = (tri_time_left){clock_left(&k->clock, colour, now)};
    return true;
}
