/* The commands that play a game and ask about it. An error begins with the words that the protocol
 * lays down for it, and goes on to the cause. */
#include "board_internal.h"
#include "c_string.h"
#include "errors.h"
#include "game_rules.h"
#include "gtp.h"
#include "plain_text.h"
#include "position_internal.h"
#include "result.h"

#include <float.h>
#include <limits.h>
#include <string.h>

static tri_quote quoted(const tri_gtp_call *call, int index)
{
    return tri_quote_of(tri_span_of(call->arguments[index]));
}

static bool fail_as(tri_gtp_call *call, const char *words)
{
    return TRI_FAIL(call->error, "%s: %s", words, call->error->message);
}

static bool new_kind(tri_gtp_call *call)
{
    tri_kind kind;
    if (!tri_kind_parse(call->arguments[0], &kind)) {
        tri_buffer others = {0};
        const char *last = tri_buffer_add_all_but_last(&others, tri_kind_names);
        tri_set_error(call->error, "syntax error: a game is %s or %s, not \"%s\"",
                      tri_buffer_text(&others), last, quoted(call, 0).text);
        tri_buffer_free(&others);
        return false;
    }
    if (tri_kind_is_misere(tri_game_kind(call->gtp->game)))
        tri_kind_set_misere(&kind, true, NULL);
    return tri_gtp_new_game(call->gtp, kind, tri_kind_default_size(kind), TRI_STYLE_HEX,
                            call->error);
}

static bool start_again(tri_gtp_call *call, int size)
{
    const tri_game *game = call->gtp->game;
    return tri_gtp_new_game(call->gtp, tri_game_kind(game), size, tri_game_style(game),
                            call->error);
}

static bool boardsize(tri_gtp_call *call)
{
    int sizes[2] = {0, 0};
    for (int i = 0; i < call->count; i++)
        if (!tri_parse_integer(call->arguments[i], INT_MIN, INT_MAX, &sizes[i]))
            return TRI_FAIL(call->error, "syntax error: \"%s\" is not a size",
                            quoted(call, i).text);
    int size = tri_size_of(sizes[0], sizes[call->count - 1]);
    if (size == 0)
        return TRI_FAIL(call->error, "unacceptable size: No board has a side of %s",
                        quoted(call, tri_size_of(sizes[0], 1) != 0).text);
    return start_again(call, size) || fail_as(call, "unacceptable size");
}

static bool clear_board(tri_gtp_call *call)
{
    return start_again(call, tri_game_size(call->gtp->game));
}

/* Controllers that were made for Go send it before every game. */
static bool komi(tri_gtp_call *call)
{
    double ignored;
    return tri_parse_real(call->arguments[0], -DBL_MAX, DBL_MAX, &ignored) ||
           TRI_FAIL(call->error, "syntax error: \"%s\" is not a number", quoted(call, 0).text);
}

static const char *const states[] = {"off", "on", NULL};

static bool misere(tri_gtp_call *call)
{
    if (call->count == 0) {
        tri_buffer_add(call->reply, states[tri_kind_is_misere(tri_game_kind(call->gtp->game))]);
        return true;
    }
    int state = tri_index_of_name(states, call->arguments[0]);
    if (state < 0)
        return TRI_FAIL(call->error, "syntax error: misere is on or off, not \"%s\"",
                        quoted(call, 0).text);
    return tri_game_set_misere(call->gtp->game, state, call->error);
}

static bool swap_rule(tri_gtp_call *call)
{
    if (call->count == 0) {
        tri_buffer_add(call->reply, states[tri_game_swap_rule(call->gtp->game)]);
        return true;
    }
    int state = tri_index_of_name(states, call->arguments[0]);
    if (state < 0)
        return TRI_FAIL(call->error, "syntax error: the swap rule is on or off, not \"%s\"",
                        quoted(call, 0).text);
    if (state && tri_lack_of_swap(tri_game_size(call->gtp->game)))
        return TRI_FAIL(call->error, "%s", tri_lack_of_swap(tri_game_size(call->gtp->game)));
    call->gtp->swap_rule = state;
    tri_game_set_swap_rule(call->gtp->game, state);
    return true;
}

static bool style(tri_gtp_call *call)
{
    tri_style chosen = tri_game_style(call->gtp->game);
    if (call->count == 0) {
        tri_buffer_add(call->reply, tri_style_name(chosen));
        return true;
    }
    if (!tri_style_parse(call->arguments[0], &chosen))
        return TRI_FAIL(call->error, "syntax error: a style is hex, diamond or tile, not \"%s\"",
                        quoted(call, 0).text);
    return tri_game_set_style(call->gtp->game, chosen, call->error);
}

static bool play(tri_gtp_call *call)
{
    tri_game *game = call->gtp->game;
    tri_colour colour;
    if (!tri_gtp_colour(call, 0, &colour))
        return false;
    int move = tri_game_find_move(game, call->arguments[1]);
    if (move == TRI_NO_MOVE)
        return TRI_FAIL(call->error, "illegal move: There is no point \"%s\" on this board",
                        quoted(call, 1).text);
    return tri_game_play_as(game, colour, move, call->error) || fail_as(call, "illegal move");
}

static bool is_step(const tri_node *node)
{
    tri_style unused;
    return tri_node_move(node) != TRI_NO_MOVE || tri_node_is_set_up(node) ||
           tri_node_style(node, &unused);
}

static bool undo(tri_gtp_call *call)
{
    /* A record may have nodes that hold only a comment. The root always counts as a step. */
    const tri_node *node = tri_game_current(call->gtp->game);
    while (!is_step(node))
        node = tri_node_parent(node);
    if (!tri_node_parent(node))
        return TRI_FAIL(call->error, "cannot undo");
    tri_game_go_to(call->gtp->game, tri_node_parent(node));
    return true;
}

