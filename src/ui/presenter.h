/* Showing a session on the board. */
#ifndef PRESENTER_H
#define PRESENTER_H

#include "board/scene.h"
#include "host.h"
#include "session.h"

/* The game that is shown, with the settings, and nothing that follows the pointer. */
scene scene_of(const session *s, const tri_settings *settings);

/* Adds the shortest ways that `shown` asks for, by colour, and with `coach` all the coach's marks.
 */
void mark_ways(scene *sc, const session *s, const bool shown[2], bool coach);

const theme *theme_of(tri_theme id);

/* The sounds of the move that has just been played. */
void sound_move(const host *h, const tri_game *game);

/* Turns a change into motion. */
void present_change(view *v, const session *s, const change *c, double now);

#endif
