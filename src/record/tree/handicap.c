#include "handicap.h"

#include "errors.h"
#include "game_internal.h"
#include "properties.h"
#include "way.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

int tri_most_handicap(tri_kind kind, int size, tri_style style)
{
    if (tri_rules_of(kind)->handicap_reach == 0)
        return 0;
    tri_game *game = tri_game_new(kind, size, style, NULL);
    tri_way way = {0};
    if (game)
        tri_find_way(&game->position, TRI_BLACK, &way);
    tri_game_free(game);
    int most = way.needed - 2;
    return most < 0 ? 0 : most > TRI_MAX_HANDICAP ? TRI_MAX_HANDICAP : most;
}

bool tri_handicap_fits(tri_kind kind, int size, tri_style style, int stones, tri_error *error)
{
    int most = stones > 0 ? tri_most_handicap(kind, size, style) : 0;
    if (stones >= 0 && stones <= most)
        return true;
    if (tri_rules_of(kind)->handicap_reach == 0)
        return TRI_FAIL(error, _("This game has no handicap"));
    return most == 0
               ? TRI_FAIL(error, _("This board is too small for a handicap"))
               : TRI_FAIL(error, _("This board is too small for a handicap of %d: the most is %d"),
                          stones, most);
}

int tri_game_handicap(const tri_game *game)
{
    double stones;
    return tri_node_number(game->root, "HA", 0, TRI_MAX_HANDICAP, &stones) ? (int)stones : 0;
}

bool tri_game_set_handicap(tri_game *game, int stones, tri_error *error)
{
    char text[16];
    snprintf(text, sizeof text, "%d", stones);
    if (!tri_handicap_fits(game->kind, game->size, tri_game_style(game), stones, error) ||
        !tri_node_set_property(game->root, "HA", stones > 0 ? text : "", error))
        return false;
    game->swap_rule &= stones == 0;
    return true;
}

/* Whether the root's stones may still change: no step of any line rests on them. */
static bool is_before_play(const tri_game *game)
{
    for (const tri_node *node = game->root->first_child; node; node = node->first_child)
        if (node->move != TRI_NO_MOVE || tri_node_is_set_up(node) || node->next_sibling)
            return false;
    return true;
}

int tri_game_stones_to_place(const tri_game *game)
{
    int missing = tri_game_handicap(game) - game->root->placement_count;
    return missing > 0 && game->state.turn == TRI_BLACK && is_before_play(game) ? missing : 0;
}

static void follow_stones(tri_game *game)
{
    bool complete = game->root->placement_count >= tri_game_handicap(game);
    game->root->turn = complete ? TRI_WHITE : TRI_EMPTY;
    tri_game_go_to(game, game->current);
}

bool tri_game_place_stone(tri_game *game, int move, tri_error *error)
{
    tri_node *root = game->root;
    if (move < 0 || tri_game_stones_to_place(game) == 0)
        return TRI_FAIL(error, _("No handicap stone is to be placed there"));
    if (!tri_state_allows(&game->state, game->boards[0], game->kind, TRI_BLACK, move, error))
        return false;
    tri_placement *grown = realloc(root->placements, TRI_MAX_HANDICAP * sizeof *grown);
    if (!grown)
        return TRI_FAIL(error, TRI_NO_MEMORY);
    root->placements = grown;
    grown[root->placement_count++] = (tri_placement){(int16_t)move, TRI_BLACK};
    follow_stones(game);
    return true;
}

/* The empty inner point nearest to a place on the flat board. Of points that are about as near, it
 * takes one with more links, and one in line with the place and the pole. */
static int point_near(const tri_game *game, float x, float y)
{
    const tri_board *board = tri_game_board(game);
    int best = TRI_NO_MOVE;
    float least = INFINITY;
    for (int move = board->equator_count; move < board->move_count; move++) {
        const int *ring;
        const float *at = board->flat[tri_point_of(move)];
        float aside = fabsf(at[0] * y - at[1] * x) / fmaxf(hypotf(x, y), 1);
        float cost = hypotf(at[0] - x, at[1] - y) + 0.5F * aside -
                     0.4F * (float)tri_board_neighbours(board, tri_point_of(move), &ring);
        if (game->state.colours[move] == TRI_EMPTY && cost < least - 1e-3F) {
            least = cost;
            best = move;
        }
    }
    return best;
}

/* Two stones on opposite sides of the pole, the first of them towards that point of the equator. */
static bool place_pair(tri_game *game, int rim_index, tri_error *error)
{
    const tri_board *board = tri_game_board(game);
    const float *rim = board->flat[tri_board_rim_point(board, rim_index)];
    float share = tri_game_rules(game)->handicap_reach;
    int first = point_near(game, share * rim[0], share * rim[1]);
    if (!tri_game_place_stone(game, first, error))
        return false;
    const float *at = board->flat[tri_point_of(first)];
    return tri_game_place_stone(game, point_near(game, -at[0], -at[1]), error);
}

/* As in Go. On a rhombus the first pair is towards the obtuse corners. */
bool tri_game_place_on_stars(tri_game *game, tri_error *error)
{
    int count = tri_game_stones_to_place(game);
    int half_turn = tri_game_board(game)->equator_count;
    int columns = tri_game_board(game)->columns;
    return (count % 2 == 0 || tri_game_place_stone(game, point_near(game, 0, 0), error)) &&
           (count < 2 || place_pair(game, columns > 0 ? columns : half_turn / 2 - 1, error)) &&
           (count < 4 || place_pair(game, half_turn - 1, error));
}

int tri_game_last_placed(const tri_game *game)
{
    int count = game->root->placement_count;
    return count > 0 && count <= tri_game_handicap(game) && is_before_play(game)
               ? game->root->placements[count - 1].move
               : TRI_NO_MOVE;
}

void tri_game_lift_stone(tri_game *game, int move)
{
    tri_node *root = game->root;
    int16_t kept = 0;
    for (int i = 0; i < root->placement_count; i++)
        if (root->placements[i].move != move)
            root->placements[kept++] = root->placements[i];
    root->placement_count = kept;
    follow_stones(game);
}
