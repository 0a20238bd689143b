/* The course of every action, and what can be read of a session. */
#include "session_state.h"

#include "game_rules.h"
#include "memory_or_exit.h"
#include "study/style.h"

#include <math.h>
#include <stdlib.h>

/* The computer waits while the player looks back over the game. Two of them wait too when their
 * game comes back on the board, since they would play it out unasked. */
static bool computer_waits(const tri_game *game, position_change how)
{
    return (how != POSITION_MOVED && tri_node_first_child(tri_game_current(game))) ||
           (how == POSITION_REPLACED && !has_human(game) && tri_game_last_move(game) >= 0);
}

static void run_clock(session *s, change *c)
{
    match *m = &s->document.match;
    bool is_hosted = match_is_shared(m) && s->live->is_on_board;
    game_clock hosts = is_hosted ? peer_clock(s->live->meeting.peer) : (game_clock){0};
    clock_conditions conditions = {s->shown != &s->base || s->covered,
                                   players_use_time(&s->players), c->position != POSITION_KEPT,
                                   is_hosted ? &hosts : NULL};
    s->base.unsaved |= timekeeper_run(&s->time, m, conditions, s->env.now, c);
    s->env.clock = s->shown == &s->base && s->time.in_play ? &s->time.clock : NULL;
}

/* Brings all that depends on the game up to date. Every action ends here, so nothing is stale. */
static void follow(session *s, change *c)
{
    const tri_game *game = session_game(s);
    s->shown->unsaved |= c->edited || (c->position && c->position != POSITION_REPLACED);
    s->base.is_unaided = match_forbids(&s->document.match, NEEDS_ADVICE) != NULL;
    if (review_holds(&s->adviser.review, c->deleted))
        adviser_close_review(&s->adviser);
    if (c->position || c->edited) {
        line_follow(&s->line, game);
        marking_follow(&s->marking, game);
    }
    if (c->position == POSITION_REPLACED)
        choose_tool(&s->marking, NO_TOOL);
    /* Old news must not hide the question whether to swap. */
    if (c->position == POSITION_MOVED && c->message_kind == MESSAGE_NONE && tri_game_can_swap(game))
        change_say(c, "%s", "");
    s->shows_fairness &= s->shown == &s->base && awaits_opening(game);
    if (s->shows_fairness && c->position)
        find_fairness(&s->fairness, game);
    /* The shortest way is a hint too. */
    for (int side = 0; side < 2 && c->position; side++)
        if (s->shown->is_unaided || !tri_game_rules(game)->has_counts)
            s->outlooks[side] = (outlook){0};
        else
            find_outlook(&s->outlooks[side], tri_game_position(game), side ? TRI_WHITE : TRI_BLACK);
    /* The computer is told its time as it starts, and its clock runs only once it thinks. */
    if (c->position) {
        run_clock(s, c);
        restart_players(s,
                        c->position == POSITION_RESTYLED ? s->players.paused
                                                         : computer_waits(game, c->position),
                        c);
    }
    run_clock(s, c);
    programs_follow(&s->programs, s->base.game, s->document.match.is_timed);
    adviser_continue(&s->adviser, game, !s->players.thinking && takes_advice(s->shown), c);
}

static void charge_clock(session *s, bool is_due, change *c)
{
    bool charged = timekeeper_charge(&s->time, &s->document.match, is_due, s->env.now, c);
    s->base.unsaved |= charged;
    if (charged && c->alarm == ALARM_OUT_OF_TIME && s->shown == &s->base)
        c->position = POSITION_JUMPED;
}

static bool is_about_position(action act)
{
    return act.kind == ACT_CHOOSE || act.kind == ACT_CHOOSE_NAME || act.kind == ACT_PLAY ||
           act.kind == ACT_UNDO || act.kind == ACT_GO_TO_ROW || act.kind == ACT_DELETE ||
           act.kind == ACT_PROMOTE || act.kind == ACT_MISTAKE || act.kind == ACT_POLL;
}

static bool moves_in_history(int kind, position_change how)
{
    return kind != ACT_POLL && kind != ACT_PAUSE && kind != ACT_ENTER && how != POSITION_RESTYLED;
}

change session_apply(session *s, action act, double now)
{
    change c = no_change();
    s->env.now = now;
    bool only_polls = act.kind == ACT_POLL;
    /* What the player or the computer meant for the position before must not happen in this. */
    if (catch_up(s, act.node ? act.node : s->typing.node, &c) && is_about_position(act)) {
        c.failed = act.kind != ACT_POLL;
        act = NO_ACTION;
    }
    if (c.position || c.edited || c.deleted)
        follow(s, &c);
    tri_style style = tri_game_style(session_game(s));
    if (act.kind != ACT_POLL && live_resume(s, &c))
        poll_all(s, act, &c);
    do {
        charge_clock(s, act.kind != ACT_POLL, &c);
        if (act.kind == ACT_CHOOSE && s->marking.tool != NO_TOOL)
            act.kind = ACT_MARK;
        const char *refusal = session_refusal(s, act);
        if (refusal)
            change_refuse(&c, refusal);
        int kind = act.kind;
        position_change before = c.position;
        act = refusal ? NO_ACTION : carry_out(s, act, &c);
        if (s->shown == &s->base && c.position != before && moves_in_history(kind, c.position))
            s->has_undone = kind == ACT_UNDO;
        if (act.kind == ACT_NONE && c.position == POSITION_REPLACED && live_resume(s, &c))
            act.kind = ACT_POLL;
    } while (act.kind != ACT_NONE);
    /* The style that is remembered follows Undo too. */
    if (s->shown == &s->base && c.position != POSITION_REPLACED &&
        tri_game_style(session_game(s)) != style)
        remember_style(s->env.settings, session_game(s));
    if (s->standing.basis || !only_polls || c.position)
        follow_standing(s, &c);
    follow(s, &c);
    return c;
}

