#include "outlook.h"

#include "type_names.h"

void find_outlook(outlook *o, const tri_position *position, tri_colour colour)
{
    tri_find_way(position, colour, &o->way);
    o->win_count = o->way.needed == 1 ? tri_immediate_wins(position, colour, o->wins) : 0;
    o->bridge_count = tri_way_bridges(position, &o->way, o->bridges);
}

void describe_way(const tri_game *game, tri_colour colour, int needed, int from, tri_buffer *line)
{
    const tri_board *board = tri_game_board(game);
    if (needed == 0)
        tri_buffer_print(line, "%s has joined ", tri_colour_title(colour));
    else
        tri_buffer_print(line, "With %d more stone%s, %s would join ", needed,
                         needed == 1 ? "" : "s", tri_colour_title(colour));
    if (tri_game_kind(game) == TRI_KIND_HEX)
        tri_buffer_add(line, colour == TRI_BLACK ? "top and bottom" : "left and right");
    else
        tri_buffer_print(line, "%s to its twin %s, the point opposite",
                         tri_board_point_name(board, from),
                         tri_board_point_name(board, tri_antipode(from)));
}

void describe_outlook(const outlook sides[2], const tri_game *game, tri_buffer *line)
{
    tri_colour turn = tri_game_turn(game);
    const outlook *own = &sides[turn == TRI_WHITE];
    const outlook *other = &sides[turn != TRI_WHITE];
    const char *mover = tri_colour_title(turn);
    const char *waiter = tri_colour_title(tri_opponent(turn));
    int lead = other->way.needed - own->way.needed;
    if (own->win_count > 0)
        tri_buffer_print(line, "%s can win now, at %s", mover,
                         tri_game_move_name(game, own->wins[0]));
    else if (other->win_count > 1)
        tri_buffer_print(line, "%s threatens to win at %s and at %s, and %s can block only one",
                         waiter, tri_game_move_name(game, other->wins[0]),
                         tri_game_move_name(game, other->wins[1]), mover);
    else if (other->win_count == 1)
        tri_buffer_print(line, "%s threatens to win at %s, so %s must play there", waiter,
                         tri_game_move_name(game, other->wins[0]), mover);
    else if (lead < 0 && other->bridge_count >= other->way.needed)
        tri_buffer_print(
            line, "%s is nearer, and each gap is a bridge: take one point, and %s takes the other",
            waiter, waiter);
    else if (lead < 0)
        tri_buffer_print(line, "%s is nearer by %d. %s can try to cut that chain of rings", waiter,
                         -lead, mover);
    else if (own->bridge_count > 0)
        tri_buffer_print(line,
                         "%s needs %d more. A thin diamond is a bridge: either point closes it",
                         mover, own->way.needed);
    else if (lead == 0)
        tri_buffer_print(line, "Both need %d more. The chains of rings are their shortest ways",
                         own->way.needed);
    else
        tri_buffer_print(line,
                         "%s is nearer by %d. A stone in one of %s's rings brings the win closer",
                         mover, lead, mover);
}
