/* The sides of a flat board, and how far each point lies from them. */
#include "draw/plane.h"
#include "mesh.h"

#include <limits.h>
#include <string.h>

static vec2s rim_place(const tri_board *board, int index)
{
    const float *flat = board->flat[tri_board_rim_point(board, index + 2 * board->equator_count)];
    return v2(flat[0], flat[1]);
}

/* The cosine of the angle by which the equator turns at its point of that index. */
static float straightness(const tri_board *board, int index)
{
    vec2s here = rim_place(board, index);
    return glms_vec2_dot(v2_direction(rim_place(board, index - 1), here),
                         v2_direction(here, rim_place(board, index + 1)));
}

/* Breadth-first search from the equator's points with the indices `first` to `last`. */
static void count_rows(const tri_board *board, int first, int last, unsigned char *row)
{
    int queue[TRI_MAX_POINTS];
    int tail = 0;
    memset(row, UCHAR_MAX, TRI_MAX_POINTS);
    for (int index = first; index <= last; index++) {
        queue[tail] = tri_board_rim_point(board, index);
        row[queue[tail++]] = 0;
    }
    for (int head = 0; head < tail; head++) {
        const int *ring;
        int count = tri_board_neighbours(board, queue[head], &ring);
        for (int i = 0; i < count; i++)
            if (row[ring[i]] == UCHAR_MAX) {
                row[ring[i]] = (unsigned char)(row[queue[head]] + 1);
                queue[tail++] = ring[i];
            }
    }
}

static bool is_star(const rim *r, int point)
{
    int size = r->row[0][point] + r->row[2][point] - 1;
    int star_row = size >= 12 ? 4 : size >= 9 ? 3 : 2;
    int corner_axes = 0;
    int middle_axes = 0;
    for (int side = 0; side < 2; side++) {
        int near = r->row[side][point];
        int far = r->row[side + 2][point];
        corner_axes += near == star_row || far == star_row;
        middle_axes += near == far;
    }
    return size >= 7 && corner_axes + middle_axes == 2 && (corner_axes != 1 || size >= 15);
}

void rim_measure(rim *r, const tri_board *board)
{
    int around = 2 * board->equator_count;
    int indices[MAX_SIDES + 1] = {0};
    memset(r, 0, sizeof *r);
    if (tri_board_is_flat(board))
        return;
    for (int index = 0; index < around && r->side_count < MAX_SIDES && !board->round; index++)
        if (straightness(board, index) < 0.99F)
            indices[r->side_count++] = index;
    if (board->round) {
        r->side_count = 1;
        count_rows(board, 0, around - 1, r->row[0]);
        return;
    }
    indices[r->side_count] = indices[0] + around;
    for (int side = 0; side <= r->side_count; side++) {
        r->corners[side] = tri_board_rim_point(board, indices[side]);
        r->blunt[r->corners[side]] = straightness(board, indices[side]) > 0.1F;
    }
    for (int side = 0; side < r->side_count; side++)
        count_rows(board, indices[side], indices[side + 1], r->row[side]);
    for (int point = 0; point < tri_board_point_count(board); point++)
        r->star[point] = board->columns == board->rows && is_star(r, point);
}
