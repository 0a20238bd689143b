/* Showing a session on the board. */
#ifndef PRESENTER_H
#define PRESENTER_H

#include "board/scene.h"
#include "model.h"

/* The game that is shown, with the settings, and nothing that follows the pointer. */
scene scene_of(const model *m);

/* Where that point is a candidate of the analysis, shows its line in place of all other advice. */
void single_out_line(scene *sc, const session *s, int point);

/* The same for a row of their table. `move` may be TRI_NO_MOVE. */
void single_out_candidate(scene *sc, const session *s, int move);

/* Shows that colour's shortest way in place of the other's, as when it is pointed at. */
void single_out_way(scene *sc, const session *s, tri_colour colour);

/* Gives the unfolded view the win, or else `way`, which is the mover's. */
void give_path(view *v, const tri_game *game, const tri_way *way, double now);

/* The sounds of the move that has just been played. */
void sound_move(const host *h, const tri_game *game);

/* Turns a change into motion. */
void present_change(view *v, const session *s, const change *c, double now);

bool is_tiled(const tri_game *game);

#endif