static bool showboard(tri_gtp_call *call)
{
    tri_gtp_draw_board(call->gtp->game, call->reply);
    return true;
}

static bool winner(tri_gtp_call *call)
{
    const tri_position *position = tri_game_position(call->gtp->game);
    tri_buffer_add(call->reply,
                   tri_position_is_drawn(position)
                       ? "draw"
                       : tri_colour_name(tri_game_rules(call->gtp->game)->judge(position)));
    return true;
}

static bool final_score(tri_gtp_call *call)
{
    const char *stated = tri_game_result_here(call->gtp->game);
    tri_colour colour = tri_game_winner(call->gtp->game);
    colour = colour != TRI_EMPTY ? colour : tri_result_winner(stated);
    if (colour == TRI_EMPTY && strcmp(stated, "0") != 0 && !tri_game_is_drawn(call->gtp->game))
        return TRI_FAIL(call->error, "cannot score: %s",
                        *stated ? "The record names no winner" : "The game is not over");
    tri_buffer_add(call->reply, colour == TRI_EMPTY ? "0" : colour == TRI_BLACK ? "B+" : "W+");
    return true;
}

static bool turn(tri_gtp_call *call)
{
    tri_buffer_add(call->reply, tri_colour_name(tri_game_turn(call->gtp->game)));
    return true;
}

static void add_word(tri_buffer *reply, const char *word)
{
    tri_buffer_print(reply, "%s%s", reply->length > 0 ? " " : "", word);
}

static bool stones(tri_gtp_call *call)
{
    const tri_game *game = call->gtp->game;
    const tri_board *board = tri_game_board(game);
    tri_colour colour;
    if (!tri_gtp_colour(call, 0, &colour))
        return false;
    for (int move = tri_game_first_free_move(game); move < tri_board_move_count(board); move++)
        if (tri_position_at(tri_game_position(game), move) == colour)
            add_word(call->reply, tri_board_move_name(board, move));
    return true;
}

static bool words(tri_gtp_call *call)
{
    const tri_position *position = tri_game_position(call->gtp->game);
    tri_colour colour;
    if (!tri_gtp_colour(call, 0, &colour))
        return false;
    int points[TRI_MAX_EQUATOR];
    int count = tri_position_words(position, colour, points, TRI_MAX_EQUATOR);
    for (int i = 0; i < count; i++) {
        char word[TRI_WORD_SIZE];
        tri_position_word(position, points[i], word, sizeof word);
        add_word(call->reply, word);
    }
    return true;
}

static bool way(tri_gtp_call *call)
{
    const tri_game *game = call->gtp->game;
    tri_colour colour;
    if (!tri_gtp_colour(call, 0, &colour))
        return false;
    if (tri_board_is_flat(tri_game_board(game)))
        return TRI_FAIL(call->error, "This game's shortest ways are not counted");
    int moves[TRI_MAX_MOVES];
    int count = tri_position_way(tri_game_position(game), colour, moves, TRI_MAX_MOVES);
    if (count < 0)
        add_word(call->reply, "none");
    for (int i = 0; i < count; i++)
        add_word(call->reply, tri_game_move_name(game, moves[i]));
    return true;
}

static bool figure(tri_gtp_call *call)
{
    static const char *const forms[] = {"none", "path", "y", "bridge", "fork", "ring"};
    const tri_game *game = call->gtp->game;
    int moves[TRI_MAX_MOVES];
    int count = tri_position_figure(tri_game_position(game), moves, TRI_MAX_MOVES);
    add_word(call->reply, forms[tri_position_form(tri_game_position(game))]);
    for (int i = 0; i < count; i++)
        add_word(call->reply, tri_game_move_name(game, moves[i]));
    return true;
}

static bool triangles(tri_gtp_call *call)
{
    const tri_board *board = tri_game_board(call->gtp->game);
    for (int i = 0; i < tri_board_triangle_count(board); i += tri_board_is_flat(board) ? 2 : 1)
        for (int corner = 0; corner < 3; corner++)
            tri_buffer_print(call->reply, "%s%c",
                             tri_board_point_name(board, tri_board_triangle(board, i)[corner]),
                             corner < 2 ? ' ' : '\n');
    return true;
}

const tri_gtp_command tri_gtp_game_commands[] = {
    {"tri-game", "GAME", new_kind, NULL},
    {"boardsize", "N [N]", boardsize, NULL},
    {"clear_board", "", clear_board, NULL},
    {"komi", "NUMBER", komi, NULL},
    {"tri-style", "[STYLE]", style, NULL},
    {"tri-swap", "[STATE]", swap_rule, NULL},
    {"tri-misere", "[STATE]", misere, NULL},
    {"play", "COLOUR MOVE", play, NULL},
    {"undo", "", undo, NULL},
    {"showboard", "", showboard, "string/Show Board/showboard"},
    {"tri-winner", "", winner, "string/Winner/tri-winner"},
    {"tri-figure", "", figure, NULL},
    {"final_score", "", final_score, "string/Final Score/final_score"},
    {"tri-turn", "", turn, NULL},
    {"tri-stones", "COLOUR", stones, "plist/Stones/tri-stones %c"},
    {"tri-words", "COLOUR", words, "string/Words/tri-words %c"},
    {"tri-way", "COLOUR", way, "plist/Shortest Way/tri-way %c"},
    {"tri-triangles", "", triangles, NULL},
    {0},
};
