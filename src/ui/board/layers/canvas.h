/* What every layer draws with. */
#ifndef CANVAS_H
#define CANVAS_H

#include "board/scene.h"
#include "board_internal.h"
#include "draw/plane.h"

#include <string.h>

/* A stone and a text on each point of both sheets, with their labels, captions and tags. */
enum { MAX_LABELS = 2 * TRI_MAX_POINTS + 8 * TRI_MAX_EQUATOR + 8 };

typedef struct label_space {
    rect bounds; /* nothing outside it is free */
    rect boxes[MAX_LABELS];
    bool vital[MAX_LABELS]; /* not even the pointer's tag should cover it */
    int count;
} label_space;

/* The first takes the box only if it is free; the second always does. */
bool label_space_try(label_space *all, rect box, bool vital);
void label_space_take(label_space *all, rect box, bool vital);

/* The area of vital labels that the box would cover. */
float label_space_overlap(const label_space *all, rect box);

/* Sizes, as parts of a point's room. */
#define STONE_RADIUS 0.37F
#define LINK_WIDTH 0.18F

/* The winning line, or the whole loop that it makes with its twin. */
typedef struct shown_win {
    int points[TRI_MAX_POINTS + 1];
    int edges[TRI_MAX_POINTS]; /* on from each point */
    int steps;                 /* 0 if none is shown */
    int half;                  /* the steps from the start to its twin */
    bool runs_behind;          /* some steps are in the hemisphere that does not show */
} shown_win;

typedef enum shade_meaning { SHADE_TOLD_ELSEWHERE, SHADE_WINS, SHADE_OTHERS_LOSE } shade_meaning;

/* An analysis, with a shaded region in place of many equal marks. All is by move. */
typedef struct shown_advice {
    advice marks[TRI_MAX_MOVES];
    bool shaded[TRI_MAX_MOVES];
    shade_meaning meaning;
    bool has_shade, has_ticks, has_crosses;
} shown_advice;

typedef struct canvas {
    draw_list *list;
    const stage *stage;
    const scene *scene;
    const theme *theme;
    bool has_twins; /* the players of a flat game know of none */
    const sheet *sheet;
    const tri_board *board;
    const tri_position *position;
    const shown_win *win;
    const shown_advice *advised;
    label_space *labels;
} canvas;

static inline tri_colour colour_of(const canvas *p, int point)
{
    return tri_position_at(p->position, tri_move_of(point));
}

static inline bool is_landing(const canvas *p, int point)
{
    return p->stage->landing < 1 && tri_move_of(point) == tri_game_last_move(p->scene->game);
}

static inline bool is_under_lens(const canvas *p, int point)
{
    const stage *st = p->stage;
    for (const sheet *s = st->sheets + 1; s < st->sheets + st->sheet_count && s->in_lens; s++)
        if (sheet_presence(s, point) != POINT_ABSENT)
            return glms_vec2_distance(sheet_point(p->sheet, point).at, st->lens.centre) <
                   st->lens.radius + 0.45F * s->unit;
    return false;
}

/* Whether an equator label stands on the point itself, and not beside the board. */
static inline bool carries_label(const canvas *p, int point)
{
    const sheet *s = p->sheet;
    return tri_board_zone(p->board, point) == TRI_EQUATOR &&
           (s->tiled || s->wrap > 0 || s->role != SHEET_ALONE || is_under_lens(p, point));
}

/* A flat sheet with nothing joined to it, but for the lens. */
static inline bool is_plain(const sheet *s)
{
    return s->role == SHEET_ALONE && s->wrap == 0;
}

/* In Hex the equator is the board's coloured sides, and holds no stones. */
static inline bool is_side_point(const canvas *p, int point)
{
    return !p->has_twins && tri_board_zone(p->board, point) == TRI_EQUATOR;
}

/* Whether that is the point that is pointed at or, but in Hex, its twin. */
static inline bool is_pointed(const canvas *p, int point)
{
    return point == p->scene->pointed || (p->has_twins && tri_antipode(point) == p->scene->pointed);
}

