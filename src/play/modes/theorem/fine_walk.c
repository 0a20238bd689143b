#include "fine_walk.h"

#include <math.h>
#include <string.h>

static const float trail_stride = 0.01F;

/* By column and row. Those at -1 are the left side and the top. */
typedef struct cell {
    int x, y;
} cell;

bool is_black_place(const stirring *s, const float place[2])
{
    float image[2];
    stirred_place(s, place, image);
    return fabsf(image[1] - place[1]) > fabsf(image[0] - place[0]);
}

static float larger_gap(const float a[2], const float b[2])
{
    return fmaxf(fabsf(a[0] - b[0]), fabsf(a[1] - b[1]));
}

static void pass_by(fine_walk *walk, const stirring *s, const float place[2])
{
    float image[2];
    stirred_place(s, place, image);
    if (walk->length == 0 || larger_gap(place, image) < larger_gap(walk->place, walk->image)) {
        memcpy(walk->place, place, sizeof walk->place);
        memcpy(walk->image, image, sizeof walk->image);
    }
    /* The trail's last place follows the walk, until it is a stride from the one before. */
    if (walk->length < 2 ||
        (walk->length < MOST_TRAIL &&
         larger_gap(walk->trail[walk->length - 2], walk->trail[walk->length - 1]) >= trail_stride))
        walk->length++;
    memcpy(walk->trail[walk->length - 1], place, sizeof *walk->trail);
}

/* The walk goes between a black and a white cell. The cell ahead completes the rhombus that they
 * make with the cell behind, and takes the place of the one of its colour. */
void walk_finely(fine_walk *walk, const stirring *s)
{
    cell black = {0, -1};
    cell white = {-1, 0};
    cell behind = {-1, -1};
    walk->length = 0;
    while (black.y < FINE_SIZE - 1 && white.x < FINE_SIZE - 1) {
        cell ahead = {black.x + white.x - behind.x, black.y + white.y - behind.y};
        const float place[] = {(float)ahead.x / (FINE_SIZE - 1), (float)ahead.y / (FINE_SIZE - 1)};
        bool is_inside = ahead.x >= 0 && ahead.y >= 0;
        cell *passed = (is_inside ? is_black_place(s, place) : ahead.y < 0) ? &black : &white;
        if (is_inside)
            pass_by(walk, s, place);
        behind = *passed;
        *passed = ahead;
    }
}
