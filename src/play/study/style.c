#include "style.h"

#include "advice/naming.h"
#include "describe.h"
#include "game_rules.h"
#include "line.h"
#include "set_up.h"
#include "side_line.h"

static void announce_new_edges(const tri_game *game, tri_colour before, change *c)
{
    tri_style style = tri_game_style(game);
    tri_colour after = tri_game_winner(game);
    int index;
    if (before == after && tri_game_rules(game)->restyled[style])
        change_say(c, "%s", _(tri_game_rules(game)->restyled[style]));
    else if (before == after && tri_node_move(tri_game_current(game)) == TRI_NO_MOVE &&
             count_alternatives(tri_game_current(game), &index) > 1)
        change_say(
            c,
            style == TRI_STYLE_DIAMOND
                ? _("The Diamond style links other points, and starts a variation. Undo goes back")
            : style == TRI_STYLE_TILE
                ? _("The Tile style links other points, and starts a variation. Undo goes back")
                : _("The Hex style links other points, and starts a variation. Undo goes back"));
    else if (before == after)
        change_say(c, style == TRI_STYLE_DIAMOND
                          ? _("The Diamond style links other points, so groups may join or part")
                      : style == TRI_STYLE_TILE
                          ? _("The Tile style links other points, so groups may join or part")
                          : _("The Hex style links other points, so groups may join or part"));
    else if (after == TRI_EMPTY)
        change_say(c, before == TRI_BLACK
                          ? _("This style's links take Black's win away, and play goes on")
                          : _("This style's links take White's win away, and play goes on"));
    else
        change_say(c, after == TRI_BLACK ? _("This style's links give Black the win")
                                         : _("This style's links give White the win"));
}

static tri_colour winner_in_style(const tri_game *game, tri_style style)
{
    tri_game *trial = copy_position(game, stones_of(game), tri_game_turn(game));
    tri_game_set_style(trial, style, NULL);
    tri_colour joined = tri_game_winner(trial);
    tri_game_free(trial);
    return joined != TRI_EMPTY ? joined : tri_opponent(tri_game_resigned(game));
}

static void ask_about_win(const tri_game *game, tri_colour colour, bool takes_it, action act,
                          change *c)
{
    tri_buffer text = {0};
    if (takes_it)
        SAY_OF(&text, game, colour,
               _("That style links other points, and with those links %s has not won. Undo brings "
                 "the win back."),
               _("That style links other points, and with those links Black has not won. Undo "
                 "brings the win back."),
               _("That style links other points, and with those links White has not won. Undo "
                 "brings the win back."));
    else
        SAY_OF(&text, game, colour,
               _("That style links other points, and with those links %s has won."),
               _("That style links other points, and with those links Black has won."),
               _("That style links other points, and with those links White has won."));
    change_ask(c, takes_it ? _("Take the win away?") : _("End the game?"), _("Change style"), act,
               "%s", tri_buffer_text(&text));
    tri_buffer_free(&text);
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
    tri_colour after = guards ? winner_in_style(game, style) : winner;
    bool takes_win = winner != TRI_EMPTY && after != winner;
    if (after != winner && !act.confirmed) {
        ask_about_win(game, takes_win ? winner : after, takes_win, act, c);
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
    return tri_kind_has_style(tri_game_kind(game), style) ? NULL
           : !tri_game_board(game)->round
               ? _("This board has no Diamond style")
               : _("Diamond turns the diagonals of squares, and the geodesic board has no squares");
}

/* Diamond's links make another game than Hex, so Hex never starts with them unasked. */
void remember_style(tri_settings *settings, const tri_game *game)
{
    if (tri_game_rules(game)->has_twins)
        settings->style = tri_game_style(game);
    else if (tri_game_style(game) != TRI_STYLE_DIAMOND && !tri_game_rules(game)->has_one_look)
        settings->hex_style = tri_game_style(game);
}

tri_style style_for_new_game(const tri_settings *settings, tri_kind kind)
{
    tri_style liked = tri_rules_of(kind)->has_twins ? settings->style : settings->hex_style;
    return liked == TRI_STYLE_DIAMOND && tri_rules_of(kind)->diamond != TRI_DIAMOND_STYLE
               ? TRI_STYLE_HEX
               : liked;
}
