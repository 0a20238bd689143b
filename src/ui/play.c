#include "play.h"

#include "memory_or_exit.h"
#include "position_internal.h"
#include "variations.h"

#include <string.h>

const char *game_headline(const tri_game *game)
{
    tri_colour winner = tri_game_winner(game);
    if (winner != TRI_EMPTY)
        return winner == TRI_BLACK ? "Black wins" : "White wins";
    return tri_game_turn(game) == TRI_BLACK ? "Black to move" : "White to move";
}

const char *own_game_refusal(const app *a, int unused)
{
    (void)unused;
    return a->lesson.game    ? "Leave the lesson first"
           : a->explore.game ? "Leave Explore first"
                             : NULL;
}

static const char *turn_refusal(const app *a)
{
    if (tri_game_winner(a->session.game) != TRI_EMPTY)
        return "The game is over: start a rematch, or undo to play on";
    return a->computer.thinking ? "It is the computer's move" : NULL;
}

tri_colour colour_to_play(const app *a)
{
    if (a->lesson.game)
        return lesson_is_done(&a->lesson) ? TRI_EMPTY : TRI_BLACK;
    if (a->explore.game)
        return a->explore.brush;
    return turn_refusal(a) ? TRI_EMPTY : tri_game_turn(a->session.game);
}

void play_move(app *a, int move)
{
    tri_error error;
    tri_game *game = a->session.game;
    tri_colour colour = tri_game_turn(game);
    if (!tri_game_play(game, move, &error)) {
        notify(a, "%s", error.message);
        return;
    }
    a->sitting.played = true;
    a->offer_lessons = false;
    if (tri_game_winner(game) != TRI_EMPTY)
        notify(a, "%s", "");
    else if (move == TRI_SWAP)
        notify(a, "%s has swapped: the first stone is now %s", tri_colour_title(colour),
               tri_colour_name(colour));
    game_changed(a, CHANGE_MOVE);
}

void choose_point(app *a, int point)
{
    if (a->lesson.game)
        lesson_answer(a, tri_move_of(point));
    else if (a->explore.game)
        explore_paint(a, point);
    else if (turn_refusal(a))
        notify(a, "%s", turn_refusal(a));
    else
        play_move(a, tri_move_of(point));
}

void play_typed(app *a)
{
    int unused;
    int point = pointed_point(a, &unused);
    int move = tri_game_find_move(shown_game(a), a->typed);
    if (point >= 0) {
        view_reveal_point(&a->view, point, a->now);
        choose_point(a, point);
    } else if (move != TRI_SWAP && move != TRI_RESIGN) {
        notify(a, "This board has no point %s", a->typed);
    } else if (special_refusal(a, move)) {
        notify(a, "%s", special_refusal(a, move));
    } else {
        play_move(a, move);
    }
    a->typed[0] = '\0';
}

const char *special_refusal(const app *a, int move)
{
    if (!shows_own_game(a))
        return own_game_refusal(a, 0);
    if (move == TRI_SWAP && !tri_game_can_swap(a->session.game))
        return tri_game_swap_rule(a->session.game) ? "A swap can only answer the first move"
                                                   : "The swap rule is off in this game";
    return turn_refusal(a);
}

static void announce_new_edges(app *a, tri_colour before, tri_colour after, const char *style)
{
    const tri_game *game = shown_game(a);
    int unused;
    if (before == after && tri_game_kind(game) == TRI_KIND_HEX)
        notify(a, "The %s style has other edges: this is %s Hex", style,
               tri_game_style(game) == TRI_STYLE_DIAMOND ? "no longer" : "again");
    else if (before == after && tri_node_move(tri_game_current(game)) == TRI_NO_MOVE &&
             count_alternatives(tri_game_current(game), &unused) > 1)
        notify(a, "The %s style has other edges, and starts a variation. Undo goes back", style);
    else if (before == after)
        notify(a, "The %s style has other edges, so the words are judged afresh", style);
    else if (after == TRI_EMPTY)
        notify(a, "The %s style's edges take %s's win away, and play goes on", style,
               tri_colour_title(before));
    else
        notify(a, "The %s style's edges give %s the win", style, tri_colour_title(after));
}

