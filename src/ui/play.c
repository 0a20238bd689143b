#include "play.h"

#include "set_up.h"
#include "type_names.h"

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
    int last = tri_game_last_move(game);
    if (!tri_game_play(game, move, &error)) {
        notify(a, "%s", error.message);
        return;
    }
    a->sitting.played = true;
    a->offer_lessons = false;
    if (tri_game_winner(game) != TRI_EMPTY)
        notify(a, "%s", "");
    else if (move == TRI_SWAP && tri_game_last_move(game) != last)
        notify(a, "%s has swapped: the first stone is now %s, and mirrored to %s",
               tri_colour_title(colour), tri_colour_name(colour),
               tri_game_move_name(game, tri_game_last_move(game)));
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
    else if (stones_of(a->session.game)[tri_move_of(point)] != TRI_EMPTY)
        notify(a, "The point %s is occupied",
               tri_board_point_name(tri_game_board(a->session.game), point));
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
