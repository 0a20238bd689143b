/* Drawing the board. One routine serves every view, because it sees only sheets. */
#ifndef SCENE_H
#define SCENE_H

#include "advice/advice.h"
#include "advice/diagram.h"
#include "draw/draw.h"
#include "markup.h"
#include "threats.h"
#include "view.h"
#include "way.h"

/* What to mark for one player. Whatever is NULL is not shown. */
typedef struct player_marks {
    const tri_way *way;
    const int *wins; /* the moves that win at once */
    int win_count;
    const tri_bridge *bridges;
    int bridge_count;
} player_marks;

/* What there is to show. */
typedef struct scene {
    const tri_game *game;
    const theme *theme; /* NULL is the dark one */
    bool numbers, coordinates, borders, far_side;
    int pointed;                     /* the point under the mouse or being typed, or -1 */
    int pointed_sheet;               /* where it is pointed at; -1 if only a word is */
    tri_colour preview;              /* of the stone that would go there */
    bool awaits_tap;                 /* a second tap would play there */
    int hint;                        /* a move, or TRI_NO_MOVE */
    const bool *targets;             /* by move, those that a lesson points at; or NULL */
    const bool *region;              /* by move, those that an explanation is about; or NULL */
    const advice *advice;            /* by move; or NULL */
    const struct proof *proof;       /* whose slide is shown; or NULL */
    const struct fairness *fairness; /* of the first moves; or NULL */
    player_marks black, white;
    const sequence *sequence; /* drawn as numbered stones; or NULL */
    const tri_markup *marks;  /* of the record; or NULL */
    int mark_count;
    rect covered;         /* by the small globe, so no text goes there */
    bool teaches;         /* a lesson names the hemispheres even in Hex */
    bool posts_as_stones; /* shows Bridg-it as the Diamond board that it is */
    bool branches;        /* shows where variations start */
    bool hide_answer;     /* leaves out the winning loop and the unfolded line */
} scene;

void draw_scene(draw_list *list, const stage *st, const scene *sc);

/* The same position on a ball that fills the box, turned as the board is seen. It follows the
 * last call of view_stage. */
void draw_small_globe(draw_list *list, rect box, const view *v, const scene *sc, double now);

#endif
