#include "adviser.h"

#include "describe.h"
#include "naming.h"
#include "programs/programs.h"
#include "set_up.h"
#include "solved_openings.h"

#include <math.h>
#include <string.h>

static const double hint_seconds = 0.9;

void adviser_init(adviser *adv, environment *env)
{
    *adv = (adviser){
        .env = env, .engine = new_engine(env), .hint = TRI_NO_MOVE, .suggestion = TRI_NO_MOVE};
}

void adviser_free(adviser *adv)
{
    tri_engine_free(adv->engine);
    review_close(&adv->review);
}

static runner *analyst_runner(const adviser *adv)
{
    return adv->env->programs->runners[AS_ANALYST];
}

static void cancel_task(adviser *adv)
{
    /* Without a task it may have been lent. */
    if (adv->task != TASK_NONE)
        tri_engine_cancel(adv->engine);
    runner_cancel(analyst_runner(adv));
    adv->is_consulting = false;
    adv->task = TASK_NONE;
}

static void forget_lines(adviser *adv)
{
    for (int move = 0; move < TRI_MAX_MOVES; move++)
        adv->lines[move].length = 0;
}

static void forget_analysis(adviser *adv)
{
    cancel_task(adv);
    adv->analysed = false;
    adv->position = (advice){0};
    adv->has_proof = adv->is_solved_opening = false;
    adv->suggestion = TRI_NO_MOVE;
    memset(adv->moves, 0, sizeof adv->moves);
    memset(adv->marks, 0, sizeof adv->marks);
    forget_lines(adv);
}

void adviser_forget(adviser *adv)
{
    forget_analysis(adv);
    adv->hint_wanted = false;
    adv->hint = TRI_NO_MOVE;
}

void adviser_ask_hint(adviser *adv, change *c)
{
    cancel_task(adv);
    adv->hint_wanted = true;
    change_say(c, _("Looking for a good move…"));
}

void adviser_toggle_analysis(adviser *adv)
{
    adv->analysing = !adv->analysing;
    adviser_forget(adv);
}

void adviser_close_review(adviser *adv)
{
    review_close(&adv->review);
    if (adv->task == TASK_REVIEW)
        cancel_task(adv);
}

tri_engine *adviser_lend_engine(adviser *adv)
{
    adviser_forget(adv);
    return adv->engine;
}

bool adviser_can_stop(const adviser *adv)
{
    return adv->task != TASK_NONE || adv->hint >= 0;
}

void adviser_stop(adviser *adv)
{
    if (adv->hint >= 0)
        adv->hint = TRI_NO_MOVE;
    else if (adv->is_consulting)
        runner_hurry(analyst_runner(adv));
    else
        tri_engine_stop(adv->engine);
}

static bool is_candidate(const tri_engine *engine, int move, int moves)
{
    enum { MOST_CANDIDATES = 10 };
    int better = 0;
    for (int other = 0; other < moves; other++)
        better += tri_engine_move_share(engine, other) > tri_engine_move_share(engine, move);
    return better < MOST_CANDIDATES && tri_engine_move_chance(engine, move) >= 0;
}

int count_proved(const adviser *adv, tri_proof proof)
{
    int count = 0;
    for (int move = 0; move < TRI_MAX_MOVES; move++)
        count += adv->moves[move].proof == proof;
    return count;
}

/* Once a winning move is known, equal marks on most points say nothing. So it keeps the best move,
 * and the wins or the losses, whichever are fewer. A solved empty board shows its whole map. */
static void choose_marks(adviser *adv, int moves)
{
    int wins = count_proved(adv, TRI_PROVED_WIN);
    tri_proof rarer = wins <= count_proved(adv, TRI_PROVED_LOSS) ? TRI_PROVED_WIN : TRI_PROVED_LOSS;
    for (int move = 0; move < moves; move++) {
        advice told = adv->moves[move];
        bool shown = wins == 0 || adv->is_solved_opening || told.proof == rarer ||
                     (told.best && told.proof == TRI_PROVED_WIN);
        adv->marks[move] = shown && adv->position.proof != TRI_PROVED_LOSS ? told : (advice){0};
    }
}

/* They are known at once, where the analysis may need hours. The first player wins on every board.
 */
