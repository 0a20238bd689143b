/* The lens: a round piece of the apron, about one point of the equator. */
#ifndef LENS_H
#define LENS_H

#include "apron.h"
#include "tween.h"

/* The room for its rim, between it and the edge of the area. */
#define LENS_CLEARANCE 6.0F

typedef struct lens {
    bool is_on;
    int point; /* that it is about, or was when it began to shut */
    tween open;
    tween x, y; /* its middle on the flat board, which glides along the equator */
    int shown;  /* the point where it opens by itself, until that time */
    double shown_until;
    int held; /* the point where it stays open while no other is looked at, or -1 */
    unsigned char presence[MAX_SIDES][TRI_MAX_POINTS];
} lens;

/* Where it is on the screen. */
typedef struct lens_place {
    vec2s centre;
    float radius; /* as it is drawn */
    float reach;  /* within which it takes clicks: its whole radius, unless it is shutting */
} lens_place;

/* In units, where it has room: it holds the stones of the second row that lie straight across. */
float lens_radius(const mesh *m, int point);

/* Adds the flaps that it shows after `sheets[0]`, and returns how many. */
int lens_attach(lens *l, const apron *a, rect area, double now, sheet *sheets, lens_place *out);

static inline bool lens_holds(lens_place l, vec2s at)
{
    return glms_vec2_distance(l.centre, at) < l.reach;
}

bool lens_moving(const lens *l, double now);

#endif
