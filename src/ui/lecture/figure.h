/* A chapter's figure is a row of panes, or in an upright window a column. What it draws is black,
 * white and gold. */
#ifndef FIGURE_H
#define FIGURE_H

#include "lecture.h"
#include "modes/theorem/theorem_mode.h"
#include "modes/theorem/zero_game.h"

typedef struct figure {
    const screen *screen;
    const chapter *chapter;
    board_adder *add_board;
    bool is_upright;
} figure;

/* NULL while the list of chapters shows. */
static inline const chapter *open_chapter_of(const model *m)
{
    return ((const lecture *)session_mode(m->session))->chapter;
}

#define DECLARE_FIGURE(name, kind) void add_##kind##_figure(widgets *w, const figure *f);
CHAPTERS(DECLARE_FIGURE)

/* --- figure.c */

/* The size of a slide's text, and the pen for what is written in or over its panes. */
float lecture_text_size(const widgets *w);
pen figure_text(const widgets *w);

/* A pane gets `share` of the room. Its caption may be NULL. */
void add_pane(widgets *w, const char *caption, float share, widget picture);
void add_board_pane(widgets *w, const figure *f, const char *caption, float share);

/* The figure of a chapter that needs only the usual board. */
void add_board_figure(widgets *w, const figure *f);

/* The usual board's stage in a second pane of its size, so that both are always seen alike. */
stage stage_moved_to(const stage *original, rect box);

/* These have a black edge, so that they show on both colours. */
void draw_gold_line(widgets *w, const vec2s *points, int count, float width);
void draw_gold_ring(widgets *w, vec2s at, float radius, float width);

/* A short text on a small plate: gold, or else grey. */
void draw_badge(widgets *w, vec2s at, const char *text, bool is_gold);

/* A convex piece of a larger shape. It is drawn a little too large, so that no seam shows. */
void draw_patch(widgets *w, const vec2s *corners, int count, rgba ink);

void draw_arrow(widgets *w, vec2s from, vec2s to, float width, rgba ink);

static inline rgba tile_ink(const theme *t, tri_colour colour)
{
    return colour == TRI_BLACK ? t->black : t->white;
}

/* The largest square in the middle of a box. */
static inline rect square_in(rect box)
{
    return rect_around(rect_centre(box), fminf(box.w, box.h), fminf(box.w, box.h));
}

/* --- charts.c */

/* Both functions along the winning chain. `names` are Black's function and White's. */
void add_chain_chart(widgets *w, const zero_game *z, const char *const names[2]);

/* What each board promises, and what it has found. */
void add_refinement_chart(widgets *w, const refinement *r);

#endif