static void add_solved_openings(adviser *adv, const tri_game *game)
{
    tri_proof proofs[TRI_MAX_MOVES];
    int moves = tri_board_move_count(tri_game_board(game));
    tri_proof reply = look_up_reply(game);
    if (reply != TRI_UNPROVED)
        adv->position = (advice){1, reply == TRI_PROVED_WIN, reply};
    adv->is_solved_opening = look_up_openings(game, proofs);
    if (!adv->is_solved_opening)
        return;
    for (int move = 0; move < moves; move++) {
        advice *told = &adv->moves[move];
        bool wins = proofs[move] == TRI_PROVED_WIN;
        *told = (advice){told->weight, wins, proofs[move], told->best && wins, told->share};
    }
    adv->position = (advice){1, 1, TRI_PROVED_WIN};
    /* One move's proof or line would hide the map of them all. */
    adv->has_proof = false;
    forget_lines(adv);
}

static void read_analysis(adviser *adv, const tri_game *game)
{
    int moves = tri_board_move_count(tri_game_board(game));
    const tri_engine *engine = adv->engine;
    double most = 0;
    for (int move = 0; move < moves; move++)
        most = fmax(most, tri_engine_move_share(engine, move));
    for (int move = 0; move < moves; move++) {
        double weight = most > 0 ? sqrt(tri_engine_move_share(engine, move) / most) : 0;
        bool best = move == tri_engine_move(engine);
        bool shown = (weight > 0.1 && is_candidate(engine, move, moves)) || (weight > 0 && best);
        advice told = {shown ? (float)weight : 0, (float)tri_engine_move_chance(engine, move),
                       .best = best, .share = (float)tri_engine_move_share(engine, move)};
        adv->moves[move] = with_proof(told, tri_engine_move_proof(engine, move));
        adv->lines[move] = expected_sequence(engine, tri_game_turn(game), move);
    }
    double chance = tri_engine_chance(engine);
    adv->position = with_proof((advice){chance >= 0, (float)chance}, tri_engine_proof(engine));
    adv->has_proof = explain_proof(engine, game, &adv->proof_diagram);
    add_solved_openings(adv, game);
    choose_marks(adv, moves);
}

static bool may_swap_soon(const tri_game *game)
{
    return is_swap_ahead(game) || tri_game_can_swap(game);
}

static void start_task(adviser *adv, adviser_task task, const tri_game *game, change *c)
{
    const tri_program *analyst = chosen_analyst(adv->env->programs);
    adv->is_consulting = analyst != NULL;
    if (adv->is_consulting) {
        runner_start(analyst_runner(adv), task == TASK_HINT ? ASK_HINT : ASK_ANALYSIS, analyst,
                     game, (program_clock){0});
        adv->task = task;
        return;
    }
    tri_error error;
    tri_task work = task == TASK_ANALYSIS ? TRI_TASK_ANALYSE
                    : may_swap_soon(game) ? TRI_TASK_MOVE
                                          : TRI_TASK_LINE;
    tri_engine_set_seconds(adv->engine, task == TASK_HINT ? hint_seconds : INFINITY);
    if (start_engine(adv->engine, adv->env, game, work, &error))
        adv->task = task;
    else
        change_warn(c, error.message);
}

void adviser_continue(adviser *adv, const tri_game *game, bool may_analyse, change *c)
{
    review *r = &adv->review;
    bool is_free = adv->hint < 0 && !adv->analysing;
    adv->mistake = is_free ? mistake_after(r, tri_game_current(game)) : -1;
    if (adv->mistake >= 0)
        draw_mistake(r, adv->mistake, &adv->mistake_diagram);
    /* A review is written into its game, which is stored only while it is on the board. */
    bool reviews = r->first_known > 0 && r->game == game;
    if (reviews && adv->task == TASK_ANALYSIS)
        cancel_task(adv);
    if (adv->task != TASK_NONE)
        return;
    if (adv->hint_wanted) {
        start_task(adv, TASK_HINT, game, c);
    } else if (reviews) {
        adv->task = review_start(r, adv->engine, adv->env, c) ? TASK_REVIEW : TASK_NONE;
    } else if (adv->analysing && !adv->analysed && may_analyse && !tri_game_is_over(game)) {
        start_task(adv, TASK_ANALYSIS, game, c);
        if (!adv->is_consulting)
            read_analysis(adv, game);
    }
}

