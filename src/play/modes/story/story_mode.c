#include "story_mode.h"

#include "memory_or_exit.h"
#include "merge.h"
#include "node.h"
#include "result.h"

#include <math.h>
#include <stdlib.h>

/* In seconds. The whole includes the review, the pause, and the win unfolding. */
static const double whole = 20, dwell = 4, finale = 2, slowest = 1.2, fastest = 0.04;

/* A smaller change of the chances has turned nothing. */
static const float least_turn = 0.15F;

enum { MOST_STEPS = 1000 };

const char *story_refusal(const tri_game *game)
{
    int steps = 0;
    for (const tri_node *node = tri_game_root(game); node; node = node->first_child)
        steps++;
    if (tri_result_winner(tri_sgf_result(game)) == TRI_EMPTY)
        return _("A game has its story once somebody has won");
    if (steps > MOST_STEPS)
        return _("This line has more than 1,000 steps, too many to review");
    return steps < 4 ? _("There are too few moves to review") : NULL;
}

static void tell_turning_point(story *s)
{
    if (s->turning_point >= 0 && s->turn.length == 0)
        describe_mistake(&s->review, s->turning_point, s->mode.game, &s->turn);
}

static void show_step(story *s, int step, change *c)
{
    mode *m = &s->mode;
    bool is_next = step == s->shown + 1;
    s->shown = step;
    tri_game_go_to(m->game, s->review.steps[step].node);
    c->position = is_next || story_has_ended(s) ? POSITION_MOVED : POSITION_JUMPED;
    bool turns = step + 1 == s->turning_point;
    if (step + 1 >= s->turning_point)
        tell_turning_point(s);
    if (turns) {
        draw_mistake(&s->review, s->turning_point, &s->diagram);
        s->diagram.offered[0] = s->diagram.offered[1] = (sequence){0};
    }
    m->diagram = turns ? &s->diagram : NULL;
    m->is_busy = !story_has_ended(s) || s->pace == 0;
    m->poll_time = m->env->now + (turns ? dwell : s->pace);
}

/* An engine that cannot start leaves a story without its turning point. */
static void go_on_reviewing(story *s, change *c)
{
    mode *m = &s->mode;
    if (s->review.first_known > 0 && review_start(&s->review, s->engine, m->env, c))
        return;
    int turn = review_turning_point(&s->review);
    const review_step *steps = s->review.steps;
    bool is_felt =
        turn > 0 && fabsf(steps[turn].black_chance - steps[turn - 1].black_chance) >= least_turn;
    s->turning_point = is_felt ? turn : -1;
    double left = whole - finale - (s->turning_point >= 0 ? dwell : 0) - (m->env->now - s->begun);
    s->pace = fmax(fastest, fmin(slowest, left / (s->review.count - 1)));
    if (story_has_ended(s)) {
        tell_turning_point(s);
        m->is_busy = false;
    } else {
        show_step(s, 0, c);
    }
}

static void enter(mode *m, const tri_game *in_progress, int value, change *c)
{
    (void)value;
    story *s = (story *)m;
    game_line line = {0};
    m->game = must_have(tri_game_copy(in_progress));
    m->is_unaided = m->is_busy = true;
    for (tri_colour colour = TRI_BLACK; colour <= TRI_WHITE; colour++)
        tri_game_set_seat(m->game, colour, (tri_seat){TRI_HUMAN});
    tri_game_go_to(m->game, tri_game_last_step(m->game));
    line_follow(&line, m->game);
    line.count = line.current + 1;
    review_open(&s->review, m->game, &line);
    free(line.rows);
    tri_game_go_to(m->game, tri_game_root(m->game));
    s->review.is_hasty = true;
    s->engine = new_engine(m->env);
    s->begun = m->env->now;
    s->turning_point = -1;
    go_on_reviewing(s, c);
}

static void leave(mode *m)
{
    story *s = (story *)m;
    tri_engine_free(s->engine);
    review_close(&s->review);
    tri_buffer_free(&s->turn);
    tri_game_free(m->game);
}

/* A poll that comes late catches up by one step only, so that no move goes unseen. */
static void poll_story(mode *m, change *c)
{
    story *s = (story *)m;
    if (s->pace > 0 && m->env->now >= m->poll_time) {
        show_step(s, s->shown + 1, c);
    } else if (s->pace == 0 && tri_engine_poll(s->engine) == TRI_ENGINE_DONE) {
        review_record(&s->review, s->engine);
        go_on_reviewing(s, c);
    }
}

static void wait_for_review(const mode *m)
{
    if (((const story *)m)->pace == 0)
        tri_engine_wait(((const story *)m)->engine, -1);
}

static bool takes(action act)
{
    return act.kind == ACT_STOP || act.kind == ACT_STEP || act.kind == ACT_STEP_TO_END ||
           act.kind == ACT_UNDO || act.kind == ACT_STYLE;
}

static const char *refusal(const mode *m, action act)
{
    if (act.kind == STORY_SKIP || (act.kind == ACT_STEP_TO_END && act.value > 0))
        return story_has_ended((const story *)m) ? _("The story has ended") : NULL;
    return (takes(act) && act.kind != ACT_STOP) || act.kind == ACT_CHOOSE ? _(m->kind->leave_first)
                                                                          : NULL;
}

static action apply(mode *m, action act, change *c)
{
    story *s = (story *)m;
    if (act.kind == ACT_STOP)
        return (action){ACT_ENTER, 0, MODE_GAME};
    show_step(s, s->review.count - 1, c);
    return (action){ACT_NONE};
}

static tri_colour colour_to_play(const mode *m)
{
    (void)m;
    return TRI_EMPTY;
}

const mode_kind story_mode = {sizeof(story),
                              N_("Story"),
                              N_("Leave the story first"),
                              .enter = enter,
                              .leave = leave,
                              .takes = takes,
                              .refusal = refusal,
                              .apply = apply,
                              .colour_to_play = colour_to_play,
                              .poll = poll_story,
                              .wait = wait_for_review};
