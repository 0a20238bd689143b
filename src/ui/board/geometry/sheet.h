/* A sheet is one picture of the board: a projection from its places to the screen, and back.
 * North and south are one sheet each, Both is two, and the globe is a sheet that has wrapped.
 * The apron and the unfolded view join further sheets to one, each mirrored in a side. */
#ifndef SHEET_H
#define SHEET_H

#include "mesh.h"

#include <cglm/struct/mat3.h>

/* Of a post of Bridg-it, in a sheet's units. */
#define POST_RADIUS 0.27F

typedef enum sheet_role {
    SHEET_ALONE,
    SHEET_MIDDLE, /* has an apron round it */
    SHEET_FLAP,   /* is part of that apron */
    SHEET_LEAF,   /* of the unfolded view */
    SHEET_BAND    /* a leaf that is cut down to the points along the line */
} sheet_role;

/* Where sheets join, one of them draws a point that they share, and the others borrow it. */
typedef enum point_state { POINT_ABSENT, POINT_BORROWED, POINT_OWNED } point_state;

/* The line through two equator points, or, if they are one, the tangent to a round board there. */
typedef struct hinge {
    int from, to;
} hinge;

typedef struct sheet {
    const mesh *mesh;
    sheet_role role;
    const unsigned char *presence; /* by point; NULL has the whole hemisphere */
    tri_zone side; /* the hemisphere that a flat sheet shows; TRI_EQUATOR once it wraps */
    bool tiled;
    bool in_lens; /* a flap that shows only there */
    vec2s centre;
    float unit;         /* the flat board's shortest edge, on the screen */
    vec2s across, down; /* where the flat board's x and y axes point on the screen */
    float folded;       /* from 0, lying flat, to 1, edge on */
    float spread;       /* how far a round board goes on past its equator, from 0 to 1 */
    float south;        /* the tint of a flat sheet, from 0 to 1 */
    float inward;       /* how far inner stones have slid to the centre, as they do in a flip */
    float wrap;         /* from 0, flat, to 1, a globe */
    float radius;       /* of the globe */
    mat3s rotation;     /* of the globe */
    bool far_side;      /* shows what faces away, in place of what faces the viewer */
} sheet;

typedef struct projected {
    vec2s at;
    float facing; /* 1 straight at the viewer, 0 at the globe's rim, and below that hidden */
} projected;

/* How far the plate reaches beyond the equator, in units of the shortest edge. */
static inline float plate_margin(bool tiled)
{
    return tiled ? 0.68F : 0.54F;
}

/* The same on the screen, beyond any sheet's outermost points. */
static inline float sheet_margin(const sheet *s)
{
    return plate_margin(s->tiled) * s->unit * (1 + 0.3F * s->spread);
}

/* Turns a flat sheet to that angle, clockwise on the screen. */
void sheet_turn(sheet *s, float angle);

/* The other hemisphere, mirrored in a hinge and folded out `amount` of the way. */
sheet sheet_fold_out(const sheet *s, hinge line, float amount);

point_state sheet_presence(const sheet *s, int point);

projected sheet_project(const sheet *s, spot place);

/* A point, which is hidden too if the sheet does not own it. */
projected sheet_point(const sheet *s, int point);

/* The room that a point has on the screen where it faces the viewer: the size of all its marks. */
float sheet_room(const sheet *s, int point);

/* These give the visible part of a shape, as at most MAX_OUTLINE points, and return how many.
 * An edge that leaves the sheet is cut short. */
int sheet_circle(const sheet *s, int point, float radius, vec2s *out);
int sheet_tile(const sheet *s, int point, vec2s *out);
int sheet_edge(const sheet *s, int edge, float from, float to, vec2s *out);
int sheet_arc(const sheet *s, spot from, spot to, vec2s *out);

#endif
