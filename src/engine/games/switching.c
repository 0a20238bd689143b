/* Two forests take in as many edges as they can, by exchanging edges along shortest chains. An edge
 * that they cannot take has both its ends in such a pair of trees. */
#include "switching.h"

#include <string.h>

enum { NONE = -1, MOST_EDGES = TRI_MAX_MOVES + 2 };

typedef struct forests {
    const tri_graph *graph;
    int edge_count; /* the empty nodes, and then two made-up edges from side to side */
    int16_t ends[MOST_EDGES][2];
    int16_t home[MOST_EDGES];          /* the forest that has the edge, or NONE */
    int16_t pusher[MOST_EDGES];        /* in the last search, the edge that would take its place */
    int16_t upward[2][TRI_MAX_POINTS]; /* each vertex's edge towards its root, or NONE */
} forests;

static int other_end(const forests *f, int edge, int vertex)
{
    return f->ends[edge][0] + f->ends[edge][1] - vertex;
}

/* Turns the edges above the vertex round, so that it is the root of its tree. */
static void make_root(forests *f, int forest, int vertex)
{
    for (int below = NONE;;) {
        int above = f->upward[forest][vertex];
        f->upward[forest][vertex] = (int16_t)below;
        if (above == NONE)
            return;
        vertex = other_end(f, above, vertex);
        below = above;
    }
}

/* If so, the path between them leads upward from the edge's second end. */
static bool has_both_ends(forests *f, int forest, int edge)
{
    make_root(f, forest, f->ends[edge][0]);
    int vertex = f->ends[edge][1];
    while (f->upward[forest][vertex] != NONE)
        vertex = other_end(f, f->upward[forest][vertex], vertex);
    return vertex == f->ends[edge][0];
}

static void cut(forests *f, int edge)
{
    for (int end = 0; end < 2 && f->home[edge] != NONE; end++)
        if (f->upward[f->home[edge]][f->ends[edge][end]] == edge)
            f->upward[f->home[edge]][f->ends[edge][end]] = NONE;
}

/* The edge goes to that forest, and each pusher to where the edge before it was. */
static void exchange(forests *f, int last, int forest)
{
    for (int edge = last; f->pusher[edge] != edge; edge = f->pusher[edge])
        cut(f, edge);
    for (int edge = last; forest != NONE; edge = f->pusher[edge]) {
        int left = f->home[edge];
        make_root(f, forest, f->ends[edge][0]);
        f->upward[forest][f->ends[edge][0]] = (int16_t)edge;
        f->home[edge] = (int16_t)forest;
        forest = left;
    }
}

/* After a failure, the edges that have a pusher are the two trees. */
static bool take_in(forests *f, int added)
{
    int16_t queue[MOST_EDGES];
    memset(f->pusher, NONE, f->edge_count * sizeof *f->pusher);
    queue[0] = f->pusher[added] = (int16_t)added;
    for (int next = 0, count = 1; next < count; next++)
        for (int forest = 0, edge = queue[next]; forest < 2; forest++) {
            if (!has_both_ends(f, forest, edge)) {
                exchange(f, edge, forest);
                return true;
            }
            for (int at = f->ends[edge][1], up; (up = f->upward[forest][at]) != NONE;
                 at = other_end(f, up, at))
                if (f->pusher[up] == NONE) {
                    f->pusher[up] = (int16_t)edge;
                    queue[count++] = (int16_t)up;
                }
        }
    return false;
}

/* A move that touches a single group is a loop, which no forest takes. Its links to other empty
 * moves add nothing, since they share a post with it. */
static void find_ends(forests *f, tri_colour colour, int node)
{
    const tri_graph *graph = f->graph;
    int count = 0;
    f->ends[node][0] = f->ends[node][1] = 0;
    for (int k = graph->links.start[node]; k < graph->links.start[node + 1] && count < 2; k++)
        if (graph->colour[graph->links.vertices[k] >> 1] == colour)
            for (int end = count++; end < 2; end++)
                f->ends[node][end] = graph->links.vertices[k];
}

/* The equator's moves come first, so a colour's first group is its sides. */
static void plant(forests *f, const tri_graph *graph, tri_colour colour)
{
    int sides = graph->empty_count;
    while (graph->colour[sides] != colour)
        sides++;
    f->graph = graph;
    f->edge_count = graph->empty_count + 2;
    memset(f->home, NONE, sizeof f->home);
    memset(f->upward, NONE, sizeof f->upward);
    for (int edge = graph->empty_count; edge < f->edge_count; edge++)
        for (int end = 0; end < 2; end++)
            f->ends[edge][end] = (int16_t)(2 * sides + end);
    for (int node = 0; node < graph->empty_count; node++) {
        find_ends(f, colour, node);
        take_in(f, node);
    }
}

static tri_set moves_of_trees(const forests *f)
{
    tri_set moves = {{0}};
    for (int node = 0; node < f->graph->empty_count; node++)
        if (f->pusher[node] != NONE)
            tri_set_add(&moves, f->graph->move[node]);
    return moves;
}

/* To move first is to answer the loss of the made-up edge: by a move that mends its tree. */
static int mending_move(forests *f, int lost)
{
    cut(f, lost);
    for (int node = 0; node < f->graph->empty_count; node++)
        if (f->pusher[node] != NONE && !has_both_ends(f, f->home[lost], node))
            return f->graph->move[node];
    return TRI_NO_MOVE;
}

void tri_switching_prove(const tri_graph *graph, tri_colour turn, tri_tactics *tactics)
{
    forests f;
    const int made_up = graph->empty_count;
    if (tactics->proof)
        return;
    plant(&f, graph, turn);
    bool needs_move = take_in(&f, made_up);
    if (!needs_move || !take_in(&f, made_up + 1)) {
        tactics->proof = TRI_PROVED_WIN;
        tactics->carrier = moves_of_trees(&f);
        tactics->move = needs_move ? mending_move(&f, made_up) : tri_set_first(&tactics->carrier);
    } else {
        plant(&f, graph, tri_opponent(turn));
        take_in(&f, made_up);
        tactics->proof = TRI_PROVED_LOSS;
        tactics->carrier = moves_of_trees(&f);
    }
}
