/* The board's part of the window: which view shows, the motion between views, and the sheets that
 * follow from those. */
#ifndef VIEW_H
#define VIEW_H

#include "board/geometry/apron.h"
#include "board/geometry/camera.h"
#include "board/geometry/framing.h"
#include "board/geometry/lens.h"
#include "board/geometry/unfolding.h"
#include "settings.h"

#include <tri/position.h>

/* The smallest text on the board. What has no room at this size is left out. */
#define LEAST_TEXT 12.0F

#define CAPTION_WIDTH 68.0F

typedef struct view {
    tri_view mode;
    bool stays_flat; /* its board has only the plain north, whatever is asked for */
    bool tiled;
    bool motion; /* off makes every change a jump */
    mesh mesh;
    spot from[TRI_MAX_POINTS], to[TRI_MAX_POINTS]; /* the two ends of a shear */
    float sheared;                                 /* how far the mesh has been taken */
    tween shear, south;
    tween opened[TRI_VIEW_COUNT]; /* how far the one flat sheet has become each view */
    tween landing, trace;         /* the last stone coming down, and the winning loop being drawn */
    camera camera;
    framing framing;
    bool stays_level; /* it does not turn to fit, since a text speaks of its top and its sides */
    float angle;      /* of the one flat sheet, as it was last laid out */
    int wanted;       /* a point to bring into a zoomed flat view when it is next laid out, or -1 */
    bool or_twin;     /* will do as well */
    apron apron;
    tween apron_room, flaps; /* the board making room for its apron, and that folding out */
    lens lens;
    unfolding unfolding;
    tween light; /* running along the unfolded line */
    double intro_end;
    bool has_met_mouse;
} view;

/* A view at one moment, laid out in an area. */
typedef struct stage {
    rect area;
    double now;               /* INFINITY for a still picture */
    sheet sheets[MAX_LEAVES]; /* in the order of drawing */
    vec2s captions[2];
    int sheet_count;
    lens_place lens; /* all zero if it is shut */
    float label_size;
    float landing, trace;
    const unfolding *path;     /* the view's, in every view */
    const unfolding *unfolded; /* whose leaves the sheets are, or NULL */
    float light;
} stage;

static inline bool shows_both(const stage *st)
{
    return st->sheet_count == 2 && st->sheets[1].role == SHEET_ALONE;
}

/* Every view starts from one flat sheet, and opens out of it. */
typedef struct view_kind {
    const char *label, *tip;
    int key;
    tri_zone side; /* the hemisphere of that sheet; TRI_EQUATOR if either will do */
    /* Takes the stage `opened` of the way from that sheet to this view; NULL keeps the sheet. */
    void (*lay_out)(const view *v, float opened, stage *out);
    double seconds; /* that opening takes */
    bool has_apron;
} view_kind;

extern const view_kind *const view_kinds[TRI_VIEW_COUNT];

void view_start(view *v, tri_view mode, bool motion);

/* `seconds`, or 0 where motion is off. */
double view_duration(const view *v, double seconds);

/* Shows a board, which must live until the next one is shown. With `shear` it has the same points
 * as the last, and they glide to their new places. */
void view_set_board(view *v, const tri_board *board, bool shear, double now);
void view_set_mode(view *v, tri_view mode, double now);

/* What the views of one hemisphere show of the other. At first that is nothing. */
void view_set_apron(view *v, tri_apron shown, double now);

/* Opens, moves or shuts the lens, for the point that is `named` by typing, or if that is -1 for the
 * pointer. The stage is laid out again if that changes it. */
void view_aim_lens(view *v, stage *st, vec2s pointer, int named, double now);

/* Opens the lens for a moment, if that move has just joined stones across the equator. */
void view_show_crossing(view *v, const tri_position *position, int move, double now);

/* Starts from the globe, which then opens into the north. Other views start as they are. */
void view_introduce(view *v, double now);

/* Gives the unfolded view its path: `length` points, of which the last is the first's antipode,
 * as in a tri_way. A length of 0, or another board, leaves it none. */
void view_set_path(view *v, tri_colour colour, const int *points, int length, double now);

/* Turns the globe or moves a zoomed board to a point, unless that is well in sight; or to the
 * nearer point of a move. */
void view_reveal_point(view *v, int point, double now);
void view_reveal_move(view *v, int move, double now);

/* Turns the globe once round a winning loop. */
void view_follow_loop(view *v, const int *loop, int length, double now);

/* Ends a change of view at once, so that a click means what it would mean afterwards. */
void view_settle(view *v, double now);

bool view_moving(const view *v, double now);

void view_stage(view *v, rect area, double now, stage *out);

/* The point under a click, or -1; `sheet_index` may be NULL. */
int stage_pick(const stage *st, vec2s click, int *sheet_index);

#endif
