#include "stealing.h"

#include "advice/solved_openings.h"
#include "modes/theorem/script.h"
#include "set_up.h"

#include <string.h>

enum { SMALL_SIZE = 3, LARGE_SIZE = 4 };

/* So that a room can see whose stone is which. */
static const double reply_delay = 0.5;

static void clear_game(tri_game *game)
{
    while (tri_node_first_child(tri_game_root(game)))
        tri_game_delete(game, tri_node_first_child(tri_game_root(game)));
}

static bool is_open(const stealing *s)
{
    return tri_game_winner(s->chapter.mode->game) == TRI_EMPTY;
}

/* Brings the imagined game up to the real one. */
static void follow_game(stealing *s, change *c)
{
    chapter *ch = &s->chapter;
    int extra = last_turn(s).extra;
    uint8_t colours[TRI_MAX_MOVES];
    memcpy(colours, stones_of(s->small), sizeof colours);
    if (extra != TRI_NO_MOVE)
        colours[extra] = TRI_EMPTY;
    clear_game(s->imagined);
    set_up_stones(s->imagined, colours, TRI_BLACK);
    bool plays = ch->step >= STEAL_THIEF && is_open(s) && !ch->mode->is_busy;
    ch->to_play = plays ? TRI_WHITE : ch->step == STEAL_NEVER_HURTS ? TRI_BLACK : TRI_EMPTY;
    show_game(ch, ch->mode->game, c);
}

/* Any empty move, or any of those that `proofs` has as wins. */
static int random_move(const stealing *s, const tri_proof *proofs)
{
    const tri_game *game = s->chapter.mode->game;
    int moves[TRI_MAX_MOVES] = {0};
    int count = 0;
    for (int move = 0; move < tri_game_board(game)->move_count; move++)
        if (stones_of(game)[move] == TRI_EMPTY && (!proofs || proofs[move] == TRI_PROVED_WIN))
            moves[count++] = move;
    return moves[tri_random_below(&s->chapter.mode->env->random, count)];
}

/* Plays the slide's moves, with the extra stone on `extra`, or else where the script has it. */
static void tell_story(stealing *s, int extra)
{
    script_line moves = slide_line(&s->chapter, "moves");
    int scripted = tri_game_find_move(s->small, slide_line(&s->chapter, "extra").text);
    s->turns[0].extra = extra == TRI_NO_MOVE ? scripted : extra;
    clear_game(s->small);
    for (const char *at = moves.text; *at; at += strspn(at, " ")) {
        char name[TRI_NAME_SIZE];
        tri_format(name, sizeof name, "%.*s", (int)strcspn(at, " "), at);
        int move = tri_game_find_move(s->small, name);
        tri_game_play_as(s->small, tri_game_turn(s->small),
                         move == scripted ? s->turns[0].extra : move, NULL);
        at += strlen(name);
    }
}

static void stop_solver(stealing *s)
{
    tri_engine_cancel(s->solver);
    s->chapter.mode->is_busy = false;
}

static void start_game(stealing *s)
{
    tri_game *game = s->chapter.mode->game;
    tri_proof proofs[TRI_MAX_MOVES] = {TRI_UNPROVED};
    stop_solver(s);
    clear_game(game);
    s->turn_count = 1;
    s->turns[0] = (stolen_turn){TRI_NO_MOVE, TRI_NO_MOVE};
    if (s->chapter.step < STEAL_THIEF)
        tell_story(s, TRI_NO_MOVE);
    else if (s->chapter.step == STEAL_THIEF)
        tri_game_play(game, s->turns[0].extra = random_move(s, NULL), NULL);
    else if (look_up_openings(game, proofs))
        tri_game_play(game, random_move(s, proofs), NULL);
}

static void open_chapter(chapter *ch, const tri_game *given, change *c)
{
    (void)given;
    (void)c;
    stealing *s = (stealing *)ch;
    ch->step_count = STEAL_STEPS;
    ch->mode->may_turn = true;
    s->small = new_chapter_game(ch, SMALL_SIZE, TRI_STYLE_TILE);
    s->imagined = new_chapter_game(ch, SMALL_SIZE, TRI_STYLE_TILE);
    s->large = new_chapter_game(ch, LARGE_SIZE, TRI_STYLE_TILE);
    s->solver = new_engine(ch->mode->env);
    tri_engine_set_threads(s->solver, 1);
}

static void close_chapter(chapter *ch)
{
    stealing *s = (stealing *)ch;
    tri_engine_free(s->solver);
    tri_game_free(s->small);
    tri_game_free(s->imagined);
    tri_game_free(s->large);
}

static void show(chapter *ch, change *c)
{
    static const char *const keys[STEAL_STEPS] = {"book",        "extra", "follow", "again",
                                                  "never_hurts", "thief", "perfect"};
    stealing *s = (stealing *)ch;
    ch->slide = keys[ch->step];
    ch->tools = (ch->step >= STEAL_NEVER_HURTS ? TOOL(THEOREM_CHOOSE) : 0) |
                (ch->step >= STEAL_THIEF ? TOOL(THEOREM_UNDO) | TOOL(THEOREM_AGAIN) : 0);
    show_game(ch, ch->step == STEAL_PERFECT ? s->large : s->small, c);
    start_game(s);
    follow_game(s, c);
}

