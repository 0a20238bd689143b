/* Where a board's points, edges and tiles lie, both flat and on the sphere. */
#ifndef MESH_H
#define MESH_H

#include "board_internal.h"
#include "draw/plane.h"

#include <cglm/struct/vec3.h>

enum { MAX_SIDES = 4 };

typedef struct rim {
    int side_count;             /* a round board has one side */
    int corners[MAX_SIDES + 1]; /* side s runs clockwise from corner s to corner s + 1 */
    unsigned char row[MAX_SIDES][TRI_MAX_POINTS]; /* steps from a side, in either hemisphere */
    bool star[TRI_MAX_POINTS];                    /* as on a go board */
    bool blunt[TRI_MAX_POINTS];                   /* a corner that is wider than a right angle */
} rim;

void rim_measure(rim *r, const tri_board *board);

/* Gives each point its place on the unit sphere. The equator stays a great circle, antipodes stay
 * exactly opposite, and no triangle folds over. */
void spread_points(const tri_board *board, vec3s *sphere);

/* Whether all three corners lie on the equator, so that the triangle has no area until one of its
 * sides is bent. */
bool is_ear(const tri_board *board, int triangle);

enum { MAX_OUTLINE = 64 };

/* How far the plate of a board with no equator reaches beyond its cells, to carry their signs. */
#define FLAT_FRAME 0.7F

/* One place on the board, in both of its shapes. */
typedef struct spot {
    vec2s flat;
    vec3s sphere;
} spot;

typedef struct mesh {
    const tri_board *board;
    rim rim; /* mesh_build leaves it as it is */
    spot points[TRI_MAX_POINTS];
    spot middles[TRI_MAX_EDGES];
    spot centres[TRI_MAX_TRIANGLES];
    /* The side between two tiles runs from one centre to the next, by way of this crossing. It is
     * bent where a straight one would miss the edge between the tiles' points. */
    spot crossings[TRI_MAX_EDGES];
    bool bent[TRI_MAX_EDGES];
    float room[TRI_MAX_POINTS]; /* the distance to the nearest point on the sphere, evened out */
    float least_room;
    float flat_room[TRI_MAX_POINTS]; /* 1, but more where a round board's points lie wider apart */
    vec2s extent;                    /* half the flat board's width and height */
} mesh;

/* Where a board's points lie at rest. */
void mesh_home(const tri_board *board, spot *points);

/* Works out everything else from the places of the points. */
void mesh_build(mesh *m, const tri_board *board, const spot *points);

/* Half the width and height of a flat board with its points there, turned clockwise by `angle`. */
vec2s turned_extent(const tri_board *board, const spot *points, float angle);

spot spot_between(spot a, spot b, float t);

/* Two directions along the sphere at a place on it, at right angles to each other. */
void sphere_axes(vec3s place, vec3s *east, vec3s *north);

/* The place on an edge that is `t` of the way from its first end. */
spot mesh_along_edge(const mesh *m, int edge, float t);

/* The corners of a point's tile, at most MAX_OUTLINE / 2. A flat board shows only one hemisphere,
 * so there an equator tile is its part of `side` with a rim added; TRI_EQUATOR gives the tile on
 * the sphere. */
int mesh_tile(const mesh *m, int point, tri_zone side, spot *corners);

#endif
