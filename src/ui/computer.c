#include "app_state.h"

#include "memory_or_exit.h"
#include "play.h"

#include <string.h>
#include <time.h>

static const double least_seconds = 0.35;
static const double hint_seconds = 1;
static const double analysis_seconds = 6;
static const double review_seconds = 0.15;

static tri_engine *make_engine(app *a, uint64_t seed)
{
    tri_engine *engine = must_have(tri_engine_new(NULL));
    tri_engine_set_seed(engine, seed);
    tri_engine_set_notify(engine, a->host.wake, a->host.context);
    return engine;
}

void computer_start(app *a)
{
    uint64_t seed = (uint64_t)time(NULL) * 1000003 + (uint64_t)(a->now * 1e6);
    a->explore.random.state = seed;
    a->computer.player = make_engine(a, seed + 1);
    a->computer.adviser = make_engine(a, seed + 2);
}

void computer_free(computer *c)
{
    tri_engine_free(c->player);
    tri_engine_free(c->adviser);
}

static int level_to_move(const app *a)
{
    return a->session.levels[tri_game_turn(a->session.game) == TRI_WHITE];
}

bool has_two_computers(const app *a)
{
    return a->session.levels[0] != TRI_HUMAN && a->session.levels[1] != TRI_HUMAN;
}

bool is_computers_turn(const app *a)
{
    return shows_own_game(a) && level_to_move(a) != TRI_HUMAN &&
           tri_game_winner(a->session.game) == TRI_EMPTY;
}

static bool start(app *a, tri_engine *engine, const tri_game *game, tri_task task)
{
    tri_error error;
    bool started = tri_engine_start(engine, game, tri_game_turn(game), task, &error);
    if (!started)
        notify_trouble(a, error.message);
    return started;
}

static void send_adviser(app *a, errand kind, const tri_game *game, double seconds)
{
    computer *c = &a->computer;
    tri_engine_set_seconds(c->adviser, seconds);
    if (start(a, c->adviser, game, kind == ERRAND_HINT ? TRI_TASK_MOVE : TRI_TASK_ANALYSE))
        c->errand = kind;
}

void computer_advise(app *a)
{
    computer *c = &a->computer;
    const tri_game *game = shown_game(a);
    if (c->errand != ERRAND_NONE)
        return;
    if (c->hint_wanted) {
        send_adviser(a, ERRAND_HINT, game, hint_seconds);
    } else if (c->analysing && !c->analysed && !c->thinking && !a->lesson.game &&
               tri_game_winner(game) == TRI_EMPTY) {
        send_adviser(a, ERRAND_ANALYSIS, game, analysis_seconds);
    } else if (a->review.judged < a->review.count) {
        tri_game *position = review_next_position(a);
        send_adviser(a, ERRAND_REVIEW, position, review_seconds);
        tri_game_free(position);
    }
}

static void recall_adviser(computer *c)
{
    tri_engine_cancel(c->adviser);
    c->errand = ERRAND_NONE;
}

static void forget_advice(computer *c)
{
    recall_adviser(c);
    c->analysed = false;
    c->verdict = (advice){0};
    memset(c->advice, 0, sizeof c->advice);
}

void computer_rethink(app *a)
{
    computer *c = &a->computer;
    tri_engine_cancel(c->player);
    forget_advice(c);
    c->hint_wanted = c->thinking = false;
    c->hint = TRI_NO_MOVE;
    if (is_computers_turn(a) && !c->paused) {
        tri_engine_set_level(c->player, level_to_move(a));
        c->thinking = start(a, c->player, a->session.game, TRI_TASK_MOVE);
        c->earliest = a->now + least_seconds;
    }
    computer_advise(a);
}

static bool is_candidate(const tri_engine *engine, int move, int moves)
{
    enum { MOST_CANDIDATES = 10 };
    int better = 0;
    for (int other = 0; other < moves; other++)
        better += tri_engine_move_share(engine, other) > tri_engine_move_share(engine, move);
    return better < MOST_CANDIDATES && tri_engine_move_chance(engine, move) >= 0;
}

static void read_analysis(app *a)
{
    computer *c = &a->computer;
    int moves = tri_board_move_count(tri_game_board(shown_game(a)));
    double most = 0;
    for (int move = 0; move < moves; move++)
        most = fmax(most, tri_engine_move_share(c->adviser, move));
    for (int move = 0; move < moves; move++) {
        double weight = most > 0 ? sqrt(tri_engine_move_share(c->adviser, move) / most) : 0;
        bool shown = (weight > 0.1 && is_candidate(c->adviser, move, moves)) ||
                     (weight > 0 && move == tri_engine_move(c->adviser));
        c->advice[move] =
            (advice){shown ? (float)weight : 0, (float)tri_engine_move_chance(c->adviser, move),
                     tri_engine_move_proof(c->adviser, move), move == tri_engine_move(c->adviser)};
    }
    double chance = tri_engine_chance(c->adviser);
    c->verdict = (advice){chance >= 0, (float)chance, tri_engine_proof(c->adviser)};
}

