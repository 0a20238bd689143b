#include "describe.h"

#include "game_rules.h"
#include "position_internal.h"
#include "result.h"

#include <string.h>

const char *stated_reason(const tri_game *game)
{
    return tri_result_reason(tri_game_stated_result(game));
}

void describe_stated_result(const tri_game *game, tri_buffer *line)
{
    const char *result = tri_game_stated_result(game);
    tri_colour winner = tri_result_winner(result);
    if (strstr(result, "+Resign"))
        tri_buffer_add(line, winner == TRI_BLACK ? _("By the record, Black won by resignation")
                                                 : _("By the record, White won by resignation"));
    else if (strstr(result, "+Time"))
        tri_buffer_add(line, winner == TRI_BLACK ? _("By the record, Black won on time")
                                                 : _("By the record, White won on time"));
    else if (strstr(result, "+Forfeit"))
        tri_buffer_add(line, winner == TRI_BLACK ? _("By the record, Black won by forfeit")
                                                 : _("By the record, White won by forfeit"));
    else if (winner != TRI_EMPTY)
        tri_buffer_add(line, winner == TRI_BLACK ? _("By the record, Black won")
                                                 : _("By the record, White won"));
    else if (*result)
        tri_buffer_add(line, *result == '0'   ? _("By the record, the game was drawn")
                             : *result == 'V' ? _("The game was called off, and has no winner")
                                              : _("By the record, the result is not known"));
}

const char *game_headline(const tri_game *game)
{
    tri_colour winner = shown_winner(game);
    if (winner != TRI_EMPTY)
        return winner == TRI_BLACK ? _("Black wins") : _("White wins");
    if (is_shown_drawn(game))
        return C_("a game's result", "Draw");
    return tri_game_turn(game) == TRI_BLACK ? _("Black to move") : _("White to move");
}

const char *headline_with_reason(const tri_game *game)
{
    const char *result = tri_game_stated_result(game);
    tri_colour winner = shown_winner(game);
    if (strstr(result, "+Resign"))
        return winner == TRI_BLACK ? _("Black wins by resignation")
                                   : _("White wins by resignation");
    if (strstr(result, "+Time"))
        return winner == TRI_BLACK ? _("Black wins on time") : _("White wins on time");
    if (strstr(result, "+Forfeit"))
        return winner == TRI_BLACK ? _("Black wins by forfeit") : _("White wins by forfeit");
    return game_headline(game);
}

void describe_seat(tri_seat seat, bool is_short, tri_buffer *text)
{
    if (seat.player == TRI_ENGINE_PLAYER)
        tri_buffer_print(text, is_short ? _("strength %d") : _("Computer, strength %d"),
                         seat.strength);
    else if (seat.player == TRI_PROGRAM_PLAYER)
        tri_buffer_add(text, is_short ? _("by GTP") : _("Computer, by GTP"));
}

static void describe_tri_point(const tri_game *game, int point, tri_buffer *line)
{
    const tri_board *board = tri_game_board(game);
    const tri_position *position = tri_game_position(game);
    const char *name = tri_board_point_name(board, point);
    const char *twin = tri_board_point_name(board, tri_antipode(point));
    tri_zone zone = tri_board_zone(board, point);
    tri_colour colour = tri_position_at(position, tri_move_of(point));
    int group = tri_position_group(position, point);
    if (group < 0 && zone == TRI_EQUATOR)
        tri_buffer_print(line, _("%s is on the equator, in both halves; its twin is %s"), name,
                         twin);
    else if (group < 0)
        tri_buffer_print(line,
                         zone == TRI_NORTH ? _("%s has its twin %s in the south")
                                           : _("%s has its twin %s in the north"),
                         name, twin);
    else if (tri_position_joins_antipode(position, point))
        tri_buffer_print(line, _("%s is joined to its twin %s"), name, twin);
    else if (tri_game_is_over(game) || tri_kind_is_misere(tri_game_kind(game)))
        tri_buffer_print(line, _("%s is not joined to its twin %s"), name, twin);
    else if (zone == TRI_EQUATOR)
        tri_buffer_print(line,
                         colour == TRI_BLACK
                             ? _("To win with this stone, Black must join %s to its twin %s")
                             : _("To win with this stone, White must join %s to its twin %s"),
                         name, twin);
    else if (zone == TRI_NORTH)
        tri_buffer_print(
            line,
            colour == TRI_BLACK
                ? _("To win with this stone, Black must join %s to its twin %s in the south")
                : _("To win with this stone, White must join %s to its twin %s in the south"),
            name, twin);
    else
        tri_buffer_print(
            line,
            colour == TRI_BLACK
                ? _("To win with this stone, Black must join %s to its twin %s in the north")
                : _("To win with this stone, White must join %s to its twin %s in the north"),
            name, twin);
}

