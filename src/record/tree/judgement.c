#include "judgement.h"

#include "properties.h"

#include <stdio.h>
#include <stdlib.h>

/* SGF's own V has no agreed scale, and another program's value would be lost under ours. */
static const char property[] = "TRIREVIEW";

static bool can_be_played(const tri_game *game, const tri_node *node, int move)
{
    if (node != tri_game_current(game))
        return move >= 0 || move == TRI_SWAP;
    return move >= 0 ? tri_position_at(tri_game_position(game), move) == TRI_EMPTY
                     : move == TRI_SWAP && tri_game_can_swap(game);
}

bool tri_node_judgement(const tri_game *game, const tri_node *node, tri_judgement *judgement)
{
    tri_buffer text = {0};
    char *rest = NULL;
    tri_node_property(node, property, &text);
    long percent = strtol(tri_buffer_text(&text), &rest, 10);
    int best = *rest == ' ' ? tri_game_find_move(game, rest + 1) : TRI_NO_MOVE;
    bool sound = rest != tri_buffer_text(&text) && percent >= 0 && percent <= 100 &&
                 (!*rest || can_be_played(game, node, best));
    if (sound)
        *judgement = (tri_judgement){(int)percent, best};
    tri_buffer_free(&text);
    return sound;
}

bool tri_node_set_judgement(const tri_game *game, tri_node *node, tri_judgement judgement,
                            tri_error *error)
{
    char text[32];
    bool has_best = judgement.best != TRI_NO_MOVE;
    snprintf(text, sizeof text, "%d%s%s", judgement.black_percent, has_best ? " " : "",
             has_best ? tri_game_move_name(game, judgement.best) : "");
    return tri_node_set_property(node, property, text, error);
}

static bool has_property(const tri_node *node, const char *names)
{
    tri_sgf_scanner scanner = tri_node_properties(node);
    while (tri_sgf_scan(&scanner) == SGF_VALUE)
        if (tri_property_is(&scanner, names))
            return true;
    return false;
}

bool tri_node_is_bad(const tri_node *node)
{
    return has_property(node, "BM");
}

bool tri_node_call_bad(tri_node *node, tri_error *error)
{
    return has_property(node, "BM DO IT TE") || tri_node_set_property(node, "BM", "1", error);
}