static void show_hint(app *a)
{
    computer *c = &a->computer;
    int move = tri_engine_move(c->adviser);
    tri_proof proof = tri_engine_proof(c->adviser);
    c->hint_wanted = false;
    c->hint = move >= 0 ? move : TRI_NO_MOVE;
    if (move >= 0)
        view_reveal_move(&a->view, move, a->now);
    const char *remark = move < 0                   ? ""
                         : proof == TRI_PROVED_WIN  ? ", which wins against any defence"
                         : proof == TRI_PROVED_LOSS ? ", though perfect play beats every move here"
                                                    : "";
    notify(a, "Hint: %s%s", move == TRI_SWAP ? "swap" : tri_game_move_name(shown_game(a), move),
           remark);
}

static void hear_adviser(app *a)
{
    computer *c = &a->computer;
    bool done = c->errand != ERRAND_NONE && tri_engine_poll(c->adviser) == TRI_ENGINE_DONE;
    if (c->errand == ERRAND_ANALYSIS) {
        read_analysis(a);
        c->analysed = done;
    }
    if (!done)
        return;
    if (c->errand == ERRAND_HINT)
        show_hint(a);
    else if (c->errand == ERRAND_REVIEW)
        review_record(&a->review, (float)tri_engine_chance(c->adviser));
    c->errand = ERRAND_NONE;
    computer_advise(a);
}

void app_wake(app *a, double now)
{
    computer *c = &a->computer;
    a->now = now;
    a->frame_is_stale = true;
    hear_adviser(a);
    if (!c->thinking || now < c->earliest || tri_engine_poll(c->player) != TRI_ENGINE_DONE)
        return;
    int move = tri_engine_move(c->player);
    c->thinking = false;
    if (move >= 0 && !a->gesture.down)
        view_reveal_move(&a->view, move, now);
    play_move(a, move);
}

/* While it thinks, the dots on its card need a few frames a second. */
double computer_patience(const app *a)
{
    const computer *c = &a->computer;
    return !c->thinking ? INFINITY : a->now < c->earliest ? c->earliest - a->now : 0.3;
}

bool computer_stop(app *a)
{
    computer *c = &a->computer;
    if (c->thinking && has_two_computers(a)) {
        c->paused = true;
        computer_rethink(a);
    } else if (c->thinking) {
        move_now(a, 0);
    } else if (c->errand != ERRAND_NONE) {
        tri_engine_stop(c->adviser);
    } else {
        return false;
    }
    return true;
}

void move_now(app *a, int unused)
{
    (void)unused;
    computer *c = &a->computer;
    if (c->thinking) {
        tri_engine_stop(c->player);
        c->earliest = a->now;
    } else {
        c->paused = false;
        computer_rethink(a);
    }
}

static const char *open_game_refusal(const app *a, int unused)
{
    if (!shows_own_game(a))
        return own_game_refusal(a, unused);
    return tri_game_winner(a->session.game) != TRI_EMPTY ? "The game is over" : NULL;
}

const char *move_now_refusal(const app *a, int unused)
{
    const char *refusal = open_game_refusal(a, unused);
    if (refusal)
        return refusal;
    return is_computers_turn(a) ? NULL : "It is not the computer's turn; Players sets who plays";
}

void ask_for_hint(app *a, int unused)
{
    (void)unused;
    recall_adviser(&a->computer);
    a->computer.hint_wanted = true;
    notify(a, "Looking for a good move…");
    computer_advise(a);
}

const char *hint_refusal(const app *a, int unused)
{
    const char *refusal = open_game_refusal(a, unused);
    if (refusal)
        return refusal;
    return a->computer.thinking ? "It is the computer's move" : NULL;
}

void toggle_analysis(app *a, int unused)
{
    (void)unused;
    a->computer.analysing = !a->computer.analysing;
    a->offer_lessons = false;
    forget_advice(&a->computer);
    computer_advise(a);
}

const char *analysis_refusal(const app *a, int unused)
{
    return a->lesson.game ? own_game_refusal(a, unused) : NULL;
}

bool is_analysing(const app *a, int unused)
{
    (void)unused;
    return a->computer.analysing;
}
