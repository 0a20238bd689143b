#include "rave.h"
#include "position_internal.h"
#include "threads.h"

#include <string.h>

#define RAVE_BIAS 0.0005F /* the larger, the sooner a move's own visits outweigh its RAVE value */

enum { EXPAND_VISITS = 8, CLOCK_EVERY = 32 };

typedef struct playout {
    uint8_t colours[TRI_MAX_MOVES];
    int16_t empties[TRI_MAX_MOVES];
    int16_t place[TRI_MAX_MOVES]; /* of each empty move among those */
    int empty_count;
    int turn, last;
} playout;

static void play(playout *game, int move)
{
    int16_t moved = game->empties[--game->empty_count];
    game->empties[game->place[move]] = moved;
    game->place[moved] = game->place[move];
    game->colours[move] = (uint8_t)game->turn;
    game->turn = 3 - game->turn;
    game->last = move;
}

/* An empty neighbour of the last move that lies between two of the mover's stones, or -1. */
static int bridge_reply(rave *search, const playout *game)
{
    int degree = search->adjacency.degree[game->last];
    const tri_slot *ring = search->adjacency.ring[game->last];
    unsigned own = 0;
    unsigned empty = 0;
    for (int i = 0; i < degree; i++) {
        int colour = game->colours[tri_move_of(ring[i].point)];
        own |= (unsigned)(colour == game->turn) << i;
        empty |= (unsigned)(colour == TRI_EMPTY) << i;
    }
    own |= own << degree; /* twice round */
    unsigned replies = empty & (own << 1 >> degree) & own >> 1;
    if (!replies)
        return -1;
    int start = tri_random_below(&search->random, degree);
    int slot = (start + __builtin_ctz((replies | replies << degree) >> start)) % degree;
    return tri_move_of(ring[slot].point);
}

/* Every winning loop meets the equator, whose moves come first, so a win is found early. */
static bool black_wins(const tri_adjacency *adjacency, const uint8_t *colours)
{
    uint8_t sides[TRI_MAX_MOVES] = {0}; /* 1 or 2 once the even or the odd point is reached */
    int16_t stack[TRI_MAX_MOVES];
    for (int seed = 0; seed < adjacency->move_count && seed < TRI_MAX_EQUATOR; seed++) {
        int count = colours[seed] == TRI_BLACK && !sides[seed];
        stack[0] = (int16_t)tri_point_of(seed);
        sides[seed] |= (uint8_t)count;
        while (count > 0) {
            int point = stack[--count];
            for (int i = 0; i < adjacency->degree[tri_move_of(point)]; i++) {
                int next = adjacency->ring[tri_move_of(point)][i].point ^ (point & 1);
                int move = tri_move_of(next);
                if (colours[move] != TRI_BLACK || sides[move] == 1 + (next & 1))
                    continue;
                if (sides[move])
                    return true;
                sides[move] = (uint8_t)(1 + (next & 1));
                stack[count++] = (int16_t)next;
            }
        }
    }
    return false;
}

static void expand(rave *search, rave_node *node, const playout *game)
{
    if (search->node_count + game->empty_count > RAVE_NODES)
        return;
    node->first_child = search->node_count;
    node->child_count = (int16_t)game->empty_count;
    for (int i = 0; i < game->empty_count; i++)
        search->nodes[search->node_count++] =
            (rave_node){.rave_visits = 8, .rave_wins = 4, .move = game->empties[i]};
}

static rave_node *select_child(rave *search, const rave_node *node)
{
    rave_node *children = search->nodes + node->first_child;
    rave_node *best = children;
    float best_value = -1;
    for (rave_node *child = children; child < children + node->child_count; child++) {
        float worth = 1 / (1 + RAVE_BIAS * child->rave_visits);
        float value =
            (child->wins + worth * child->rave_wins) / (child->visits + worth * child->rave_visits);
        if (value > best_value) {
            best_value = value;
            best = child;
        }
    }
    return best;
}

static void update(rave *search, rave_node *node, int turn, const uint8_t *colours, int winner)
{
    node->visits++;
    node->wins += (float)(winner != turn);
    rave_node *children = search->nodes + node->first_child;
    for (rave_node *child = children; child < children + node->child_count; child++) {
        float had = (float)(colours[child->move] == turn);
        child->rave_visits += had;
        child->rave_wins += had * (float)(winner == turn);
    }
}

static void simulate(rave *search, const playout *start)
{
    playout game = *start;
    rave_node *path[TRI_MAX_MOVES + 1] = {search->nodes};
    int depth = 0;
    for (; path[depth]->child_count > 0; depth++) {
        path[depth + 1] = select_child(search, path[depth]);
        play(&game, path[depth + 1]->move);
    }
    if (path[depth]->visits >= EXPAND_VISITS)
        expand(search, path[depth], &game);
    while (game.empty_count > 0) {
        int move = bridge_reply(search, &game);
        play(&game,
             move >= 0 ? move : game.empties[tri_random_below(&search->random, game.empty_count)]);
    }
    int winner = black_wins(&search->adjacency, game.colours) ? TRI_BLACK : TRI_WHITE;
    for (; depth >= 0; depth--)
        update(search, path[depth], depth % 2 ? 3 - start->turn : start->turn, game.colours,
               winner);
}

int rave_choose(rave *search, const tri_game *game, tri_colour colour)
{
    double end = tri_clock() + search->seconds;
    tri_adjacency_build(&search->adjacency, tri_game_board(game), tri_game_kind(game), NULL);
    playout start = {.turn = (int)colour};
    memcpy(start.colours, tri_game_position(game)->colours, sizeof start.colours);
    for (int move = 0; move < search->adjacency.move_count; move++)
        if (start.colours[move] == TRI_EMPTY) {
            start.place[move] = (int16_t)start.empty_count;
            start.empties[start.empty_count++] = (int16_t)move;
        }
    search->node_count = 1;
    search->nodes[0] = (rave_node){0};
    expand(search, search->nodes, &start);
    for (int i = 0; i < search->simulations && (i % CLOCK_EVERY || tri_clock() < end); i++)
        simulate(search, &start);
    const rave_node *best = &search->nodes[1];
    for (int i = 1; i <= start.empty_count; i++)
        best = search->nodes[i].visits > best->visits ? &search->nodes[i] : best;
    return best->move;
}
