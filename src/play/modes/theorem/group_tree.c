#include "group_tree.h"

#include "position_internal.h"

#include <stdio.h>

static tri_colour colour_at(const tri_position *position, int point)
{
    return tri_position_at(position, tri_move_of(point));
}

/* Numbers the point's group and its mirror, unless they have numbers. */
static void add_groups(group_tree *tree, const tri_position *full, int point, int parent)
{
    if (tree->group_of[point] >= 0)
        return;
    int group = tree->group_count;
    int mirror = tri_position_joins_antipode(full, point) ? group : group + 1;
    int key = tri_position_group(full, point);
    for (int other = 0; other < tri_board_point_count(full->board); other++)
        if (tri_position_group(full, other) == key) {
            tree->group_of[other] = group;
            tree->group_of[tri_antipode(other)] = mirror;
        }
    tree_group made = {colour_at(full, point), tri_antipode(point), group, -1, -1};
    if (parent >= 0) {
        made.parent = tree->groups[parent].mirror;
        made.depth = tree->groups[parent].depth + 1;
    }
    tree->groups[mirror] = made;
    tree->groups[group] = (tree_group){made.colour, point, mirror, parent, -1, made.depth};
    tree->group_count = mirror + 1;
}

/* Goes outwards from the centre, through one half of the tree. */
static void find_groups(group_tree *tree, const tri_position *full)
{
    const tri_board *board = full->board;
    int points = tri_board_point_count(board);
    tree->group_count = 0;
    for (int point = 0; point < points; point++)
        tree->group_of[point] = -1;
    for (int point = 0; point < points; point++)
        if (tri_position_joins_antipode(full, point))
            add_groups(tree, full, point, -1);
    for (int group = 0; group < tree->group_count; group += group ? 2 : 1)
        for (int point = 0; point < points; point++)
            for (int slot = board->ring_start[point];
                 tree->group_of[point] == group && slot < board->ring_start[point + 1]; slot++)
                add_groups(tree, full, board->ring[slot], group);
    for (int group = tree->group_count - 1; group > 0; group--) {
        tree_group *parent = &tree->groups[tree->groups[group].parent];
        if (parent->height <= tree->groups[group].height)
            parent->height = tree->groups[group].height + 1;
    }
}

static bool has_both_colours(const tri_position *full, int edge)
{
    const int *ends = full->board->edges[edge].ends;
    return colour_at(full, ends[0]) != colour_at(full, ends[1]);
}

/* The side of a triangle that starts at one of its corners, going anticlockwise. */
static int side_of(const tri_board *board, int triangle, int corner)
{
    int slot = board->ring_start[board->triangles[triangle][corner]];
    while (board->ring_triangle[slot] != triangle)
        slot++;
    return board->ring_edge[slot];
}

border_step next_border_step(const tri_position *full, border_step in)
{
    int edge = in.edge;
    for (int corner = 0; edge == in.edge || !has_both_colours(full, edge); corner++)
        edge = side_of(full->board, in.triangle, corner);
    const int *both = full->board->edges[edge].triangles;
    return (border_step){edge, both[both[0] == in.triangle]};
}

/* Walks from an edge until it is back there. Returns how many steps that took. */
static int add_border(group_tree *tree, const tri_position *full, int edge, int first)
{
    const tri_edge *edges = full->board->edges;
    int white_end = colour_at(full, edges[edge].ends[1]) == TRI_WHITE;
    int index = tree->border_count++;
    tree_border *border = &tree->borders[index];
    *border = (tree_border){first, 0, tree->group_of[edges[edge].ends[!white_end]],
                            tree->group_of[edges[edge].ends[white_end]]};
    tree->groups[border->black > border->white ? border->black : border->white].border = index;
    for (; tree->border_of[edge] < 0; border->length++) {
        bool from_black = colour_at(full, edges[edge].ends[0]) == TRI_BLACK;
        border_step step = {edge, edges[edge].triangles[!from_black]};
        tree->border_of[edge] = index;
        tree->steps[first + border->length] = step;
        edge = next_border_step(full, step).edge;
    }
    return border->length;
}

void find_group_tree(group_tree *tree, const tri_position *full)
{
    find_groups(tree, full);
    tree->border_count = 0;
    for (int edge = 0; edge < full->board->edge_count; edge++)
        tree->border_of[edge] = -1;
    /* Borders start in the north where they can, since that is the half most often shown. */
    int steps = 0;
    for (tri_zone zone = TRI_NORTH; zone <= TRI_EQUATOR; zone++)
        for (int edge = 0; edge < full->board->edge_count; edge++)
            if (full->board->edges[edge].zone == zone && tree->border_of[edge] < 0 &&
                has_both_colours(full, edge))
                steps += add_border(tree, full, edge, steps);
}

void name_group(int group, char *name, size_t capacity)
{
    if (group == 0)
        snprintf(name, capacity, "★");
    else
        snprintf(name, capacity, "%d%s", pair_of_group(group), group % 2 ? "" : "′");
}

/* Side 0 is the triangles that the first one reaches without crossing the loop. */
void find_loop_sides(const tri_position *won, int sides[TRI_MAX_POINTS])
{
    const tri_board *board = won->board;
    int loop[TRI_MAX_POINTS];
    int length = tri_position_loop(won, loop, TRI_MAX_POINTS);
    bool on_loop[TRI_MAX_EDGES] = {false};
    for (int i = 0; i < length / 2; i++) {
        int edge = tri_board_edge_between(board, loop[i], loop[i + 1]);
        on_loop[edge] = on_loop[edge ^ 1] = true;
    }
    bool reached[TRI_MAX_TRIANGLES] = {true};
    int queue[TRI_MAX_TRIANGLES] = {0};
    for (int next = 0, count = 1; next < count; next++)
        for (int corner = 0; corner < 3; corner++) {
            int edge = side_of(board, queue[next], corner);
            const int *both = board->edges[edge].triangles;
            int beyond = both[both[0] == queue[next]];
            if (!on_loop[edge] && !reached[beyond]) {
                reached[beyond] = true;
                queue[count++] = beyond;
            }
        }
    for (int point = 0; point < tri_board_point_count(board); point++)
        sides[point] = !reached[board->ring_triangle[board->ring_start[point]]];
    for (int i = 0; i < length; i++)
        sides[loop[i]] = ON_LOOP;
}