/* Those who come for a flat game need not hear of twins. */
static void describe_flat_point(const tri_game *game, int point, tri_buffer *line)
{
    const tri_board *board = tri_game_board(game);
    const char *name = tri_board_move_name(board, tri_move_of(point));
    tri_zone zone = tri_board_zone(board, point);
    tri_colour colour = tri_position_at(tri_game_position(game), tri_move_of(point));
    if (zone == TRI_EQUATOR)
        tri_buffer_print(line, colour == TRI_BLACK ? _("This side is Black's")
                                                   : _("This side is White's"));
    else if (zone == TRI_SOUTH)
        tri_buffer_print(line, _("%s' is %s again: this half repeats the board"), name, name);
    else if (board->borders[tri_move_of(point)] & TRI_CORNERS)
        tri_buffer_print(line, _("%s is a corner, and belongs to no side"), name);
    else if (board->borders[tri_move_of(point)])
        tri_buffer_print(line,
                         __builtin_popcount(board->borders[tri_move_of(point)]) > 1
                             ? _("%s is a corner, and counts for both of its sides")
                             : _("%s is on a side"),
                         name);
    else if (!tri_board_is_flat(board))
        tri_buffer_print(line, _("%s is in column %c and row %s"), name, name[0], name + 1);
}

void describe_point(const tri_game *game, int point, tri_buffer *line)
{
    (tri_game_rules(game)->has_twins ? describe_tri_point : describe_flat_point)(game, point, line);
}

const char *goal_reached(const tri_game *game, tri_colour colour)
{
    const tri_position *position = tri_game_position(game);
    const tri_goal *goal = tri_game_rules(game)->goals[colour == TRI_WHITE];
    if (colour == TRI_EMPTY || tri_position_winner(position) != colour)
        return NULL;
    const char *text = goal->reached ? goal->reached : goal->formed[tri_position_form(position)];
    return text ? _(text) : NULL;
}

int named_point(const tri_board *board, const char *name)
{
    int move = tri_board_find_move(board, name);
    if (move < 0)
        return -1;
    int point = tri_point_of(move);
    bool equator = tri_board_zone(board, point) == TRI_EQUATOR;
    return point + (tri_board_stays_flat(board) ? 0
                    : equator                   ? name[0] < 'a'
                                                : strchr(name, '\'') != NULL);
}

void say_occupied(change *c, const tri_game *game, int point)
{
    const tri_board *board = tri_game_board(game);
    const char *name = tri_board_point_name(board, point);
    if (tri_move_of(point) >= tri_game_first_free_move(game))
        change_say(c, _("The point %s is occupied"), name);
    else if (tri_move_of(point) >= board->equator_count)
        change_say(c, _("%s is a post: a bridge goes between two posts"), name);
    else
        change_say(c, _("Nobody plays on the board's sides"));
}

int gather_words(const tri_position *position, tri_colour colour, word words[TRI_MAX_EQUATOR])
{
    int points[TRI_MAX_EQUATOR];
    int count = tri_position_words(position, colour, points, TRI_MAX_EQUATOR);
    int gathered = 0;
    for (int pass = 0; pass < 2; pass++)
        for (int i = 0; i < count; i++) {
            bool won = tri_position_joins_antipode(position, points[i]);
            if (won == (pass == 1))
                continue;
            words[gathered] = (word){.point = points[i], .won = won};
            tri_position_word(position, points[i], words[gathered++].text, TRI_WORD_SIZE);
        }
    return gathered;
}

bool has_star(const tri_game *game, const word *item)
{
    return item->won && !tri_kind_is_misere(tri_game_kind(game));
}

const char *name_of_move(const tri_game *game, int move)
{
    return move == TRI_SWAP         ? C_("a move", "swap")
           : move == TRI_RESIGN     ? C_("a move", "resign")
           : move == TRI_PASS       ? C_("a move", "pass")
           : move == TRI_FORFEIT    ? C_("a move", "forfeit")
           : move == TRI_SWAP_SIDES ? C_("a move", "swap-sides")
                                    : tri_game_move_name(game, move);
}

bool is_swap_ahead(const tri_game *game)
{
    return tri_game_swap_rule(game) && tri_game_last_move(game) < 0;
}

const char *name_in_sentence(const tri_game *game, tri_colour colour)
{
    if (*tri_game_player(game, colour))
        return tri_game_player(game, colour);
    return colour == TRI_BLACK ? C_("in place of a person's name", "Black")
                               : C_("in place of a person's name", "White");
}
