#include "style.h"

#include "type_names.h"
#include "variations.h"

static void announce_new_edges(app *a, tri_colour before, tri_colour after, const char *style)
{
    const tri_game *game = shown_game(a);
    int unused;
    if (before == after && tri_game_kind(game) == TRI_KIND_HEX)
        notify(a, "The %s style links other points: this is %s Hex", style,
               tri_game_style(game) == TRI_STYLE_DIAMOND ? "no longer" : "again");
    else if (before == after && tri_node_move(tri_game_current(game)) == TRI_NO_MOVE &&
             count_alternatives(tri_game_current(game), &unused) > 1)
        notify(a, "The %s style links other points, and starts a variation. Undo goes back", style);
    else if (before == after)
        notify(a, "The %s style links other points, so groups may join or part", style);
    else if (after == TRI_EMPTY)
        notify(a, "The %s style's links take %s's win away, and play goes on", style,
               tri_colour_title(before));
    else
        notify(a, "The %s style's links give %s the win", style, tri_colour_title(after));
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
        return "Diamond links other points than the lesson needs";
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
