/* Showing a board without an application, and reading what was drawn. */
#ifndef STAGING_H
#define STAGING_H

#include "board/scene.h"
#include "testing.h"

/* Size 7 in the hex style. Black needs 5 more stones and White 4; with the rest, Black has won. */
#define MIDDLE_GAME "e3 f d2 b4 c1 e6 d5 a6 a4 c2 d1 d7 g4 b2 c7 e b1 g5 a7 g1 f5 f6 i c6 b5 a5"
#define REST_OF_GAME                                                                               \
    "b7 g2 k d4 c3 b3 m a2 j e5 f3 g3 f4 e4 c4 e2 d3 b6 c5 d6 n a1 f7 b c l a3 g6 g7"

/* The board's part of a small, an ordinary and a tall window. */
enum { AREA_COUNT = 3 };
extern const rect areas[AREA_COUNT];

/* With motion off. The caller frees the view. */
view *show_board(const tri_board *board, tri_style style, tri_view mode);

/* Nothing pointed at, and no hint. */
scene plain_scene(const tri_game *game);

/* Draws the view at rest into `list`, which is emptied first. */
void draw_view(draw_list *list, view *v, rect area, const scene *sc, stage *st);

int count_text(const draw_list *list, const char *text);
int count_ink(const draw_list *list, rgba ink);

/* The middle of a circle, a text, or a line's or a polygon's points. */
vec2s shape_middle(const draw_list *list, const shape *item);

/* Returns how many pictures of points there are. */
int assert_points_pick_themselves(const stage *st, const tri_board *board);

/* No two pictures of points are so close that stones on them would overlap. */
void assert_points_lie_apart(const stage *st, const tri_board *board);

#endif
