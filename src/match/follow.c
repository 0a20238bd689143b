/* A window's own copy of a match that is refereed between two machines. The player may look back in
 * the copy and draw it as they like, so it follows step by step. */
#include "match.h"

#include "game_info.h"
#include "merge.h"
#include "node.h"
#include "result.h"

#include <string.h>

static bool is_diamond(const tri_node *node)
{
    return node->style == TRI_STYLE_DIAMOND;
}

bool match_copy(match *to, const match *from, tri_style plain)
{
    tri_game *game = tri_game_copy(from->game);
    if (!game)
        return false;
    for (tri_node *node = tri_game_root(game); node; node = node->first_child)
        if (node->style != TRI_NO_STYLE && !is_diamond(node))
            node->style = (int8_t)plain;
    tri_game_go_to(game, tri_game_current(game));
    match_clear(to);
    *to = *from;
    to->game = game;
    return true;
}

static bool copy_times(tri_node *to, const tri_node *from)
{
    bool copied = true;
    for (tri_colour colour = TRI_BLACK; colour <= TRI_WHITE; colour++) {
        double seconds;
        if (!tri_node_time_left(from, colour, &seconds))
            seconds = -1;
        copied &= tri_node_set_time_left(to, colour, seconds, NULL);
    }
    return copied;
}

static bool follow_line(tri_game *to, const tri_game *from, tri_style plain, followed *what)
{
    tri_node *ours = tri_game_root(to);
    const tri_node *theirs = tri_game_root(from);
    bool sound = true;
    while (tri_node_same_step(ours->first_child, theirs->first_child)) {
        ours = ours->first_child;
        theirs = theirs->first_child;
        sound &= copy_times(ours, theirs);
    }
    *what = (followed){ours->first_child};
    if (ours->first_child || theirs->first_child)
        tri_game_go_to(to, ours);
    tri_style style = tri_game_style(to);
    while (ours->first_child)
        tri_game_delete(to, ours->first_child);
    for (theirs = theirs->first_child; theirs && sound; theirs = theirs->first_child) {
        if (theirs->move == TRI_NO_MOVE)
            sound = tri_game_set_style(to, is_diamond(theirs) ? TRI_STYLE_DIAMOND : plain, NULL);
        else
            sound = tri_game_play_as(to, (tri_colour)theirs->colour, theirs->move, NULL) &&
                    copy_times(tri_game_current(to), theirs);
        what->moves += theirs->move != TRI_NO_MOVE;
    }
    what->restyled = style != tri_game_style(to);
    return sound && tri_game_state_result(to, tri_game_stated_result(from), NULL);
}

bool match_follow(match *to, const match *from, tri_style plain, followed *what)
{
    *what = (followed){0};
    memcpy(to->offers, from->offers, sizeof to->offers);
    to->is_exchanged = from->is_exchanged;
    to->was_played = true;
    /* A game that has ended may have been studied since. */
    if (to->is_study)
        return true;
    for (tri_colour colour = TRI_BLACK; colour <= TRI_WHITE; colour++)
        if (!tri_game_set_player(to->game, colour, tri_game_player(from->game, colour), NULL))
            return false;
    return follow_line(to->game, from->game, plain, what);
}
