#include "builder.h"
#include "c_string.h"
#include "errors.h"

#include <stdlib.h>

static bool check_board(tri_kind kind, int size, tri_style style, tri_error *error)
{
    if (kind != TRI_KIND_TRI && kind != TRI_KIND_HEX && kind != TRI_KIND_GEODESIC)
        return TRI_FAIL(error, _("There is no kind of game with the number %d"), (int)kind);
    if (size < tri_kind_min_size(kind) || size > tri_kind_max_size(kind))
        return TRI_FAIL(error,
                        kind == TRI_KIND_GEODESIC
                            ? _("Size %d is not supported: the geodesic board has sizes %d to %d")
                        : kind == TRI_KIND_HEX
                            ? _("Size %d is not supported: the Hex board has sizes %d to %d")
                            : _("Size %d is not supported: the Tri board has sizes %d to %d"),
                        size, tri_kind_min_size(kind), tri_kind_max_size(kind));
    if (!tri_kind_has_style(kind, style))
        /* TRANSLATORS: Names as options spell them, such as geodesic and diamond. */
        return TRI_FAIL(error, _("The %s board has no %s style"), tri_kind_name(kind),
                        tri_style_name(style));
    return true;
}

tri_board *tri_board_new(tri_kind kind, int size, tri_style style, tri_error *error)
{
    if (!check_board(kind, size, style, error))
        return NULL;
    tri_board *board =
        kind == TRI_KIND_GEODESIC ? tri_geodesic_board(size) : tri_grid_board(size, style);
    if (!board)
        tri_set_error(error, TRI_NO_MEMORY);
    return board;
}

void tri_board_free(tri_board *board)
{
    free(board);
}

int tri_board_move_count(const tri_board *board)
{
    return board->move_count;
}

int tri_board_point_count(const tri_board *board)
{
    return 2 * board->move_count;
}

int tri_board_equator_count(const tri_board *board)
{
    return board->equator_count;
}

int tri_board_neighbours(const tri_board *board, int point, const int **ring)
{
    *ring = &board->ring[board->ring_start[point]];
    return board->ring_start[point + 1] - board->ring_start[point];
}

int tri_board_edge_between(const tri_board *board, int a, int b)
{
    for (int slot = board->ring_start[a]; slot < board->ring_start[a + 1]; slot++)
        if (board->ring[slot] == b)
            return board->ring_edge[slot];
    return -1;
}

int tri_board_triangle_count(const tri_board *board)
{
    return board->triangle_count;
}

const int *tri_board_triangle(const tri_board *board, int index)
{
    return board->triangles[index];
}

const char *tri_board_point_name(const tri_board *board, int point)
{
    return board->names[point];
}

const char *tri_board_move_name(const tri_board *board, int move)
{
    return board->names[tri_point_of(move)];
}

int tri_board_find_move(const tri_board *board, const char *name)
{
    for (int point = 0; point < tri_board_point_count(board); point++)
        if (tri_same_name(board->names[point], name))
            return tri_move_of(point);
    return TRI_NO_MOVE;
}
