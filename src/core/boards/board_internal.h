/* The inside of a board, for the builders and for the parts of the project that draw or search. */
#ifndef TRI_BOARD_INTERNAL_H
#define TRI_BOARD_INTERNAL_H

#include <tri/position.h>

#include <stdint.h>

#define TRI_PI 3.14159265358979323846

enum {
    TRI_MAX_MOVES = 677, /* the grid of size 25 */
    TRI_MAX_POINTS = 2 * TRI_MAX_MOVES,
    TRI_MAX_EQUATOR = 52, /* moves */
    /* Euler's formula gives the rest. */
    TRI_MAX_TRIANGLES = 2 * TRI_MAX_POINTS - 4,
    TRI_MAX_EDGES = 3 * TRI_MAX_POINTS - 6,
    TRI_NAME_SIZE = 8,
    TRI_WORD_SIZE = 2 * TRI_MAX_EQUATOR * 3 /* two letters and a dash for each equator point */
};

typedef enum tri_zone { TRI_NORTH, TRI_SOUTH, TRI_EQUATOR } tri_zone;

typedef struct tri_edge {
    int ends[2];
    int triangles[2]; /* on its left and right, going from ends[0] to ends[1] */
    tri_zone zone;    /* an edge between two equator points can still run through a hemisphere */
} tri_edge;

/* The borders of a flat board, as bits: side i is TRI_SIDE << i, and corner i TRI_CORNER << i. */
enum { TRI_SIDE = 1, TRI_SIDES = 63, TRI_CORNER = 64, TRI_CORNERS = 63 * 64, TRI_BORDERS = 12 };

/* A letter or number beside a flat board, in line with the cells that it names. */
typedef struct tri_sign {
    float flat[2];
    char text[4];
} tri_sign;

struct tri_figure;

struct tri_board {
    int move_count;
    int equator_count;
    int fixed_count;   /* the moves before this one are part of the board, and cannot be played */
    int columns, rows; /* of a grid's inner points; else 0 */
    char names[TRI_MAX_POINTS][TRI_NAME_SIZE];

    /* Triangle 2i is northern, and triangle 2i + 1 is its antipode. */
    int triangle_count;
    int triangles[TRI_MAX_TRIANGLES][3];

    /* Edges 2i and 2i + 1 are antipodes too. */
    int edge_count;
    tri_edge edges[TRI_MAX_EDGES];

    /* Point p has the slots from ring_start[p] up to ring_start[p + 1]. Slot s holds a neighbour,
     * the edge to it, and the triangle between that edge and the next. */
    int ring_start[TRI_MAX_POINTS + 1];
    int ring[2 * TRI_MAX_EDGES];
    int ring_edge[2 * TRI_MAX_EDGES];
    int ring_triangle[2 * TRI_MAX_EDGES];

    /* Looking down from the north: x to the right, y down, and the shortest edge 1 long. */
    float flat[TRI_MAX_POINTS][2];
    /* On the unit sphere: x to the right, y up, and z to the north. */
    float sphere[TRI_MAX_POINTS][3];
    /* Whether the board is native to the sphere, so that `sphere` is exact and not a first guess
     * that a view may even out. */
    bool round;
    /* By equator point: the column or row of the north that ends there, or "". */
    char guides[2 * TRI_MAX_EQUATOR][TRI_NAME_SIZE];
    /* Moves that help a player find their way. */
    bool landmark[TRI_MAX_MOVES];
    /* The move that mirrors this one in the line that exchanges the two halves of the equator:
     * where Hex's swap takes a stone. Itself on a board that Hex is not played on. */
    int transposed[TRI_MAX_MOVES];

    /* The rest is for a flat board, which has no equator. Its rings are open at the border, and an
     * edge along that has one triangle twice. */
    uint16_t borders[TRI_MAX_MOVES];
    int sign_count;
    tri_sign signs[2 * TRI_MAX_EQUATOR];
    /* Whether that colour has joined. If so it fills in the figure, unless that is NULL. */
    bool (*has_joined)(const tri_position *position, tri_colour colour, struct tri_figure *figure);
};

static inline bool tri_board_is_flat(const tri_board *board)
{
    return board->equator_count == 0;
}

static inline bool tri_board_has_posts(const tri_board *board)
{
    return board->fixed_count > board->equator_count;
}

/* Whether it is never shown as a sphere, even if it is one to the rules. */
static inline bool tri_board_stays_flat(const tri_board *board)
{
    return tri_board_is_flat(board) || tri_board_has_posts(board) || board->columns != board->rows;
}

static inline tri_zone tri_board_zone(const tri_board *board, int point)
{
    return tri_move_of(point) < board->equator_count ? TRI_EQUATOR : (tri_zone)(point & 1);
}

/* The equator's points in clockwise order: a, b, ..., A, B, ..., and round again. */
static inline int tri_board_rim_point(const tri_board *board, int index)
{
    int count = board->equator_count;
    return tri_point_of(index % count) + index / count % 2;
}

/* The first edge between two points, or -1. */
int tri_board_edge_between(const tri_board *board, int a, int b);

#endif
