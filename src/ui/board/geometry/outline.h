/* The outlines of sheets on the screen. Each is convex. */
#ifndef OUTLINE_H
#define OUTLINE_H

#include "sheet.h"

enum { ROUND_STEPS = 160, MAX_SAMPLES = TRI_MAX_POINTS + 4 * ROUND_STEPS };

typedef struct outline {
    vec2s points[MAX_SAMPLES];
    int count;
} outline;

/* Round all of a flat sheet's points, and `margin` further out. A flap stops short of a blunt
 * corner, so that a slit parts it from the next. */
void sheet_outline(const sheet *s, float margin, outline *out);

/* Keeps what is no further than `limit` from `centre` in the direction `way`. */
void outline_cut(const outline *in, vec2s centre, vec2s way, float limit, outline *out);

/* Whether any of the flat sheets' plates lies in the box, or within a few pixels of it. */
bool plates_reach(const sheet *sheets, int count, rect box);

/* Of one hemisphere of a sheet that has wrapped, or with TRI_EQUATOR of all of it. */
void ball_outline(const sheet *s, tri_zone side, float margin, outline *out);

#endif
