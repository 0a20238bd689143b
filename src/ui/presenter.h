/* Showing a session on the board. */
#ifndef PRESENTER_H
#define PRESENTER_H

#include "board/scene.h"
#include "session.h"

/* The game that is shown, with the settings, and nothing that follows the pointer. */
scene scene_of(const session *s, const tri_settings *settings);

/* Turns a change into motion. */
void present_change(view *v, const mode *m, const change *c, double now);

#endif