/* `analyst` is NULL for Tri's own engine. */
static void give_hint(adviser *adv, const tri_game *game, int move, const char *analyst, change *c)
{
    sequence line = {tri_game_turn(game), 1, {(int16_t)move}};
    if (!analyst && !may_swap_soon(game))
        line = expected_sequence(adv->engine, line.first, move);
    adv->hint_wanted = false;
    adv->hint = c->reveal_move = move >= 0 ? move : TRI_NO_MOVE;
    tri_buffer text = {0};
    say_hint(game, move, line.winner, analyst, &text);
    if (move >= 0)
        explain_line(game, &line, &adv->hint_diagram, &text);
    change_say(c, "%s", tri_buffer_text(&text));
    tri_buffer_free(&text);
}

static void take_analysis(adviser *adv, const tri_game *game, const program_result *result)
{
    memcpy(adv->moves, result->moves, sizeof adv->moves);
    forget_lines(adv);
    adv->analysed = true;
    adv->position = result->move >= 0 ? result->moves[result->move] : (advice){0};
    choose_marks(adv, tri_board_move_count(tri_game_board(game)));
    if (adv->position.weight > 0)
        return;
    adv->suggestion = result->move;
    adv->hint = result->move >= 0 ? result->move : TRI_NO_MOVE;
    adv->hint_diagram = (diagram){0};
}

/* After a failure nothing is asked again until the player asks. */
static void poll_analyst(adviser *adv, const tri_game *game, change *c)
{
    const program_result *result = runner_poll(analyst_runner(adv));
    if (!result)
        return;
    if (result->failed) {
        change_warn(c, result->message.message);
        adv->hint_wanted = adv->analysing = false;
    } else if (adv->task == TASK_HINT) {
        give_hint(adv, game, result->move, chosen_analyst(adv->env->programs)->name, c);
    } else {
        take_analysis(adv, game, result);
    }
    cancel_task(adv);
}

void adviser_poll(adviser *adv, const tri_game *game, change *c)
{
    if (adv->is_consulting) {
        poll_analyst(adv, game, c);
        return;
    }
    bool done = adv->task != TASK_NONE && tri_engine_poll(adv->engine) == TRI_ENGINE_DONE;
    if (adv->task == TASK_ANALYSIS) {
        read_analysis(adv, game);
        adv->analysed = done;
    }
    if (done && adv->task == TASK_HINT)
        give_hint(adv, game, tri_engine_move(adv->engine), NULL, c);
    if (done && adv->task == TASK_REVIEW) {
        review_record(&adv->review, adv->engine);
        c->edited |= review_keep(&adv->review);
    }
    if (done)
        adv->task = TASK_NONE;
}

const diagram *adviser_diagram(const adviser *adv)
{
    return adv->hint >= 0      ? &adv->hint_diagram
           : adv->has_proof    ? &adv->proof_diagram
           : adv->mistake >= 0 ? &adv->mistake_diagram
                               : NULL;
}

const sequence *adviser_line(const adviser *adv, int move)
{
    return move >= 0 && is_marked(adv->marks[move]) && adv->lines[move].length > 0
               ? &adv->lines[move]
               : NULL;
}

sequence adviser_claim(const adviser *adv, const tri_game *game, int move)
{
    tri_colour turn = tri_game_turn(game);
    tri_proof proof = adv->moves[move].proof;
    if (stones_of(game)[move] != TRI_EMPTY)
        return (sequence){turn};
    if (adv->lines[move].length > 0)
        return adv->lines[move];
    return (sequence){turn,
                      1,
                      {(int16_t)move},
                      .winner = !proof                    ? TRI_EMPTY
                                : proof == TRI_PROVED_WIN ? turn
                                                          : tri_opponent(turn)};
}

/* The best move, then wins, open moves and losses. Within each, the share of the search decides,
 * and below one percent the chance. */
static float rank_of(advice told)
{
    float rank = told.best ? 8 : told.proof == TRI_PROVED_WIN ? 6 : told.proof ? 2 : 4;
    float part = told.share >= 0.01F ? 1 + told.share / 2 : told.chance;
    return is_marked(told) || told.share > 0 ? rank + part : 0;
}

int list_candidates(const adviser *adv, int *moves, int most)
{
    int count = 0;
    for (int move = 0; move < TRI_MAX_MOVES; move++) {
        float rank = rank_of(adv->moves[move]);
        int place = count;
        for (; place > 0 && rank_of(adv->moves[moves[place - 1]]) < rank; place--)
            if (place < most)
                moves[place] = moves[place - 1];
        if (rank > 0 && place < most) {
            moves[place] = move;
            count += count < most;
        }
    }
    return count;
}
