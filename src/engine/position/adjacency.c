#include "adjacency.h"
#include "random.h"

#include <assert.h>

/* The far corner of the triangle that lies across this one's edge opposite `point`. */
static int point_across(const tri_board *board, int triangle, int point)
{
    const int *corners = board->triangles[triangle];
    int a = corners[0] == point ? corners[1] : corners[0];
    int b = corners[0] + corners[1] + corners[2] - point - a;
    for (int slot = board->ring_start[a]; slot < board->ring_start[a + 1]; slot++) {
        const int *sides = board->edges[board->ring_edge[slot]].triangles;
        if (board->ring[slot] != b || (sides[0] != triangle && sides[1] != triangle))
            continue;
        const int *far = board->triangles[sides[0] + sides[1] - triangle];
        return far[0] + far[1] + far[2] - a - b;
    }
    return point;
}

/* Two points can be joined twice, so the way back is found by its edge. */
static int slot_back(const tri_board *board, int slot)
{
    int neighbour = board->ring[slot];
    int edge = board->ring_edge[slot] ^ (neighbour & 1);
    const int *edges = board->ring_edge + board->ring_start[neighbour & ~1];
    int back = 0;
    while (edges[back] != edge)
        back++;
    return back;
}

static void add_to_key(tri_adjacency *adjacency, int point)
{
    tri_random hash = {adjacency->board_key + (uint64_t)point};
    adjacency->board_key = tri_random_next(&hash);
}

static void build_ring(tri_adjacency *adjacency, const tri_board *board, int move)
{
    int point = tri_point_of(move);
    int start = board->ring_start[point];
    int degree = board->ring_start[point + 1] - start;
    assert(degree <= TRI_MAX_RING);
    adjacency->degree[move] = adjacency->ring_length[move] = (uint8_t)degree;
    for (int i = 0; i < degree; i++) {
        int back = slot_back(board, start + i);
        adjacency->ring[move][i] = (tri_slot){
            .point = (int16_t)board->ring[start + i],
            .across = (int16_t)point_across(board, board->ring_triangle[start + i], point),
            .back = (int16_t)back,
            .weight = (int16_t)tri_ring_weight(back),
        };
        add_to_key(adjacency, board->ring[start + i]);
    }
    adjacency->ring[move][degree] = adjacency->ring[move][0];
}

static int ring_length_of(int degree)
{
    return degree == 6 || degree == 4 ? 6 : 4;
}

/* Which neighbour a slot of a flat board's ring has. */
static int mirrored(int slot, int degree)
{
    slot %= degree == 6 ? 6 : 2 * degree - 2;
    return slot < degree ? slot : 2 * degree - 2 - slot;
}

/* The other point that touches both, or `point` itself where that would lie beyond the border. */
static int flat_across(const tri_board *board, int point, int a, int b)
{
    for (int slot = board->ring_start[a]; slot < board->ring_start[a + 1]; slot++)
        if (board->ring[slot] != point && tri_board_edge_between(board, board->ring[slot], b) >= 0)
            return board->ring[slot];
    return point;
}

static void build_flat_ring(tri_adjacency *adjacency, const tri_board *board, int move)
{
    int point = tri_point_of(move);
    const int *ring;
    int degree = tri_board_neighbours(board, point, &ring);
    adjacency->degree[move] = (uint8_t)degree;
    adjacency->ring_length[move] = (uint8_t)ring_length_of(degree);
    adjacency->borders[move] = board->borders[move];
    adjacency->is_near_border[move] = false;
    for (int i = 0; i <= ring_length_of(degree); i++) {
        int near = ring[mirrored(i, degree)];
        int back = slot_back(board, board->ring_start[point] + mirrored(i, degree));
        int far_degree = board->ring_start[near + 1] - board->ring_start[near];
        int weight = 0;
        for (int slot = 0; slot < ring_length_of(far_degree); slot++)
            weight += mirrored(slot, far_degree) == back ? tri_ring_weight(slot) : 0;
        int across = flat_across(board, point, near, ring[mirrored(i + 1, degree)]);
        adjacency->ring[move][i] =
            (tri_slot){(int16_t)near, (int16_t)across, (int16_t)back, (int16_t)weight};
        adjacency->is_near_border[move] |= board->borders[tri_move_of(near)] != 0;
        add_to_key(adjacency, near);
    }
}

void tri_adjacency_build(tri_adjacency *adjacency, const tri_board *board, tri_kind kind,
                         const tri_rings *rings)
{
    adjacency->move_count = board->move_count;
    adjacency->rings = rings;
    adjacency->method = tri_method_of(kind);
    adjacency->board_key = adjacency->method->misere;
    for (int move = 0; move < adjacency->move_count; move++)
        (tri_board_is_flat(board) ? build_flat_ring : build_ring)(adjacency, board, move);
    tri_random random = {adjacency->board_key};
    for (int move = 0; move < adjacency->move_count; move++)
        for (int side = 0; side < 2; side++)
            adjacency->stone_keys[move][side] = tri_random_next(&random);
}
