/* The grid board: each hemisphere is the points (x, y) from (0, 0) to (right, bottom), which are
 * one more than the columns and the rows. */
#include "builder.h"

#include <math.h>
#include <stdio.h>

typedef struct grid {
    tri_board *board;
    int right, bottom;
    tri_style style;
    int posts; /* every second inner point, which then come before the others; or 0 */
} grid;

static int point_at(const grid *g, int x, int y)
{
    if (y == 0 && x > 0)
        return tri_point_of(x - 1);
    if (x == g->right)
        return tri_point_of(g->right + y - 1);
    if (x == 0 || y == g->bottom)
        return tri_antipode(
            tri_point_of(y == g->bottom ? g->right - x - 1 : g->right + g->bottom - y - 1));
    int index = (y - 1) * (g->right - 1) + x - 1;
    if (g->posts > 0)
        index = index / 2 + (index % 2 == 0 ? g->posts : 0);
    return tri_point_of(g->right + g->bottom + index);
}

/* Takes concentric squares to circles of latitude, keeping areas; u and v run from -1 to 1.
 * `turn` is added to the longitude, so that the globe faces as the flat board does. */
static void square_to_hemisphere(double u, double v, double turn, double sphere[3])
{
    double r = fmax(fabs(u), fabs(v));
    double longitude = 0;
    if (fabs(u) > fabs(v))
        longitude = TRI_PI / 4 * v / u + (u < 0 ? TRI_PI : 0);
    else if (r > 0)
        longitude = TRI_PI / 2 - TRI_PI / 4 * u / v + (v < 0 ? TRI_PI : 0);
    double across = r * sqrt(2 - r * r);
    sphere[0] = across * cos(longitude + turn);
    sphere[1] = across * sin(longitude + turn);
    sphere[2] = 1 - r * r;
}

static void place(const grid *g, int x, int y)
{
    bool square = g->style == TRI_STYLE_DIAMOND;
    double dx = x - g->right / 2.0;
    double dy = y - g->bottom / 2.0;
    double flat[2] = {square ? dx : dx + dy / 2, square ? dy : dy * sqrt(3) / 2};
    double sphere[3];
    square_to_hemisphere(2 * dx / g->right, -2 * dy / g->bottom, square ? 0 : TRI_PI / 12, sphere);
    tri_builder_place(g->board, point_at(g, x, y), flat, sphere);
}

static void name_point(const grid *g, int x, int y)
{
    int point = point_at(g, x, y);
    bool in_column = x > 0 && x < g->right;
    bool in_row = y > 0 && y < g->bottom;
    if (in_column && in_row)
        tri_builder_name(g->board, point, x, y);
    else if (in_column)
        g->board->guides[point][0] = (char)('a' + x - 1);
    else if (in_row)
        snprintf(g->board->guides[point], TRI_NAME_SIZE, "%d", (uint8_t)y);
}

static void split_square(const grid *g, int x, int y)
{
    int top_left = point_at(g, x, y);
    int top_right = point_at(g, x + 1, y);
    int bottom_left = point_at(g, x, y + 1);
    int bottom_right = point_at(g, x + 1, y + 1);
    if (g->style == TRI_STYLE_DIAMOND && (x + y) % 2 == 0) {
        tri_builder_triangle(g->board, top_left, bottom_left, bottom_right);
        tri_builder_triangle(g->board, top_left, bottom_right, top_right);
    } else {
        tri_builder_triangle(g->board, top_left, bottom_left, top_right);
        tri_builder_triangle(g->board, top_right, bottom_left, bottom_right);
    }
}

static tri_board *build(int columns, int rows, tri_style style, int posts)
{
    tri_board *board = tri_builder_start(columns + rows + 2, columns * rows);
    if (!board)
        return NULL;
    const grid g = {board, columns + 1, rows + 1, style, posts};
    board->columns = columns;
    board->rows = rows;
    for (int y = 0; y <= g.bottom; y++)
        for (int x = 0; x <= g.right; x++) {
            place(&g, x, y);
            if (columns == rows)
                board->transposed[tri_move_of(point_at(&g, x, y))] =
                    tri_move_of(point_at(&g, y, x));
            name_point(&g, x, y);
            if (x < g.right && y < g.bottom)
                split_square(&g, x, y);
        }
    tri_builder_finish(board);
    return board;
}

tri_board *tri_grid_board(int size, tri_style style)
{
    return build(tri_size_columns(size), tri_size_rows(size), style, 0);
}

tri_board *tri_posts_board(int size)
{
    int posts = size * size / 2;
    tri_board *board = build(size, size, TRI_STYLE_DIAMOND, posts);
    if (board)
        board->fixed_count = board->equator_count + posts;
    return board;
}
