#include "playout_mode.h"

#include "advice/advice.h"
#include "describe.h"
#include "memory_or_exit.h"
#include "set_up.h"

#include <string.h>

static const double answer_seconds = 1.5;
static const double proving_seconds = 6; /* where the winner is known, and only the line is not */
static const double reply_delay = 0.45;

/* Asks how the line goes on from its end, which is on the board. */
static void think(playout *p, change *c)
{
    mode *m = &p->mode;
    tri_error error;
    tri_engine_set_seconds(p->engine, p->verdicts[p->at].winner ? proving_seconds : answer_seconds);
    m->is_busy = start_engine(p->engine, m->env, m->game, TRI_TASK_LINE, &error);
    if (!m->is_busy)
        change_warn(c, error.message);
}

/* The move is explained from the position before it, and with the rest of the line. */
static void explain_step(playout *p, int index)
{
    sequence rest = {mover_in(&p->line, index), p->line.length - index,
                     .winner = p->verdicts[p->line.length].winner == p->verdicts[index + 1].winner
                                   ? p->verdicts[index + 1].winner
                                   : TRI_EMPTY};
    memcpy(rest.moves, p->line.moves + index, (size_t)rest.length * sizeof *rest.moves);
    explain_line(p->mode.game, &rest, &p->diagram, &p->reasons);
    p->diagram.has_move = false;
    p->diagram.offered[0].length = 0;
    /* A way across the whole board would hide the line. */
    p->diagram.sides[0].way.needed = p->diagram.sides[1].way.needed = 0;
}

/* The game holds only the moves that are on the board, so it never has a variation to mark. */
static void show(playout *p, int at, change *c)
{
    tri_game *game = p->mode.game;
    tri_game_go_to(game, p->mode.start);
    if (tri_node_first_child(p->mode.start))
        tri_game_delete(game, tri_node_first_child(p->mode.start));
    tri_buffer_free(&p->reasons);
    p->diagram = (diagram){0};
    for (int i = 0; i < at; i++) {
        if (i == at - 1 && p->line.moves[i] >= 0)
            explain_step(p, i);
        tri_game_play_as(game, mover_in(&p->line, i), p->line.moves[i], NULL);
    }
    bool is_over = tri_game_is_over(game);
    if (is_over)
        p->diagram = (diagram){0};
    p->diagram.sequence = p->line;
    p->diagram.sequence.length = at;
    if (c->position != POSITION_REPLACED)
        c->position = at == p->at + 1 ? POSITION_REDONE : POSITION_JUMPED;
    c->reveal_move = tri_game_last_move(game);
    p->at = at;
    if (at == p->line.length && !is_over && !p->mode.is_busy)
        think(p, c);
}

static void drop_question(playout *p)
{
    tri_engine_cancel(p->engine);
    p->mode.is_busy = p->steps_to_answer = false;
    p->mode.poll_time = 0;
}

static void take_offered(playout *p, int chosen, int at, change *c)
{
    drop_question(p);
    p->chosen = chosen;
    p->line = p->offered[chosen];
    p->line.is_mistake = false;
    p->first_tried = p->last_tried = -1;
    memset(p->verdicts, 0, sizeof p->verdicts);
    tri_game_go_to(p->mode.game, p->mode.start);
    /* A line that stops short is found again, as only its first move is known to be sound. */
    if (p->line.length > 1 && p->line.winner &&
        connects_in(p->mode.game, &p->line) != p->line.winner)
        p->line.length = 1;
    /* One winning move proves the position before it, but one losing move does not. */
    for (int i = p->line.winner != p->line.first; i <= p->line.length; i++)
        p->verdicts[i].winner = p->line.winner;
    show(p, at < p->line.length ? at : p->line.length, c);
}

static void try_move(playout *p, int move, change *c)
{
    int index = p->at;
    if (index >= p->line.length || p->line.moves[index] != move) {
        drop_question(p);
        p->line.moves[index] = (int16_t)move;
        p->line.length = index + 1;
        p->first_tried = p->first_tried >= 0 && p->first_tried < index ? p->first_tried : index;
        p->last_tried = index;
        tri_colour winner = p->verdicts[index].winner;
        p->verdicts[index + 1] =
            (verdict){winner == mover_in(&p->line, index) ? TRI_EMPTY : winner};
        p->steps_to_answer = true;
        p->mode.poll_time = p->mode.env->now + reply_delay;
    }
    show(p, index + 1, c);
}

static void poll_engine(mode *m, change *c)
{
    playout *p = (playout *)m;
    if (m->env->now < m->poll_time || tri_engine_poll(p->engine) != TRI_ENGINE_DONE)
        return;
    int asked = p->line.length;
    tri_colour mover = mover_in(&p->line, asked);
    sequence rest = expected_sequence(p->engine, mover, tri_engine_move(p->engine));
    int percent =
        (int)roundf(shown_percent((advice){.chance = (float)tri_engine_chance(p->engine)}));
    verdict found = {rest.winner, mover == TRI_BLACK ? percent : 100 - percent};
    memcpy(p->line.moves + asked, rest.moves, (size_t)rest.length * sizeof *rest.moves);
    p->line.length += rest.length;
    for (int i = asked + (p->verdicts[asked].winner != TRI_EMPTY); i <= p->line.length; i++)
        p->verdicts[i] = found;
    bool steps = p->steps_to_answer && p->at == asked;
    drop_question(p);
    if (rest.length > 0)
        show(p, p->at + steps, c);
}

