#include "odd_map.h"

#include "group_tree.h"
#include "memory_or_exit.h"
#include "weather.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

void build_odd_map(odd_map *f, const zero_game *z)
{
    group_tree *tree = must_have(malloc(sizeof *tree));
    find_group_tree(tree, tri_game_position(z->game));
    f->board = tri_game_board(z->game);
    for (int move = 0; move < f->board->move_count; move++) {
        int point = tri_point_of(move);
        int group = tree->group_of[point];
        bool is_positive = group == 0 ? winners_value(z, point) >= 0 : group % 2 == 1;
        for (int axis = 0; axis < 2; axis++) {
            bool is_along = axis == (tree->groups[group].colour == TRI_WHITE);
            f->arrows[point][axis] = !is_along ? 0 : is_positive ? 1 : -1;
            f->arrows[tri_antipode(point)][axis] = -f->arrows[point][axis];
        }
    }
    free(tree);
}

bool is_cut(const odd_map *f, int edge)
{
    const int *a = f->arrows[f->board->edges[edge].ends[0]];
    const int *b = f->arrows[f->board->edges[edge].ends[1]];
    return a[0] == -b[0] && a[1] == -b[1];
}

static float determinant(const float a[3], const float b[3], const float c[3])
{
    const float cross[] = {b[1] * c[2] - b[2] * c[1], b[2] * c[0] - b[0] * c[2],
                           b[0] * c[1] - b[1] * c[0]};
    return dot_product(a, cross);
}

/* The triangle is the one that the place is deepest inside, so rounding cannot leave it in none. */
void odd_map_at(const odd_map *f, const float place[3], float value[2])
{
    const tri_board *board = f->board;
    float deepest = -INFINITY;
    for (int triangle = 0; triangle < board->triangle_count; triangle++) {
        const int *corners = board->triangles[triangle];
        float weights[3];
        for (int i = 0; i < 3; i++)
            weights[i] = determinant(place, board->sphere[corners[(i + 1) % 3]],
                                     board->sphere[corners[(i + 2) % 3]]);
        float depth = fminf(weights[0], fminf(weights[1], weights[2]));
        float sum = weights[0] + weights[1] + weights[2];
        if (depth <= deepest || sum <= 0)
            continue;
        deepest = depth;
        value[0] = value[1] = 0;
        for (int i = 0; i < 3; i++)
            for (int axis = 0; axis < 2; axis++)
                value[axis] += weights[i] / sum * (float)f->arrows[corners[i]][axis];
    }
}

void move_to_zero(const odd_map *f, float place[3])
{
    const float from[] = {place[0], place[1], place[2]};
    float nearest = -INFINITY;
    for (int edge = 0; edge < f->board->edge_count; edge++) {
        const float *a = f->board->sphere[f->board->edges[edge].ends[0]];
        const float *b = f->board->sphere[f->board->edges[edge].ends[1]];
        float length = sqrtf(2 + 2 * dot_product(a, b));
        const float middle[] = {(a[0] + b[0]) / length, (a[1] + b[1]) / length,
                                (a[2] + b[2]) / length};
        if (is_cut(f, edge) && dot_product(middle, from) > nearest) {
            nearest = dot_product(middle, from);
            memcpy(place, middle, sizeof middle);
        }
    }
}
