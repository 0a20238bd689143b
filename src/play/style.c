#include "style.h"

#include "describe.h"
#include "line.h"
#include "set_up.h"
#include "side_line.h"
#include "type_names.h"

static void announce_new_edges(const tri_game *game, tri_colour before, change *c)
{
    const char *style = style_title(tri_game_style(game));
    tri_colour after = tri_game_winner(game);
    int index;
    if (before == after && tri_game_kind(game) == TRI_KIND_HEX)
        change_say(c, "The %s style links other points: this is %s the game of Hex", style,
                   tri_game_style(game) == TRI_STYLE_DIAMOND ? "no longer" : "again");
    else if (before == after && tri_node_move(tri_game_current(game)) == TRI_NO_MOVE &&
             count_alternatives(tri_game_current(game), &index) > 1)
        change_say(c, "The %s style links other points, and starts a variation. Undo goes back",
                   style);
    else if (before == after)
        change_say(c, "The %s style links other points, so groups may join or part", style);
    else if (after == TRI_EMPTY)
        change_say(c, "The %s style's links take %s's win away, and play goes on", style,
                   tri_colour_title(before));
    else
        change_say(c, "The %s style's links give %s the win", style, tri_colour_title(after));
}

static tri_colour winner_in_style(const tri_game *game, tri_style style)
{
    tri_game *trial = copy_position(game, stones_of(game), tri_game_turn(game));
    tri_game_set_style(trial, style, NULL);
    tri_colour joined = tri_game_winner(trial);
    tri_game_free(trial);
    return joined != TRI_EMPTY ? joined : tri_opponent(tri_game_resigned(game));
}

void change_style(tri_game *game, action act, bool guards, change *c)
{
    tri_style style = (tri_style)act.value;
    tri_error error;
    tri_colour winner = tri_game_winner(game);
    const tri_board *board = tri_game_board(game);
    const tri_node *node = tri_game_current(game);
    const tri_node *parent = tri_node_parent(node);
    if (style == tri_game_style(game))
        return;
    bool takes_win = guards && winner != TRI_EMPTY && winner_in_style(game, style) != winner;
    if (takes_win && !act.confirmed) {
        change_ask(c, "Take the win away?", "Change style", act,
                   "The %s style links other points, and with those links %s has not won. Undo "
                   "brings the win back.",
                   style_title(style), tri_colour_title(winner));
        return;
    }
    if ((takes_win && !tri_game_close_main_line(game, &error)) ||
        !tri_game_set_style(game, style, &error)) {
        change_fail(c, error.message);
        return;
    }
    /* Two changes in a row cancel, and the node of the first is gone. */
    if (tri_game_current(game) == parent)
        c->deleted = node;
    if (tri_game_board(game) != board)
        announce_new_edges(game, winner, c);
    c->position = POSITION_RESTYLED;
}

const char *style_refusal(const tri_game *game, tri_style style)
{
    return tri_kind_has_style(tri_game_kind(game), style)
               ? NULL
               : "Diamond turns the diagonals of squares, and the geodesic board has no squares";
}

/* Diamond's links make another game than Hex, so Hex never starts with them unasked. */
void remember_style(tri_settings *settings, const tri_game *game)
{
    if (tri_game_kind(game) != TRI_KIND_HEX)
        settings->style = tri_game_style(game);
    else if (tri_game_style(game) != TRI_STYLE_DIAMOND)
        settings->hex_style = tri_game_style(game);
}

tri_style style_for_new_game(const tri_settings *settings, tri_kind kind)
{
    tri_style liked = kind == TRI_KIND_HEX ? settings->hex_style : settings->style;
    return liked == TRI_STYLE_DIAMOND && kind != TRI_KIND_TRI ? TRI_STYLE_HEX : liked;
}
