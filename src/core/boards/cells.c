#include "cells.h"

#include "builder.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

/* Anticlockwise, from the right. */
static const int ways[6][2] = {{1, 0}, {1, -1}, {0, -1}, {-1, 0}, {-1, 1}, {0, 1}};

static void locate(int q, int r, float flat[2])
{
    flat[0] = (float)q + (float)r / 2;
    flat[1] = (float)r * sqrtf(3) / 2;
}

bool tri_cells_start(tri_cells *cells)
{
    *cells = (tri_cells){.board = calloc(1, sizeof *cells->board)};
    return cells->board != NULL;
}

void tri_cells_add(tri_cells *cells, int q, int r, int letter, int number, unsigned borders)
{
    tri_board *board = cells->board;
    int move = board->move_count++;
    cells->moves[r + 1][q + 1] = (int16_t)(move + 1);
    board->transposed[move] = move;
    board->borders[move] = (uint16_t)borders;
    tri_builder_name(board, tri_point_of(move), letter, number);
    locate(q, r, board->flat[tri_point_of(move)]);
}

static char *add_sign(tri_cells *cells, int q, int r)
{
    tri_sign *sign = &cells->board->signs[cells->board->sign_count++];
    locate(q, r, sign->flat);
    return sign->text;
}

void tri_cells_sign_letter(tri_cells *cells, int q, int r, int letter)
{
    *add_sign(cells, q, r) = (char)('a' + letter - 1);
}

void tri_cells_sign_number(tri_cells *cells, int q, int r, int number)
{
    snprintf(add_sign(cells, q, r), sizeof cells->board->signs->text, "%d", (uint8_t)number);
}

/* The even point that lies that way, or a negative number. */
static int point_towards(const tri_cells *cells, int q, int r, int way)
{
    return tri_point_of(cells->moves[r + 1 + ways[way % 6][1]][q + 1 + ways[way % 6][0]] - 1);
}

/* Fills in the rings of a cell and of its copy, and the triangles of which it is the first corner.
 */
static void link_cell(const tri_cells *cells, int q, int r, int point)
{
    tri_board *board = cells->board;
    int first = 0;
    for (int way = 0; way < 6; way++)
        first = point_towards(cells, q, r, way) < 0 ? way + 1 : first;
    int start = board->ring_start[point];
    int count = 0;
    for (int way = first; way < first + 6; way++) {
        int near = point_towards(cells, q, r, way);
        int next = point_towards(cells, q, r, way + 1);
        if (near >= 0)
            board->ring[start + count++] = near;
        if (near > point && next > point)
            tri_builder_triangle(board, point, near, next);
    }
    for (int i = 0; i < count; i++)
        board->ring[start + count + i] = tri_antipode(board->ring[start + count - 1 - i]);
    board->ring_start[point + 1] = start + count;
    board->ring_start[point + 2] = start + 2 * count;
}

static int slot_towards(const tri_board *board, int from, int to)
{
    int slot = board->ring_start[from];
    while (board->ring[slot] != to)
        slot++;
    return slot;
}

static void add_edge(tri_board *board, int a, int b)
{
    int out = slot_towards(board, a, b);
    int back = slot_towards(board, b, a);
    if (board->ring_triangle[out] < 0)
        board->ring_triangle[out] = board->ring_triangle[back];
    if (board->ring_triangle[back] < 0)
        board->ring_triangle[back] = board->ring_triangle[out];
    board->ring_edge[out] = board->ring_edge[back] = board->edge_count;
    board->edges[board->edge_count++] = (tri_edge){
        {a, b}, {board->ring_triangle[out], board->ring_triangle[back]}, (tri_zone)(a & 1)};
}

static void add_edges(tri_board *board)
{
    for (int slot = 0; slot < board->ring_start[tri_board_point_count(board)]; slot++)
        board->ring_triangle[slot] = -1;
    for (int t = 0; t < board->triangle_count; t++)
        for (int i = 0; i < 3; i++)
            board->ring_triangle[slot_towards(board, board->triangles[t][i],
                                              board->triangles[t][(i + 1) % 3])] = t;
    for (int a = 0; a < tri_board_point_count(board); a += 2)
        for (int slot = board->ring_start[a]; slot < board->ring_start[a + 1]; slot++)
            if (board->ring[slot] > a) {
                add_edge(board, a, board->ring[slot]);
                add_edge(board, tri_antipode(a), tri_antipode(board->ring[slot]));
            }
}

static float middle_along(const tri_board *board, int axis)
{
    float least = INFINITY;
    float most = -INFINITY;
    for (int move = 0; move < board->move_count; move++) {
        least = fminf(least, board->flat[tri_point_of(move)][axis]);
        most = fmaxf(most, board->flat[tri_point_of(move)][axis]);
    }
    return (least + most) / 2;
}

/* On the sphere the cells lie in a cap round the pole. */
static void centre(tri_board *board)
{
    const float middle[2] = {middle_along(board, 0), middle_along(board, 1)};
    for (int point = 0; point < tri_board_point_count(board); point += 2) {
        double x = board->flat[point][0] - middle[0];
        double y = board->flat[point][1] - middle[1];
        double length = hypot(hypot(x, y), TRI_CELLS_SPAN);
        tri_builder_place(board, point, (double[]){x, y},
                          (double[]){x / length, -y / length, TRI_CELLS_SPAN / length});
    }
    for (int i = 0; i < 2 * board->sign_count; i++)
        board->signs[i / 2].flat[i % 2] -= middle[i % 2];
}

tri_board *tri_cells_finish(tri_cells *cells)
{
    for (int r = 0; r < TRI_CELLS_SPAN - 2; r++)
        for (int q = 0; q < TRI_CELLS_SPAN - 2; q++)
            if (cells->moves[r + 1][q + 1])
                link_cell(cells, q, r, tri_point_of(cells->moves[r + 1][q + 1] - 1));
    add_edges(cells->board);
    centre(cells->board);
    return cells->board;
}