void session_note_typing(session *s, action keep)
{
    s->typing = keep;
}

change session_autosave(session *s)
{
    change c = no_change();
    store_all(s, &(tri_error){""}, &c);
    bool was_due = !s->standing.basis;
    follow_standing(s, &c);
    c.has_scored = was_due && tri_has_score(&s->standing.rivalry);
    if (c.position || c.edited || c.deleted)
        follow(s, &c);
    return c;
}

bool session_store_all(session *s, tri_error *error, change *c)
{
    change stored = no_change();
    bool is_safe = store_all(s, error, &stored);
    c->position = stored.position ? stored.position : c->position;
    c->deleted = stored.deleted ? stored.deleted : c->deleted;
    follow(s, &stored);
    return is_safe;
}

/* --- Start and end */

session *session_new(environment env, const start_options *start, double now, change *c)
{
    session *s = must_have(calloc(1, sizeof *s));
    s->env = env;
    s->env.now = now;
    follow_person(s);
    s->base = (mode){MODE_GAME, &game_mode, &s->env, .match = &s->document.match,
                     .borders = &env.settings->borders};
    s->shown = &s->base;
    s->marking.tool = NO_TOOL;
    programs_init(&s->programs, &s->env, c);
    players_init(&s->players, &s->env);
    adviser_init(&s->adviser, &s->env);
    s->live = s->players.objects[TRI_REMOTE_PLAYER];
    start_game(s, start, c);
    live_start(s, start, c);
    poll_all(s, NO_ACTION, c);
    follow(s, c);
    c->position = POSITION_REPLACED;
    return s;
}

void session_free(session *s)
{
    adviser_free(&s->adviser);
    players_free(&s->players);
    programs_free(&s->programs);
    if (s->shown != &s->base)
        free_mode(s->shown);
    tri_document_clear(&s->document);
    tri_document_clear(&s->waiting);
    tri_document_clear(&s->link);
    for (int i = 0; i < s->unstored_count; i++)
        tri_document_clear(&s->unstored[i]);
    opener_free(&s->opener);
    free(s->unstored);
    free(s->candidates);
    free(s->line.rows);
    free(s->mistakes);
    free(s->person_folder);
    free(s);
}

/* --- Reading */

const mode *session_mode(const session *s)
{
    return s->shown;
}

const tri_game *session_game(const session *s)
{
    return s->shown->game;
}

const game_line *session_line(const session *s)
{
    return &s->line;
}

const outlook *session_outlooks(const session *s)
{
    return s->outlooks;
}

const marking *session_marking(const session *s)
{
    return &s->marking;
}

const match *session_match(const session *s)
{
    return &s->document.match;
}

const tri_document *session_document(const session *s)
{
    return &s->document;
}

const timekeeper *session_time(const session *s)
{
    return &s->time;
}

const int *session_ratings(const session *s)
{
    return s->ratings;
}

const uint64_t *session_candidates(const session *s, int *count)
{
    *count = s->candidate_count;
    return s->candidates;
}

const fairness *session_fairness(const session *s)
{
    return s->shows_fairness ? &s->fairness : NULL;
}

const live_game *session_live(const session *s)
{
    return s->live;
}

const adviser *session_adviser(const session *s)
{
    return &s->adviser;
}

const programs *session_programs(const session *s)
{
    return &s->programs;
}

const diagram *session_diagram(const session *s)
{
    return s->shown->diagram ? s->shown->diagram : adviser_diagram(&s->adviser);
}

const char *session_path(const session *s)
{
    return s->shown->id == MODE_GAME ? s->document.file.path : NULL;
}

tri_colour session_colour_to_play(const session *s)
{
    return s->players.thinking || s->marking.tool != NO_TOOL ||
                   (match_is_shared(&s->document.match) && play_refusal(s, (action){ACT_PLAY}))
               ? TRI_EMPTY
               : s->shown->kind->colour_to_play(s->shown);
}

bool session_is_thinking(const session *s)
{
    return s->players.thinking != TRI_HUMAN;
}

bool session_is_pondering(const session *s)
{
    return s->players.pondering != TRI_HUMAN;
}

bool session_is_paused(const session *s)
{
    return s->shown->id == MODE_GAME && s->document.match.is_paused;
}

/* A write that has failed is tried again with every frame, and this often without one. */
double session_time_to_poll(const session *s, double now)
{
    const double retry_seconds = 5;
    const mode *m = s->shown;
    bool has_failed = s->base.autosave_failed || m->autosave_failed || s->live_is_unstored ||
                      s->unstored_count > 0;
    return fmin(
        fmin(clock_time_to_tick(&s->time.clock, now), has_failed ? retry_seconds : INFINITY),
        m->is_busy && m->poll_time > s->env.now ? fmax(0, m->poll_time - now)
                                                : players_time_to_poll(&s->players, now));
}

bool session_wait(const session *s)
{
    players_wait(&s->players);
    if (s->shown->is_busy)
        s->shown->kind->wait(s->shown);
    if (s->adviser.task && !s->adviser.is_consulting)
        tri_engine_wait(s->adviser.engine, -1);
    return programs_wait(&s->programs) || s->players.thinking || s->adviser.task ||
           s->shown->is_busy;
}