static void wait_for_engine(const mode *m)
{
    tri_engine_wait(((const playout *)m)->engine, -1);
}

static bool is_step(action act)
{
    return act.kind == ACT_STEP || act.kind == ACT_UNDO || act.kind == ACT_STEP_TO_END;
}

static bool takes(action act)
{
    return is_step(act) || act.kind == ACT_STOP;
}

static action apply(mode *m, action act, change *c)
{
    playout *p = (playout *)m;
    if (act.kind == PLAYOUT_LEAVE || act.kind == ACT_STOP)
        return (action){ACT_ENTER, MODE_AS_IT_WAS, m->under->id};
    if (act.kind == PLAYOUT_CHOOSE)
        take_offered(p, act.value, 1, c);
    else if (act.kind == PLAYOUT_RESTORE)
        take_offered(p, p->chosen, p->first_tried, c);
    else if (act.kind == PLAYOUT_GO_TO)
        show(p, act.value, c);
    else if (act.kind == ACT_STEP_TO_END)
        show(p, act.value < 0 ? 0 : p->line.length, c);
    else if (is_step(act))
        show(p, p->at + act.value, c);
    else if (stones_of(m->game)[tri_move_of(act.value)] != TRI_EMPTY)
        say_occupied(c, m->game, act.value);
    else
        try_move(p, tri_move_of(act.value), c);
    return (action){ACT_NONE};
}

static const char *refusal(const mode *m, action act)
{
    const playout *p = (const playout *)m;
    if (is_step(act) && act.value < 0)
        return p->at > 0 ? NULL : _("There is no earlier move");
    if (is_step(act))
        return p->at < p->line.length ? NULL : _("There is no later move");
    switch (act.kind) {
    case PLAYOUT_GO_TO:
        return act.value <= p->line.length ? NULL : _("There is no later move");
    case PLAYOUT_RESTORE:
        return p->first_tried >= 0 ? NULL : _("You have not left the line");
    case ACT_CHOOSE:
        return tri_game_is_over(m->game) ? _("The line ends here. Step back to try another move")
                                         : NULL;
    case ACT_STYLE:
        return (act.value == TRI_STYLE_DIAMOND) != (tri_game_style(m->game) == TRI_STYLE_DIAMOND)
                   ? _("That style links other points than this line needs")
                   : NULL;
    default:
        return NULL;
    }
}

static tri_colour colour_to_play(const mode *m)
{
    return tri_game_is_over(m->game) ? TRI_EMPTY : tri_game_turn(m->game);
}

/* A swap needs the first stone to have been played, and not set up. */
static tri_game *copy_start(const tri_game *source)
{
    tri_game *game = must_have(
        tri_game_new(tri_game_kind(source), tri_game_size(source), tri_game_style(source), NULL));
    size_t moves = (size_t)tri_board_move_count(tri_game_board(source));
    int first = tri_game_can_swap(source) ? tri_game_last_move(source) : TRI_NO_MOVE;
    uint8_t colours[TRI_MAX_MOVES];
    memcpy(colours, stones_of(source), moves);
    if (first >= 0)
        colours[first] = TRI_EMPTY;
    if (first < 0 || memcmp(colours, stones_of(game), moves) != 0)
        set_up_stones(game, colours, tri_game_turn(source));
    if (first >= 0)
        tri_game_play_as(game, (tri_colour)stones_of(source)[first], first, NULL);
    for (tri_colour colour = TRI_BLACK; colour <= TRI_WHITE; colour++)
        tri_game_set_player(game, colour, tri_game_player(source, colour), NULL);
    return game;
}

void playout_begin(mode *m, tri_engine *engine, const diagram *claim, change *c)
{
    playout *p = (playout *)m;
    tri_game *source = m->under->game;
    tri_node *current = tri_game_current(source);
    if (claim && claim->offered_at)
        tri_game_go_to(source, claim->offered_at);
    m->game = copy_start(source);
    p->ignores_swap = is_swap_ahead(source) || tri_game_can_swap(source);
    if (claim && claim->offered_at)
        tri_game_go_to(source, current);
    m->start = tri_game_current(m->game);
    m->diagram = &p->diagram;
    m->is_unaided = true;
    p->engine = engine;
    p->offered[0] = offered_line(claim) ? *offered_line(claim) : (sequence){tri_game_turn(m->game)};
    p->offered[1] = claim ? claim->offered[1] : (sequence){0};
    c->position = POSITION_REPLACED;
    take_offered(p, 0, 1, c);
    c->next = (action){ACT_STEP, 1};
}

static void leave(mode *m)
{
    playout *p = (playout *)m;
    tri_buffer_free(&p->reasons);
    tri_game_free(m->game);
}

const mode_kind playout_mode = {.size = sizeof(playout),
                                .title = N_("What if"),
                                .leave_first = N_("Leave the line first"),
                                .leave = leave,
                                .takes = takes,
                                .refusal = refusal,
                                .apply = apply,
                                .colour_to_play = colour_to_play,
                                .poll = poll_engine,
                                .wait = wait_for_engine};