/* An edge along a side of a flat Hex board, where no path needs to be shown. */
static inline bool is_hex_side(const canvas *p, int edge)
{
    return !p->has_twins && p->sheet->wrap == 0 && p->board->edges[edge].zone == TRI_EQUATOR;
}

static inline bool wins_at(const player_marks *marks, int point)
{
    for (int i = 0; marks->wins && i < marks->win_count; i++)
        if (marks->wins[i] == tri_move_of(point))
            return true;
    return false;
}

static inline bool owns(const canvas *p, int point)
{
    return sheet_presence(p->sheet, point) == POINT_OWNED;
}

static inline rgba hemisphere_ink(const canvas *p, float south)
{
    return ink_mix(p->theme->north, p->theme->south, south);
}

static inline rgba colour_ink(const canvas *p, tri_colour colour)
{
    return colour == TRI_BLACK ? p->theme->black : p->theme->white;
}

static inline rgba way_ink(const canvas *p, tri_colour colour)
{
    return colour == TRI_BLACK ? p->theme->black_way : p->theme->white_way;
}

/* The colour of a flat sheet, which is quieter in the apron and in the unfolded view. */
rgba ground_ink(const canvas *p);

/* The colour of a stone, which fades a little into a quiet sheet. */
rgba stone_on_sheet(const canvas *p, tri_colour colour);

/* The room of a name in the font whose characters are all of one width. */
static inline rect name_box(vec2s at, float size, const char *name)
{
    return rect_around(at, 0.602F * size * (float)strlen(name), size);
}

/* A circle on the board about a point, with sizes in parts of its room; a width of 0 fills it. */
void paint_circle(const canvas *p, int point, float radius, float width, rgba ink);

/* A point's tile, at `scale` of its size. */
void paint_tile(const canvas *p, int point, float scale, relief height, rgba ink);

/* A ring of `ink` on a wider ring of `casing`, so that it shows on any ground. */
void paint_cased_ring(const canvas *p, int point, float radius, float width, rgba ink, rgba casing);

/* The ring that says "here": in the accent, with a black edge. It may be dashed, for a twin. */
void paint_accent_ring(const canvas *p, int point, float radius, bool dashed);

/* A rounded square on a point, which is never taken for a stone. */
void paint_chip(const canvas *p, int point, float half, rgba ink, rgba edge);

/* The part of the way from the middle of an edge to the middles of its two triangles: a piece of
 * the line that parts the edge's two points. */
void paint_parting(const canvas *p, int edge, float part, float width, rgba ink);

/* Whether the board or a label lies in the box. The lens does not count. */
bool board_reaches(const canvas *p, rect box);

/* A dashed circle. */
void paint_dashes(const canvas *p, int point, float radius, rgba ink);

/* Part of an edge, as wide as `width` of the room there. */
void paint_edge(const canvas *p, int edge, float from, float to, float width, rgba ink);

/* The part of an edge that the stone at that end hides, and that so need not be painted. */
float under_stone(const canvas *p, int edge, int end);

/* Nearer to the globe's rim than this, a point has no text but its label. */
#define LEAST_FACING 0.45F

bool is_advised(const canvas *p, int point);

/* 0 if the point shows none. A number that is wider than its stone hides its neighbours, so of
 * those only the latest few are shown. */
int shown_number(const canvas *p, int point);

float number_size(const canvas *p, int point, int number);

rect backing_box(rect text);

/* A backing covers the last move's ring, so it gets an outline in its place. */
void paint_backing(const canvas *p, int point, rect text);

/* Where a label stands on a flat sheet's lines, a badge in the board's colour clears its room. */
bool has_badge(const canvas *p, int point);

float badge_radius(const canvas *p, int point);

/* Text on a point. It has its stone's colour behind it where the loop passes, and where the stone
 * is too small or too far round the globe to hold it. */
void paint_on_point(const canvas *p, int point, pen style, const char *text, bool vital);

#endif