void set_style(app *a, int style)
{
    tri_error error;
    tri_game *game = shown_game(a);
    if (has_style(a, style))
        return;
    tri_colour winner = tri_game_winner(game);
    const tri_board *board = tri_game_board(game);
    bool in_review = review_holds(&a->review, tri_game_current(game));
    const tri_node *parent = tri_node_parent(tri_game_current(game));
    if (!tri_game_set_style(game, (tri_style)style, &error)) {
        notify_trouble(a, error.message);
        return;
    }
    /* Two changes in a row cancel, and the node of the first is gone. */
    if (in_review && tri_game_current(game) == parent)
        review_close(a, 0);
    if (shows_own_game(a)) {
        a->settings.style = (tri_style)style;
        a->settings_unsaved = true;
    }
    bool same_edges = tri_game_board(game) == board;
    if (!same_edges)
        announce_new_edges(a, winner, tri_game_winner(game), tri_style_name((tri_style)style));
    game_changed(a, CHANGE_STYLE);
}

const char *style_refusal(const app *a, int style)
{
    if (!tri_kind_has_style(tri_game_kind(shown_game(a)), (tri_style)style))
        return "Diamond turns the diagonals of squares, and the geodesic board has no squares";
    if (a->lesson.game && style == TRI_STYLE_DIAMOND)
        return "Diamond has other edges than the lesson needs";
    return NULL;
}

bool has_style(const app *a, int style)
{
    return (int)tri_game_style(shown_game(a)) == style;
}

/* Hex is Hex only on the hex edges, so a liking for diamond does not carry over to it. */
tri_style style_for_new_game(const app *a, tri_kind kind)
{
    tri_style liked = a->settings.style;
    return liked == TRI_STYLE_DIAMOND && kind != TRI_KIND_TRI ? TRI_STYLE_HEX : liked;
}

static void take_waiting_game(app *a, int unused)
{
    (void)unused;
    review_close(a, 0);
    lesson_leave(a, 0);
    explore_leave(a, 0);
    tri_session_clear(&a->session);
    a->session = a->dialogs.waiting;
    a->sitting = a->dialogs.waiting_score;
    a->dialogs.waiting = (tri_session){0};
    game_changed(a, CHANGE_GAME);
}

void replace_game(app *a, tri_session session, sitting score)
{
    tri_error error;
    close_all_dialogs(a);
    tri_session_clear(&a->dialogs.waiting);
    a->dialogs.waiting = session;
    a->dialogs.waiting_score = score;
    a->dialogs.waiting_score.played = false;
    if (tri_store_shelve(a->store, &a->session, &error))
        take_waiting_game(a, 0);
    else
        ask(a, "Replace the game?", "Replace", (action){take_waiting_game, 0},
            "The game on the board cannot be kept among the recent games, so it would be lost. %s",
            error.message);
}

sitting current_score(const app *a)
{
    sitting score = a->sitting;
    tri_colour winner = tri_game_winner(a->session.game);
    if (score.played && winner != TRI_EMPTY)
        score.wins[winner == TRI_WHITE]++;
    return score;
}

void rematch(app *a, int unused)
{
    (void)unused;
    const tri_game *old = a->session.game;
    tri_game *game =
        must_have(tri_game_new(tri_game_kind(old), tri_game_size(old), tri_game_style(old), NULL));
    tri_game_set_swap_rule(game, tri_game_swap_rule(old));
    for (tri_colour colour = TRI_BLACK; colour <= TRI_WHITE; colour++)
        tri_game_set_player(game, colour, tri_game_player(old, tri_opponent(colour)), NULL);
    sitting score = current_score(a);
    tri_session session = {.game = game, .levels = {a->session.levels[1], a->session.levels[0]}};
    replace_game(a, session, (sitting){.wins = {score.wins[1], score.wins[0]}});
    if (a->session.game == game)
        notify(a, "Rematch: whoever had White now has Black, and starts");
}

const char *rematch_refusal(const app *a, int unused)
{
    if (!shows_own_game(a))
        return own_game_refusal(a, unused);
    return tri_game_winner(a->session.game) == TRI_EMPTY ? "Finish this game first, or resign"
                                                         : NULL;
}

const uint8_t *stones_of(const tri_game *game)
{
    return tri_game_position(game)->colours;
}

void set_up_stones(tri_game *game, const uint8_t *colours, tri_colour turn)
{
    tri_colour wide[TRI_MAX_MOVES];
    for (int move = 0; move < tri_board_move_count(tri_game_board(game)); move++)
        wide[move] = (tri_colour)colours[move];
    must_have(tri_game_set_up(game, wide, turn, NULL) ? game : NULL);
}

tri_game *game_from_stones(const tri_game *like, tri_style style, const uint8_t *colours,
                           tri_colour turn)
{
    tri_game *game = must_have(tri_game_new(tri_game_kind(like), tri_game_size(like), style, NULL));
    set_up_stones(game, colours, turn);
    return game;
}
