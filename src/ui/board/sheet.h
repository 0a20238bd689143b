/* A sheet is one picture of the board: a projection from its places to the screen, and back.
 * North and south are one sheet each, Both is two, and the globe is a sheet that has wrapped. */
#ifndef SHEET_H
#define SHEET_H

#include "mesh.h"

#include <cglm/struct/mat3.h>

typedef struct sheet {
    const mesh *mesh;
    tri_zone side; /* the hemisphere that a flat sheet shows; TRI_EQUATOR once it wraps */
    bool tiled;
    vec2s centre;
    float unit;     /* the flat board's shortest edge, on the screen */
    float south;    /* the tint of a flat sheet, from 0 to 1 */
    float inward;   /* how far inner stones have slid to the centre, as they do in a flip */
    float wrap;     /* from 0, flat, to 1, a globe */
    float radius;   /* of the globe */
    mat3s rotation; /* of the globe */
    bool far_side;  /* shows what faces away, in place of what faces the viewer */
} sheet;

typedef struct projected {
    vec2s at;
    float facing; /* 1 straight at the viewer, 0 at the globe's rim, and below that hidden */
} projected;

/* How far the plate reaches beyond the equator, in units of the shortest edge. */
static inline float plate_margin(bool tiled)
{
    return tiled ? 0.68F : 0.48F;
}

projected sheet_project(const sheet *s, spot place);

/* A point, which is hidden too if it is in the hemisphere that a flat sheet lacks. */
projected sheet_point(const sheet *s, int point);

/* The room that a point has on the screen where it faces the viewer: the size of all its marks. */
float sheet_room(const sheet *s, int point);

/* These give the visible part of a shape, as at most MAX_OUTLINE points, and return how many. */
int sheet_circle(const sheet *s, int point, float radius, vec2s *out);
int sheet_tile(const sheet *s, int point, vec2s *out);
int sheet_edge(const sheet *s, int edge, float from, float to, vec2s *out);
int sheet_arc(const sheet *s, spot from, spot to, vec2s *out);

/* The tile under a click, or else the nearest visible point; -1 off the board. */
int sheet_pick(const sheet *s, vec2s click);

#endif