/* Takes back White's last move, and Black's answer if it has come. */
static void take_back(stealing *s)
{
    tri_game *game = s->chapter.mode->game;
    stop_solver(s);
    if (tri_game_turn(game) == TRI_WHITE) {
        tri_game_delete(game, tri_game_current(game));
        s->turn_count--;
    }
    tri_game_delete(game, tri_game_current(game));
}

static void play_white(stealing *s, int move, change *c)
{
    mode *m = s->chapter.mode;
    tri_error error;
    tri_game_play(m->game, move, NULL);
    c->position = POSITION_MOVED;
    follow_game(s, c);
    if (!is_open(s))
        return;
    m->poll_time = m->env->now + reply_delay;
    m->is_busy = start_engine(s->solver, m->env, m->game == s->small ? s->imagined : m->game,
                              TRI_TASK_SOLVE, &error);
    if (!m->is_busy) {
        change_warn(c, error.message);
        take_back(s);
    }
}

static void apply(chapter *ch, action act, change *c)
{
    stealing *s = (stealing *)ch;
    if (act.kind == THEOREM_AGAIN)
        start_game(s);
    else if (act.kind == THEOREM_UNDO)
        take_back(s);
    else if (ch->step == STEAL_NEVER_HURTS)
        tell_story(s, tri_move_of(act.value));
    else
        play_white(s, tri_move_of(act.value), c);
    follow_game(s, c);
}

static void poll_solver(chapter *ch, change *c)
{
    stealing *s = (stealing *)ch;
    if (ch->mode->env->now < ch->mode->poll_time || tri_engine_poll(s->solver) != TRI_ENGINE_DONE)
        return;
    stolen_turn turn = {tri_engine_move(s->solver), last_turn(s).extra};
    int move = turn.advised;
    /* A full board has a winner, so there is an empty point. */
    if (move == turn.extra)
        move = turn.extra = random_move(s, NULL);
    s->turns[s->turn_count++] = turn;
    tri_game_play(ch->mode->game, move, NULL);
    ch->mode->is_busy = false;
    c->position = POSITION_MOVED;
    c->reveal_move = move;
    follow_game(s, c);
}

static void wait_for_solver(const chapter *ch)
{
    tri_engine_wait(((const stealing *)ch)->solver, -1);
}

static const char *refusal(const chapter *ch, action act)
{
    const stealing *s = (const stealing *)ch;
    const tri_game *game = ch->mode->game;
    if (act.kind == THEOREM_UNDO && s->turn_count == 1 && tri_game_turn(game) == TRI_WHITE)
        return _("There is no move of yours to take back");
    if (act.kind != THEOREM_CHOOSE)
        return NULL;
    if (ch->to_play == TRI_EMPTY)
        return is_open(s) ? _("It is the computer's move") : _("The game is over");
    return stones_of(game)[tri_move_of(act.value)] ? _("Choose an empty point") : NULL;
}

static void read_turn(const stealing *s, tri_buffer *line)
{
    const tri_game *game = s->chapter.mode->game;
    stolen_turn turn = last_turn(s);
    const char *played = tri_game_move_name(game, tri_game_last_move(game));
    if (turn.extra == TRI_NO_MOVE)
        tri_buffer_print(line, _("Black plays %s, which is proved to win."), played);
    else if (turn.advised == TRI_NO_MOVE)
        tri_buffer_print(line, _("The extra stone is at %s."), played);
    else if (turn.advised == tri_game_last_move(game))
        tri_buffer_print(line, _("The thief plays %s."), played);
    else
        tri_buffer_print(line, _("The thief wants %s, the extra stone. The new one is at %s."),
                         tri_game_move_name(game, turn.advised), played);
}

static void read_picture(const chapter *ch, tri_buffer *line)
{
    const stealing *s = (const stealing *)ch;
    const tri_game *game = ch->mode->game;
    if (ch->step == STEAL_BOOK)
        return;
    if (ch->step < STEAL_THIEF)
        tri_buffer_print(line, _("The extra stone is at %s."),
                         tri_game_move_name(game, last_turn(s).extra));
    else if (tri_game_winner(game) == TRI_WHITE)
        tri_buffer_add(line, _("You have won: no book always wins for the second player."));
    else if (!is_open(s))
        tri_buffer_add(line, winner_sentence(TRI_BLACK));
    else if (ch->mode->is_busy)
        tri_buffer_add(line, _("It is the computer's move"));
    else
        read_turn(s, line);
}

const chapter_kind stealing_chapter = {.name = "stealing",
                                       .title = N_("Strategy stealing"),
                                       .summary = N_("Why the first player can always win"),
                                       .size = sizeof(stealing),
                                       .open = open_chapter,
                                       .close = close_chapter,
                                       .show = show,
                                       .refusal = refusal,
                                       .apply = apply,
                                       .read = read_picture,
                                       .poll = poll_solver,
                                       .wait = wait_for_solver};
